// Real choices: the answers that stand, and the routes to offer where none does.
#include <string.h>

#include "core/number.h"
#include "game/plan/winter.h"

enum { WORKING_HOURS = 12 /* in a day */, TIMES_TOO_LONG = 5 };

static const Decision *find_assumed(const Planner *planner, Decision about)
{
    for (int i = planner->assumed_count - 1; i >= 0; i--)
        if (decision_same_question(&planner->assumed[i], &about))
            return &planner->assumed[i];
    return NULL;
}

const Decision *question_answer(const Planner *planner, Decision about)
{
    const Decision *answer = find_assumed(planner, about);
    if (!answer)
        answer = game_decision(planner->game, about);
    return answer && answer->way != WAY_NONE ? answer : NULL;
}

bool question_is_assumed(const Planner *planner, Decision about)
{
    const Decision *answer = find_assumed(planner, about);
    return answer && answer->way != WAY_NONE;
}

bool question_may_ask(const Planner *planner, Decision about)
{
    // What was settled today is not asked again, even if it then turns out not to serve.
    const Game *game = planner->game;
    const Decision *given = game_decision(game, about);
    bool is_settled =
        given && given->day == game_day(game) &&
        (about.topic != TOPIC_DEED || given->number / LEVEL_DEEDS > game->levels[about.skill]);
    return !planner->never_asks && !is_settled && !find_assumed(planner, about);
}

void question_ask(Planner *planner, PlanQuestion question)
{
    expand_add(planner, (PlanStep){.kind = STEP_CHOOSE, .question = question});
}

bool question_assume(Planner *planner, Decision answer)
{
    if (planner->assumed_count == MAX_ASSUMED)
        return false;
    planner->assumed[planner->assumed_count++] = answer;
    return true;
}

static void tally_work(const Planner *planner, const PlanStep *step, PlanOption *option)
{
    const Recipe *recipe = &planner->content->recipes[step->recipe];
    option->minutes += recipe->minutes * step->count;
    if (recipe->kind == RECIPE_TEND)
        option->risks |= RISK_RIPENS;
    if (!game_in_season(planner->game, recipe))
        option->risks |= recipe->seasons == 1U << SEASON_WINTER ? RISK_WINTER_ONLY : RISK_SEASON;
}

static void tally_step(const Planner *planner, const PlanStep *step, PlanOption *option)
{
    option->gold += step->gold;
    if (step->kind == STEP_WORK || step->kind == STEP_PRACTISE) {
        tally_work(planner, step, option);
    } else if (step->kind == STEP_SEARCH) {
        option->minutes += SEARCH_MINUTES;
        option->risks |= RISK_SEARCH;
    } else if (step->kind == STEP_VISIT) {
        option->minutes +=
            2 * MINUTES_PER_HEX * grid_distance(WORLD_GRID, planner->game->at, step->at);
    } else if (step->kind == STEP_HUNT) {
        option->minutes += HUNT_MINUTES;
        option->risks |= RISK_FIGHT;
    } else if (step->kind == STEP_LEVEL) {
        const int *costs = planner->level_costs[step->skill];
        int begun = min_int(planner->game->levels[step->skill] + 1, step->count);
        option->minutes += costs[step->count] - costs[begun];
    } else if (step->kind == STEP_SELL) {
        option->risks |= RISK_SELLING;
    } else if (step->kind == STEP_ICE) {
        option->minutes += (game_days_to_winter(planner->game) + 1) * MINUTES_PER_DAY;
        option->risks |= RISK_THAW;
    }
}

PlanOption question_tally(const Planner *planner, Decision answer)
{
    PlanOption option = {.answer = answer, .risks = planner->ledger.risks};
    int times[MAX_RECIPES] = {0};
    bool called[WORLD_MAX_VILLAGES] = {0}, runs_out = false;
    for (int i = 0; i < min_int(planner->ledger.task_count, MAX_TASKS); i++) {
        const PlanStep *step = &planner->tasks[i].step;
        tally_step(planner, step, &option);
        times[step->recipe] += step->count;
        bool is_call = step->gold || step->kind == STEP_SELL || step->kind == STEP_DELIVER;
        if (is_call && step->village >= 0 && !called[step->village]) {
            option.minutes += 2 * planner->to_village[step->village];
            called[step->village] = true;
        }
    }
    // Each kind of ground is counted once, however often it is used.
    for (int id = 1; id < planner->content->recipe_count; id++)
        if (times[id] > 0)
            option.minutes +=
                planner->walk[id] + estimate_roaming(planner, id, times[id], &runs_out);
    option.risks |= runs_out ? RISK_SCARCE : 0;
    return option;
}

static bool comes_before(const Game *game, const Decision *a, const Decision *b)
{
    // To do nothing is the last resort of any list.
    if ((a->way == WAY_WAIT) != (b->way == WAY_WAIT))
        return b->way == WAY_WAIT;
    Buffer first = {0}, second = {0};
    plan_describe_answer(game, a, &first);
    plan_describe_answer(game, b, &second);
    bool is_before = strcmp(buffer_text(&first), buffer_text(&second)) < 0;
    buffer_free(&first);
    buffer_free(&second);
    return is_before;
}

static void drop_option(Plan *plan, int index)
{
    plan->option_count--;
    memmove(&plan->options[index], &plan->options[index + 1],
            (size_t)(plan->option_count - index) * sizeof(PlanOption));
}

static void drop_longest_option(Plan *plan)
{
    int longest = 0;
    for (int i = 1; i < plan->option_count; i++)
        if (plan->options[i].minutes > plan->options[longest].minutes)
            longest = i;
    drop_option(plan, longest);
}

void question_add_option(const Planner *planner, PlanOption option, Plan *plan)
{
    int at = plan->option_count++;
    for (; at > 0 && comes_before(planner->game, &option.answer, &plan->options[at - 1].answer);
         at--)
        plan->options[at] = plan->options[at - 1];
    plan->options[at] = option;
    if (plan->option_count == PLAN_MAX_OPTIONS)
        drop_longest_option(plan);
}

// Asks for new ones: what is already in hand or in store is no part of the question.
static bool expand_anew(Planner *planner, ItemId item, int count)
{
    planner->ledger.spare[item] = 0;
    planner->ledger.drawn[item] = INT16_MAX;
    return expand_item(planner, item, count, NULL);
}

static bool expand_rental(Planner *planner, const PlanQuestion *question)
{
    int village, fee;
    if (trade_rent_cost(planner, &question->slot, question->count, &village) == NEVER)
        return false;
    game_tool_lent(planner->game, &question->slot, village, &fee);
    expand_add(planner, (PlanStep){STEP_BUY, .village = village, .gold = fee * question->count});
    return true;
}

static bool expand_winter_food(Planner *planner, const Decision *answer, int points)
{
    const Item *food = &planner->content->items[answer->item];
    planner->ledger.risks |=
        food->keeps_hours && food->keeps_hours < 2 * KEEPS_A_WINTER_HOURS ? RISK_SPOILS : 0;
    winter_assume_source(planner, answer);
    int count = (points + food->food - 1) / food->food;
    if (answer->way == WAY_BUY && trade_stock(planner, answer->item) < count) {
        count = trade_stock(planner, answer->item);
        planner->ledger.risks |= RISK_SHORT;
    }
    return count > 0 && expand_anew(planner, answer->item, count);
}

static bool expand_answer(Planner *planner, const PlanQuestion *question, const Decision *answer)
{
    switch (answer->topic) {
    case TOPIC_WINTER_FOOD:
        return expand_winter_food(planner, answer, question->count);
    case TOPIC_CROSSING:
        return expand_way_to(planner, question->at);
    case TOPIC_SOURCE:
        return expand_anew(planner, answer->subject, question->count);
    case TOPIC_TOOL:
        return answer->way == WAY_RENT ? expand_rental(planner, question)
                                       : expand_one_of(planner, &question->slot, NULL);
    case TOPIC_BUILDING:
        return expand_building(planner, &question->slot);
    case TOPIC_DEED:
        return expand_level(planner, answer->skill, planner->game->levels[answer->skill] + 1);
    default:
        return false;
    }
}

// Whether the plan in hand, with its nights and its waits for what ripens, would run into winter.
static bool ends_in_winter(const Planner *planner, int work_minutes)
{
    const Game *game = planner->game;
    int64_t minutes = (int64_t)work_minutes * MINUTES_PER_DAY / (WORKING_HOURS * MINUTES_PER_HOUR);
    for (int i = 0; i < min_int(planner->ledger.task_count, MAX_TASKS); i++) {
        const PlanStep *step = &planner->tasks[i].step;
        const Recipe *recipe = &planner->content->recipes[step->recipe];
        if (step->kind != STEP_WORK || recipe->kind != RECIPE_TEND)
            continue;
        int at_once = stations_at_most(planner, recipe);
        minutes += (int64_t)(step->count + at_once - 1) / at_once * recipe->ripens_hours *
                   MINUTES_PER_HOUR;
    }
    return minutes > game_minutes_to_winter(game);
}

// Offers the answer if a whole plan can be made with it.
static void try_answer(Planner *planner, const PlanQuestion *question, Decision answer, Plan *plan)
{
    answer.topic = question->about.topic;
    answer.subject = question->about.subject;
    answer.skill = question->about.skill;
    int assumed = planner->assumed_count;
    planner_refresh(planner);
    if (question_assume(planner, answer) && expand_answer(planner, question, &answer)) {
        PlanOption option = question_tally(planner, answer);
        if (option.risks & RISK_SHORT)
            option.share = 100 * trade_stock(planner, answer.item) *
                           planner->content->items[answer.item].food / question->count;
        if (answer.topic == TOPIC_WINTER_FOOD && ends_in_winter(planner, option.minutes))
            option.risks |= RISK_LATE;
        question_add_option(planner, option, plan);
    }
    planner->assumed_count = assumed;
}

static void try_each_item(Planner *planner, const PlanQuestion *question, const Choice *items,
                          Plan *plan)
{
    for (int i = 0; i < items->count; i++)
        try_answer(planner, question, (Decision){.way = WAY_MAKE, .item = items->items[i]}, plan);
}

static void list_sources(Planner *planner, const PlanQuestion *question, Plan *plan)
{
    ItemId item = question->about.subject;
    for (int at = planner->first_maker[item]; at; at = planner->makers[at].next) {
        Decision make = {.way = WAY_MAKE, .recipe = planner->makers[at].recipe};
        try_answer(planner, question, make, plan);
    }
    if (plan->option_count == 0 || trade_stock(planner, item) > 0)
        try_answer(planner, question, (Decision){.way = WAY_BUY}, plan);
    try_answer(planner, question, (Decision){.way = WAY_HUNT}, plan);
}

// A food that is too late is worth showing only beside others that are not far quicker.
static void drop_hopeless_foods(Plan *plan)
{
    int least = NEVER;
    for (const PlanOption *it = plan->options; it < plan->options + plan->option_count; it++)
        if (it->answer.way == WAY_MAKE)
            least = min_int(least, it->minutes);
    for (int i = plan->option_count - 1; i >= 0; i--)
        if ((plan->options[i].risks & RISK_LATE) &&
            plan->options[i].minutes / TIMES_TOO_LONG >
                max_int(least, WORKING_HOURS * MINUTES_PER_HOUR))
            drop_option(plan, i);
}

static void list_winter_foods(Planner *planner, const PlanQuestion *question, Plan *plan)
{
    for (int id = 1; id < planner->content->item_count; id++) {
        if (!game_is_winter_food(planner->game, (ItemId)id))
            continue;
        try_answer(planner, question, (Decision){.way = WAY_MAKE, .item = id}, plan);
        try_answer(planner, question, (Decision){.way = WAY_BUY, .item = id}, plan);
    }
    drop_hopeless_foods(plan);
    Decision nothing = {.topic = TOPIC_WINTER_FOOD, .way = WAY_WAIT};
    question_add_option(planner, (PlanOption){.answer = nothing, .risks = RISK_HUNGER}, plan);
}

void question_list_options(Planner *planner, const PlanQuestion *question, Plan *plan)
{
    plan->option_count = 0;
    switch (question->about.topic) {
    case TOPIC_HOME:
        home_list_sites(planner, plan);
        break;
    case TOPIC_WINTER_FOOD:
        list_winter_foods(planner, question, plan);
        break;
    case TOPIC_CROSSING:
        try_each_item(planner, question, &planner->crossings, plan);
        try_answer(planner, question, (Decision){.way = WAY_WAIT}, plan);
        break;
    case TOPIC_SOURCE:
        list_sources(planner, question, plan);
        break;
    case TOPIC_TOOL:
        try_answer(planner, question, (Decision){.way = WAY_MAKE, .item = question->about.subject},
                   plan);
        try_answer(planner, question, (Decision){.way = WAY_RENT, .item = question->about.subject},
                   plan);
        break;
    case TOPIC_BUILDING:
        try_each_item(planner, question, &question->slot, plan);
        break;
    case TOPIC_DEED:
        for (int deed = 0; deed < LEVEL_DEEDS; deed++)
            try_answer(planner, question, deed_answer(planner->game, question->about.skill, deed),
                       plan);
        break;
    default:
        break;
    }
}
