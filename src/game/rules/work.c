// Doing a recipe, once or in a batch.
#include "game/rules/internal.h"

// What a batch has come to so far. It is told once, at the end.
typedef struct {
    Amounts made;
    Amounts left; // of that, what was too heavy to carry
    int times, xp, fees;
    bool first_ever;
} WorkTally;

static void deliver(Game *game, const Action *action, Cell at, WorkTally *tally)
{
    const Recipe *recipe = &game->content->recipes[action->recipe];
    if (recipe->kind == RECIPE_BUILD) {
        camp_raise(game, recipe->outputs.items[0].item, at);
    } else if (recipe->kind == RECIPE_TEND) {
        camp_structure_at(game, at)->batch = action->recipe;
        camp_structure_at(game, at)->wait = camp_batch_minutes(game, recipe);
    } else {
        tally->made.count = recipe->outputs.count;
        for (int i = 0; i < recipe->outputs.count; i++) {
            Amount output = recipe->outputs.items[i];
            output.count = game_yield_at(game, recipe, output, at);
            tally->left.items[i].item = output.item;
            tally->left.items[i].count += stock_keep(game, pack_fresh_stack(game, output));
            tally->made.items[i].item = output.item;
            tally->made.items[i].count += output.count;
        }
    }
}

// Materials and fees go only once the work is finished, so an interruption loses nothing.
static bool work_once(Game *game, const Action *action, const Check *check, WorkTally *tally)
{
    const Recipe *recipe = &game->content->recipes[action->recipe];
    int before = game->unfinished == action->recipe ? game->unfinished_minutes : 0;
    fire_light_for_work(game, recipe, check->minutes);
    game->moment.work = action->recipe;
    int spent = check->minutes;
    if (recipe->effect == EFFECT_SCARE)
        survival_pass_time(game, check->minutes);
    else
        spent = survival_pass_time_until(game, check->minutes, ALARM_DANGER);
    // Raiders may have emptied a store meanwhile.
    if (spent < check->minutes || game->fate != FATE_ALIVE ||
        !game_batch_limit(game, action->recipe)) {
        game->unfinished = action->recipe;
        game->unfinished_minutes = before + spent;
        return false;
    }
    if (game->unfinished == action->recipe)
        game->unfinished = game->unfinished_minutes = 0;
    for (int i = 0; i < recipe->inputs.count; i++)
        stock_consume(game, recipe->inputs.items[i]);
    game_add_gold(game, -check->gold);
    survival_spend_energy(game, check->energy);
    ground_spend(game, recipe, check->at);
    deliver(game, action, check->at, tally);
    rite_perform(game, recipe);

    deeds_note_work(game, recipe);
    tally->times++;
    tally->fees += check->gold;
    tally->xp += game_recipe_xp(game, action->recipe);
    if (!game->first_day[action->recipe]) {
        game->first_day[action->recipe] = game_day(game);
        tally->first_ever = true;
    }
    game_refresh(game);
    return true;
}

static void tell_tally(Game *game, RecipeId id, const WorkTally *tally)
{
    const Recipe *recipe = &game->content->recipes[id];
    Event event = {.recipe = id,
                   .item = recipe->outputs.items[0].item,
                   .gold = tally->fees,
                   .first = tally->first_ever,
                   .text = tally->first_ever ? recipe->look.text : NULL,
                   .things = tally->made.items,
                   .thing_count = tally->made.count};
    if (recipe->kind == RECIPE_BUILD) {
        event.kind = EVENT_BUILT;
    } else if (recipe->kind == RECIPE_TEND) {
        event.kind = EVENT_BATCH_BEGUN;
        event.amount = camp_batch_minutes(game, recipe);
    } else if (tally->made.count) {
        bool crafted = recipe->kind == RECIPE_CRAFT && tally->made.count == 1;
        event.kind = crafted ? EVENT_MADE : EVENT_GATHERED;
    } else {
        return;
    }
    log_event(game, event);
    for (int i = 0; i < tally->made.count; i++)
        stock_tell_left(game, tally->left.items[i]);
}

void action_do_work(Game *game, const Action *action, const Check *check)
{
    const Recipe *recipe = &game->content->recipes[action->recipe];
    Check next = *check;
    WorkTally tally = {0};
    bool finished = true, able = true;
    for (bool more = true; more;) {
        finished = work_once(game, action, &next, &tally);
        more = finished && tally.times < action->count && game->moment.alarm < ALARM_WARNING &&
               recipe->kind != RECIPE_ENDING;
        able = !more || game_check(game, action, &next);
        more = more && able && (!next.warning || action->confirmed);
    }

    if (tally.times) {
        tell_tally(game, action->recipe, &tally);
        levels_gain_xp(game, recipe->skill, tally.xp);
    }
    if (!able && recipe->kind == RECIPE_GATHER && next.reasons[0].kind == REASON_GROUND)
        log_event(game, (Event){.kind = EVENT_GROUND_SPENT});
    else if (!able)
        check_log_reasons(game, EVENT_WORK_STOPPED, action, &next);
    else if (!finished && game->fate == FATE_ALIVE)
        log_event(game, (Event){.kind = EVENT_WORK_INTERRUPTED, .recipe = action->recipe});
    if (tally.times && recipe->kind == RECIPE_ENDING) {
        game->fate = FATE_WON;
        game->ending = action->recipe;
        log_event(game, (Event){.kind = EVENT_WON, .recipe = action->recipe});
    }
}
