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

void gold_add(Game *game, int change)
{
    game->gold = clamp_int(game->gold + change, 0, MAX_GOLD);
}

void log_reasons(Game *game, EventKind kind, const Action *action, const Check *check)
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
    ActionDeed *deed;
    bool instant; // takes no turn
} actions[ACTION_KIND_COUNT] = {
    [ACTION_STEP] = {step_check, step_do, false},
    [ACTION_WAIT] = {wait_check, wait_do, false},
    [ACTION_WORK] = {work_check, work_do, false},
    [ACTION_COLLECT] = {collect_check, collect_do, false},
    [ACTION_EAT] = {eat_check, eat_do, false},
    [ACTION_STOKE] = {stoke_check, stoke_do, false},
    [ACTION_REST] = {rest_check, rest_do, false},
    [ACTION_SLEEP] = {sleep_check, sleep_do, false},
    [ACTION_LODGE] = {lodge_check, lodge_do, false},
    [ACTION_DROP] = {drop_check, drop_do, false},
    [ACTION_TAKE] = {take_check, take_do, false},
    [ACTION_STOW] = {stow_check, stow_do, false},
    [ACTION_TIP] = {tip_check, tip_do, false},
    [ACTION_BUY] = {buy_check, buy_do, false},
    [ACTION_SELL] = {sell_check, sell_do, false},
    [ACTION_DELIVER] = {deliver_check, deliver_do, false},
    [ACTION_GIVE] = {give_check, give_do, false},
    [ACTION_DECIDE] = {decide_check, decide_do, false},
    [ACTION_ATTACK] = {attack_check, attack_do, false},
    [ACTION_TAME] = {tame_check, tame_do, false},
    [ACTION_DISMANTLE] = {dismantle_check, dismantle_do, false},
    [ACTION_LEARN] = {learn_check, learn_do, true},
    [ACTION_PIN] = {NULL, pin_do, true},
    [ACTION_CHOOSE] = {choose_check, choose_do, true},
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
        log_reasons(game, EVENT_REFUSED, &action, &check);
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
