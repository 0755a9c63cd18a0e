// The main screen's commands.
#include "client/session/play.h"

#include "client/panels/panels.h"
#include "client/play/act.h"
#include "client/play/dialog.h"
#include "client/play/hud.h"
#include "client/play/journey.h"
#include "client/play/look.h"
#include "game/plan/explore.h"
#include "game/rules/describe.h"

enum { LONGEST_GUARD = 12, LONG_WALK_MINUTES = 3 * MINUTES_PER_HOUR };

static Action step_action(Cell to)
{
    return (Action){.kind = ACTION_STEP, .aimed = true, .at = to};
}

// No hex lies due east or west: keep to the row, or else take the other way round.
static void step(App *app, int command, Cell to)
{
    const Game *game = app->game;
    Cell other = {to.x, to.y + (grid_is_shifted(WORLD_GRID, game->at) ? 1 : -1)};
    if (command >= COMMAND_WEST && !act_is_possible(game, step_action(to)) &&
        act_is_possible(game, step_action(other)))
        to = other;
    act_do(app, step_action(to));
}

// A beast that is still on its way is best met on guard.
static void await(App *app)
{
    const Game *game = app->game;
    int news = game->log.news;
    for (int waits = 0; waits < LONGEST_GUARD; waits++)
        if (!act_do(app, (Action){.kind = ACTION_WAIT}) || game->log.news != news ||
            act_is_possible(game, (Action){.kind = ACTION_ATTACK}))
            return;
    app_notice(app, "You stand on guard, but it keeps its distance.");
}

static void attack(App *app)
{
    const Game *game = app->game;
    if (!game_threat(game) && hud_find_raider(game) &&
        !act_is_possible(game, (Action){.kind = ACTION_ATTACK})) {
        await(app);
        return;
    }
    const Creature *target = game_threat(game);
    for (int i = 0; !game_threat(game) && i < game->creature_count; i++) {
        const Creature *creature = &game->creatures[i];
        if (creature->mood != MOOD_TAME && game_sees(game, creature->at) &&
            (!target || grid_distance(WORLD_GRID, game->at, creature->at) <
                            grid_distance(WORLD_GRID, game->at, target->at)))
            target = creature;
    }
    if (!target) {
        app_notice(app, "There is nothing in sight to fight.");
        return;
    }
    Action blow = {.kind = ACTION_ATTACK, .aimed = true, .at = target->at};
    if (game_threat(game) && !act_is_possible(game, blow))
        await(app);
    else if (game_threat(game))
        act_do(app, (Action){.kind = ACTION_ATTACK}); // the weakest of those in reach
    else
        act_do(app, blow);
}

static void repeat(App *app)
{
    if (app->last_work.kind == ACTION_STEP)
        app_notice(app, "There is no work to repeat.");
    else
        act_do(app, app->last_work);
}

static void find_food(App *app)
{
    if (act_seek_relief(app, VITAL_FOOD))
        return;
    Plan plan = {0};
    plan_relief(app->game, VITAL_FOOD, &plan);
    panel_choice(app, &plan);
    plan_free(&plan);
}

static void eat(App *app)
{
    if (act_should_find_food(app))
        find_food(app);
    else
        act_do(app, (Action){.kind = ACTION_EAT});
}

static void stoke(App *app)
{
    const Game *game = app->game;
    Action fuel = {.kind = ACTION_STOKE};
    bool cold = vital_tone(game, VITAL_WARMTH) >= TONE_WARNING &&
                game_felt_temperature(game) < game->tuning.comfort;
    if (cold && (game->derived.fire || plan_bed_price(game) >= 0 || !act_is_possible(game, fuel)))
        act_seek_relief(app, VITAL_WARMTH);
    else
        act_do(app, fuel);
}

static void pursue_goal(App *app)
{
    if (act_pursue_goal(app))
        return;
    if (app->plan.status == PLAN_CHOICE)
        panel_choice(app, &app->plan);
    else if (app->plan.status == PLAN_DONE && app->game->ambition)
        act_pin(app, (Goal){.recipe = app->game->ambition});
    else
        panel_planner(app);
}

static void look(App *app)
{
    look_and_travel(app, app->game->at);
}

// A command runs a function, or else is a plain action.
static const struct {
    void (*run)(App *app);
    ActionKind action;
} effects[COMMAND_GRID] = {
    [COMMAND_TRAVEL] = {.run = panel_travel},
    [COMMAND_EXPLORE] = {.run = journey_explore},
    [COMMAND_NEXT_STEP] = {.run = pursue_goal},
    [COMMAND_HERE] = {.run = panel_here},
    [COMMAND_GATHER] = {.run = panel_gather},
    [COMMAND_REPEAT] = {.run = repeat},
    [COMMAND_EAT] = {.run = eat},
    [COMMAND_STOKE] = {.run = stoke},
    [COMMAND_ATTACK] = {.run = attack},
    [COMMAND_WAIT] = {.action = ACTION_WAIT},
    [COMMAND_REST] = {.run = act_rest},
    [COMMAND_SLEEP] = {.run = act_sleep},
    [COMMAND_PACK] = {.run = panel_pack},
    [COMMAND_CRAFT] = {.run = panel_craft},
    [COMMAND_BUILD] = {.run = panel_build},
    [COMMAND_SKILLS] = {.run = panel_skills},
    [COMMAND_TRADE] = {.run = panel_trade},
    [COMMAND_PLANNER] = {.run = panel_planner},
    [COMMAND_MESSAGES] = {.run = panel_messages},
    [COMMAND_HELP] = {.run = panel_help},
    [COMMAND_MENU] = {.run = panel_menu},
    [COMMAND_QUIT] = {.run = act_quit},
    [COMMAND_LOOK] = {.run = look},
    [COMMAND_SURVEY] = {.run = panel_survey},
};

// A click so far off shows the way first, and a second one takes it.
static bool is_long_walk(const Game *game, Cell to)
{
    Route route = {0};
    bool is_long =
        explore_route_to(game, to, &route) && route.count > 1 && route.cost > LONG_WALK_MINUTES;
    route_free(&route);
    return is_long;
}

static void click(App *app, Input input)
{
    Cell cell;
    if (rect_contains(app->layout.goal, input.x, input.y))
        pursue_goal(app);
    else if (rect_contains(app->layout.log, input.x, input.y))
        panel_messages(app);
    else if (rect_contains(app->layout.hints, input.x, input.y))
        panel_menu(app);
    else if (!look_cell_at(app, input, &cell))
        return;
    else if (input.mouse == MOUSE_RIGHT || is_long_walk(app->game, cell))
        look_and_travel(app, cell);
    else if (cell_equal(cell, app->game->at))
        panel_here(app);
    else if (grid_distance(WORLD_GRID, cell, app->game->at) == 1 &&
             act_is_possible(app->game, step_action(cell)))
        act_do(app, step_action(cell));
    else
        journey_travel(app, cell);
}

static void obey(App *app, Input input)
{
    int command = app_command(app, input);
    Cell to;
    app->escape_opened_menu = command == COMMAND_MENU && input.key == K_ESCAPE;
    if (look_adjust_view(app, input, app->game->at))
        return;
    if (input.kind == INPUT_MOUSE)
        click(app, input);
    else if (command == NO_COMMAND)
        app_notice(app, "%s does nothing here; %s lists the keys.", key_label(input.key).text,
                   app_key(app, COMMAND_HELP).text);
    else if (commands_destination(command, app->game->at, &to))
        step(app, command, to);
    else if (effects[command].run)
        effects[command].run(app);
    else
        act_do(app, (Action){.kind = effects[command].action});
}

static int count_levels(const Game *game)
{
    int count = 0;
    for (int skill = 0; skill < SKILL_COUNT; skill++)
        count += game->levels[skill];
    return count;
}

// Whether the player has arrived at a site with a tale since the last key.
static bool has_begun_tale(const App *app)
{
    for (int age = 0; age < app->game->log.count - app->fresh_from; age++) {
        const Message *message = game_message(app->game, age);
        if (message && message->event.kind == EVENT_TALE_BEGUN)
            return true;
    }
    return false;
}

void play_game(App *app)
{
    int offered_at = 0; // a choice that was put off is not offered again until the next level
    while (!app->leaving && app->game->fate == FATE_ALIVE) {
        if (offered_at != count_levels(app->game) && !game_threat(app->game)) {
            offered_at = count_levels(app->game);
            panel_offer_abilities(app);
        }
        Input input = app_read(app, hud_screen, NULL);
        int steps = app->game->steps;
        if (!app->leaving)
            obey(app, input);
        panel_blocked(app);
        if (app->game->steps != steps && !game_threat(app->game) && has_begun_tale(app))
            panel_tale(app);
    }
}
