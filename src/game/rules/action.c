// The table of actions, the turn that runs one, and the checks that several share.
#include <stdio.h>

#include "game/rules/describe.h"
#include "game/rules/internal.h"

void check_add(Check *check, Reason reason)
{
    if (check->count < MAX_REASONS)
        check->reasons[check->count++] = reason;
}

void check_refuse(Check *check, const char *text)
{
    check_add(check, (Reason){.kind = REASON_OTHER, .text = text});
}

void check_no_threat(const Game *game, Check *check)
{
    if (game_threat(game))
        check_add(check, (Reason){.kind = REASON_DANGER});
}

void check_gold(const Game *game, int price, Check *check)
{
    check->gold = game->tuning.free_gold ? 0 : price;
    if (check->gold > game->gold)
        check_add(check, (Reason){.kind = REASON_GOLD, .amount = check->gold - game->gold});
}

void check_carried(const Game *game, Amount amount, Check *check)
{
    int lack = amount.count - pack_count(&game->pack, amount.item);
    if (lack > 0 && amount.item)
        check_add(check, (Reason){.kind = REASON_INPUT, .item = amount.item, .amount = lack});
}

bool check_aim(const Game *game, const Action *action, CellTest *suits, Check *check)
{
    Cell cells[AREA_CELLS];
    int count = world_area(&game->world, game->at, cells);
    for (int i = 0; i < count; i++) {
        if ((!action->aimed || cell_equal(cells[i], action->at)) && suits(game, cells[i])) {
            check->at = cells[i];
            return true;
        }
    }
    return false;
}

void game_add_gold(Game *game, int change)
{
    game->gold = clamp_int(game->gold + change, 0, MAX_GOLD);
}

void check_log_reasons(Game *game, EventKind kind, const Action *action, const Check *check)
{
    Buffer text = {0};
    if (kind == EVENT_REFUSED && check->reasons[0].kind != REASON_OTHER) {
        describe_action(game, action, &text);
        buffer_append_text(&text, ": ");
    }
    describe_reasons(game, action, check, &text);
    log_event(game, (Event){.kind = kind,
                            .recipe = action->recipe,
                            .item = action->item,
                            .at = check->at,
                            .text = buffer_text(&text)});
    buffer_free(&text);
}

static void free_mode_check(const Game *game, const Action *action, Check *check)
{
    (void)action;
    if (!game->ever_free)
        check->warning = "A game that has used free mode earns no score. Switch it on?";
}

static void free_mode_do(Game *game, const Action *action, const Check *check)
{
    (void)action, (void)check;
    game->free_mode = !game->free_mode;
    game->ever_free = true;
    game_refresh(game);
    log_event(game, (Event){.kind = game->free_mode ? EVENT_FREE_MODE_ON : EVENT_FREE_MODE_OFF});
}

static void give_up_check(const Game *game, const Action *action, Check *check)
{
    (void)game, (void)action;
    check->warning = "This ends the game for good. Give up?";
}

static void give_up_do(Game *game, const Action *action, const Check *check)
{
    (void)action, (void)check;
    game->fate = FATE_DEAD;
    snprintf(game->cause, sizeof game->cause, "gave up");
    log_event(game, (Event){.kind = EVENT_GAVE_UP});
}

static const struct {
    ActionCheck *check; // NULL if it can always be done
    ActionEffect *deed;
    bool instant; // takes no turn
} actions[ACTION_KIND_COUNT] = {
    [ACTION_STEP] = {action_check_step, action_do_step, false},
    [ACTION_WAIT] = {action_check_wait, action_do_wait, false},
    [ACTION_WORK] = {action_check_work, action_do_work, false},
    [ACTION_COLLECT] = {action_check_collect, action_do_collect, false},
    [ACTION_EAT] = {action_check_eat, action_do_eat, false},
    [ACTION_STOKE] = {action_check_stoke, action_do_stoke, false},
    [ACTION_REST] = {action_check_rest, action_do_rest, false},
    [ACTION_SLEEP] = {action_check_sleep, action_do_sleep, false},
    [ACTION_LODGE] = {action_check_lodge, action_do_lodge, false},
    [ACTION_DROP] = {action_check_drop, action_do_drop, false},
    [ACTION_TAKE] = {action_check_take, action_do_take, false},
    [ACTION_STOW] = {action_check_stow, action_do_stow, false},
    [ACTION_TIP] = {action_check_tip, action_do_tip, false},
    [ACTION_BUY] = {action_check_buy, action_do_buy, false},
    [ACTION_SELL] = {action_check_sell, action_do_sell, false},
    [ACTION_DELIVER] = {action_check_deliver, action_do_deliver, false},
    [ACTION_GIVE] = {action_check_give, action_do_give, false},
    [ACTION_DECIDE] = {action_check_decide, action_do_decide, false},
    [ACTION_ATTACK] = {action_check_attack, action_do_attack, false},
    [ACTION_TAME] = {action_check_tame, action_do_tame, false},
    [ACTION_DISMANTLE] = {action_check_dismantle, action_do_dismantle, false},
    [ACTION_LEARN] = {action_check_learn, action_do_learn, true},
    [ACTION_PIN] = {NULL, action_do_pin, true},
    [ACTION_CHOOSE] = {action_check_choose, action_do_choose, true},
    [ACTION_FREE_MODE] = {free_mode_check, free_mode_do, true},
    [ACTION_GIVE_UP] = {give_up_check, give_up_do, true},
};

static Action tidied(Action action)
{
    action.count = clamp_int(action.count, 1, MAX_COUNT);
    action.aimed |= action.kind == ACTION_STEP;
    action.at.x = clamp_int(action.at.x, -1, WORLD_MAX_SIDE);
    action.at.y = clamp_int(action.at.y, -1, WORLD_MAX_SIDE);
    return action;
}

bool game_check(const Game *game, const Action *given, Check *check)
{
    Action action = tidied(*given);
    check->count = check->minutes = check->energy = check->gold = 0;
    check->warning = NULL;
    check->at = action.aimed ? action.at : game->at;
    if (game->fate != FATE_ALIVE)
        check_refuse(check, "the game is over");
    else if ((unsigned)action.kind >= ACTION_KIND_COUNT ||
             action.item >= game->content->item_count ||
             action.recipe >= game->content->recipe_count)
        check_refuse(check, "there is no such action");
    else if (actions[action.kind].check)
        actions[action.kind].check(game, &action, check);
    return !check->count;
}

static void end_turn(Game *game)
{
    game_refresh(game);
    fight_answer(game);
    game_refresh(game);
    travel_look_around(game);
    if (game->fate == FATE_ALIVE)
        deeds_pass_turn(game);
    if (game->fate == FATE_ALIVE)
        lessons_advance(game);
}

ActResult game_act(Game *game, const Action *given)
{
    Action action = tidied(*given);
    Check check;
    if (!game_check(game, &action, &check)) {
        check_log_reasons(game, EVENT_REFUSED, &action, &check);
        return ACT_REFUSED;
    }
    if (check.warning && !action.confirmed)
        return ACT_UNCONFIRMED;
    game->turn += !actions[action.kind].instant;
    actions[action.kind].deed(game, &action, &check);
    if (check.gold)
        decisions_withdraw_consent(game, false);
    if (!actions[action.kind].instant)
        end_turn(game);
    bool alarmed = game->moment.alarm >= ALARM_WARNING;
    game->moment = (Moment){0};
    return alarmed ? ACT_INTERRUPTED : ACT_DONE;
}
