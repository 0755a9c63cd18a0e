// Questions, answers and risks in words.
#include "core/memory.h"
#include "game/plan/winter.h"
#include "game/rules/describe.h"

// The gravest first.
static const struct {
    Risk risk;
    const char *brief, *text;
} risk_texts[] = {
    {RISK_SHORT, "too few", "The villages have only part of what you need."},
    {RISK_LATE, "too late", "Winter would come before it was all laid in."},
    {RISK_FIGHT, "a fight", "It means a fight, and the beast may be days in coming."},
    {RISK_WATER, "over the river", "Part of it lies over the river."},
    {RISK_CLIMB, "a climb", "Part of it lies up a cliff."},
    {RISK_SCARCE, "scarce", "You know of too little of what it takes."},
    {RISK_SEARCH, "a search", "It needs a place that you have not found."},
    {RISK_WINTER_ONLY, "winter only", "Part of it can only be done in winter."},
    {RISK_SEASON, "out of season", "Part of it is out of season."},
    {RISK_RIPENS, "slow", "It takes days to ripen, on top of the work."},
    {RISK_SELLING, "must sell", "You must first sell something for the gold."},
    {RISK_SPOILS, "spoils", "It spoils in time."},
    {RISK_THAW, "thin ice", "The ice is thin at first, and the thaw can strand you."},
    {RISK_NO_TIMBER, "no timber", "Every log must be carried far."},
    {RISK_NO_WATER, "no water", "No fishing is near."},
    {RISK_NO_NEIGHBOURS, "lonely", "No village is near."},
    {RISK_RIVERSIDE, "wolves", "Wolves cross the ice close by."},
    {RISK_HUNGER, "no help", "The planner will leave food, fuel and walls to you this year."},
};

void plan_describe_question(const Game *game, const PlanQuestion *question, Buffer *out)
{
    const Content *content = game->content;
    const Decision *about = &question->about;
    switch (about->topic) {
    case TOPIC_HOME:
        buffer_append_text(out, "Where will you settle?");
        break;
    case TOPIC_WINTER_FOOD:
        buffer_append_text(out, "What will you eat this winter?");
        break;
    case TOPIC_CROSSING:
        buffer_append_text(out, "How will you cross the water?");
        break;
    case TOPIC_SOURCE:
        buffer_append_text(out, "How will you get ");
        describe_amounts(content, &(Amounts){{{about->subject, question->count}}, 1}, out);
        buffer_append_text(out, "?");
        break;
    case TOPIC_TOOL:
        buffer_printf(out, "Your own %s, or a rented one?",
                      question->slot.name ? question->slot.name
                                          : content->items[about->subject].look.name);
        break;
    case TOPIC_BUILDING:
        buffer_append_text(out, content->items[about->subject].fence
                                    ? "What will keep the wolves out?"
                                    : "Which will you build?");
        break;
    case TOPIC_DEED:
        buffer_printf(out, "Which deed, for %s %d?", content->skills[about->skill].look.name,
                      game->levels[about->skill] + 1);
        break;
    default:
        buffer_append_text(out, "Which milestone next?");
        break;
    }
}

static void describe_way(const Content *content, const Decision *answer, Buffer *out)
{
    static const char *const verbs[WAY_COUNT] = {
        [WAY_MAKE] = "Make", [WAY_BUY] = "Buy", [WAY_RENT] = "Rent", [WAY_HUNT] = "Hunt for"};
    const Item *item = &content->items[answer->item ? answer->item : answer->subject];
    const char *verb = verbs[answer->way] ? verbs[answer->way] : "Go without";
    if (answer->way == WAY_MAKE && answer->topic == TOPIC_WINTER_FOOD)
        verb = "Lay in";
    else if (answer->way == WAY_MAKE && item->building)
        verb = "Build";
    buffer_printf(out, "%s %s", verb,
                  answer->topic == TOPIC_WINTER_FOOD ? item->plural : item->look.name);
}

void plan_describe_answer(const Game *game, const Decision *answer, Buffer *out)
{
    if (answer->topic == TOPIC_HOME)
        home_describe_site(game, answer->at, out);
    else if (answer->topic == TOPIC_MILESTONE)
        buffer_append_text(out, milestone_name(answer->number % MILESTONE_COUNT));
    else if (answer->topic == TOPIC_DEED)
        buffer_append_text(out, deed_of_answer(game->content, answer)->text);
    else if (answer->topic == TOPIC_TOOL)
        buffer_append_text(out,
                           answer->way == WAY_RENT ? "Rent one in a village" : "Make your own");
    else if (answer->way == WAY_WAIT)
        buffer_append_text(out, answer->topic == TOPIC_CROSSING ? "Wait for the ice"
                                                                : "See to it yourself");
    else if (answer->recipe)
        describe_action(game, &(Action){ACTION_WORK, .recipe = answer->recipe}, out);
    else
        describe_way(game->content, answer, out);
}

void plan_describe_price(const PlanOption *option, Buffer *out)
{
    int hours = (option->minutes + MINUTES_PER_HOUR / 2) / MINUTES_PER_HOUR;
    if (option->risks & RISK_THAW)
        buffer_printf(out, "%d days", option->minutes / MINUTES_PER_DAY);
    else if (hours > 0)
        buffer_printf(out, "%d h", hours);
    else
        buffer_append_text(out, option->minutes > 0 ? "<1 h" : "0 h");
    if (option->gold)
        buffer_printf(out, ", %d gold", option->gold);
    for (size_t i = 0; i < COUNT_OF(risk_texts); i++) {
        if (option->risks & risk_texts[i].risk) {
            buffer_printf(out, ", %s", risk_texts[i].brief);
            break;
        }
    }
}

void plan_describe_risks(const Game *game, const PlanOption *option, Buffer *out)
{
    const Decision *answer = &option->answer;
    size_t start = out->size;
    if (answer->topic == TOPIC_BUILDING || answer->topic == TOPIC_WINTER_FOOD) {
        if (answer->item)
            describe_item(game, answer->item, out);
        buffer_append_text(out, out->size > start ? "." : "");
        int fence = game->content->items[answer->item].fence;
        if (fence)
            buffer_printf(out, " Each turns %d of the pack%s.", fence,
                          fence <= game->tuning.pack_breaks ? ", but a raid may wreck one"
                                                            : ", for good");
    } else if (answer->topic == TOPIC_HOME) {
        home_describe_surroundings(game, answer->at, out);
    } else if (answer->topic == TOPIC_MILESTONE) {
        buffer_append_text(out, "It takes ");
        milestone_describe(game, answer->recipe, answer->number, out);
        buffer_append_text(out, ".");
    }
    for (size_t i = 0; i < COUNT_OF(risk_texts); i++)
        if (option->risks & risk_texts[i].risk)
            buffer_printf(out, "%s%s", out->size > start ? " " : "", risk_texts[i].text);
    if (option->share)
        buffer_printf(out, " It would make up %d%%.", option->share);
    if (answer->topic == TOPIC_WINTER_FOOD && answer->item && winter_stock(game).raiders)
        buffer_append_text(out, " Your stores are not fenced against the pack.");
    if (out->size == start)
        buffer_append_text(out, "There is no risk that you know of.");
}
