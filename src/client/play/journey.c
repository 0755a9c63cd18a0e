// Walking a route, and getting past the beasts on it.
#include "client/play/journey.h"

#include "client/play/act.h"
#include "client/play/hud.h"
#include "game/plan/explore.h"
#include "game/rules/fight.h"

enum { DETOUR_STEPS = 20, PATIENT_WAITS = 3 };

bool journey_keep_pace(App *app)
{
    if (app->config->pace_ms == 0 || app->hurrying)
        return !app->leaving;
    Input input = app_wait(app, hud_screen, NULL, app->config->pace_ms);
    app->hurrying = input.kind == INPUT_KEY && input.key == app->last_key;
    return !app->leaving && (input.kind == INPUT_IDLE || app->hurrying);
}

static const Creature *wild_creature_at(const Game *game, Cell cell)
{
    const Creature *creature = game_creature_at(game, cell);
    return creature && creature->mood != MOOD_TAME ? creature : NULL;
}

// A step onto a wild creature would be a blow, so a journey gives it a little time to move on.
static bool wait_for_room(App *app, Cell cell)
{
    const Game *game = app->game;
    for (int waits = 0; waits < PATIENT_WAITS && wild_creature_at(game, cell) && !game_threat(game);
         waits++)
        if (!act_do(app, (Action){.kind = ACTION_WAIT}))
            return false;
    return true;
}

// The one on the hex, or the one that broke off an earlier journey and would do so again there.
static const Creature *find_blocker(const App *app, Cell cell)
{
    const Game *game = app->game;
    for (const Creature *it = game->creatures; it < game->creatures + game->creature_count; it++)
        if (it->id == app->crowded_beast && it->mood == MOOD_CALM &&
            game_creature_reaches(game, it, it->at, cell))
            return it;
    return wild_creature_at(game, cell);
}

bool journey_step(App *app, Cell cell)
{
    bool went = act_do(app, (Action){.kind = ACTION_STEP, .aimed = true, .at = cell});
    if (game_threat(app->game))
        app->crowded_beast = game_threat(app->game)->id;
    return went;
}

void journey_detour(App *app, const Route *route)
{
    for (int i = 0; i < route->count; i++)
        if (wild_creature_at(app->game, route->steps[i]) || !journey_step(app, route->steps[i]) ||
            !journey_keep_pace(app))
            return;
}

void journey_wait_out(App *app, const Creature *beast)
{
    for (int hours = 0; hours < JOURNEY_WAIT_HOURS && wild_creature_at(app->game, beast->at);
         hours++)
        if (!act_do(app, (Action){.kind = ACTION_REST, .count = 1}))
            return;
    app_notice(app,
               wild_creature_at(app->game, beast->at) ? "The %s is still there."
                                                      : "The %s has moved.",
               app->content->species[beast->species].look.name);
}

static bool step_to(App *app, const Route *route, int index)
{
    Cell cell = route->steps[index];
    if (!wait_for_room(app, cell))
        return false;
    const Creature *beast = find_blocker(app, cell);
    if (!beast)
        return journey_step(app, cell);
    if (game_threat(app->game))
        app_notice(app, "The %s is in the way.", app->content->species[beast->species].look.name);
    else
        app->blockage = (Blockage){*beast, cell, route_end(route, cell)};
    return false;
}

bool journey_walk(App *app, const Route *route)
{
    for (int i = 0; i < route->count; i++)
        if ((i > 0 && !journey_keep_pace(app)) || !step_to(app, route, i))
            return false;
    return true;
}

// The way is found again at each step while a beast is about, since it may have come into sight.
void journey_travel(App *app, Cell to)
{
    Route route = {0};
    if (!explore_route_to(app->game, to, &route))
        app_notice(app, "You know no way there.");
    for (int next = 0, left = 2 * route.count + DETOUR_STEPS; next < route.count && left > 0;
         left--) {
        if (!step_to(app, &route, next++) || next == route.count || !journey_keep_pace(app))
            break;
        if (app->game->creature_count > 0) {
            explore_route_to(app->game, to, &route);
            next = 0;
        }
    }
    route_free(&route);
    app->plan_stale = true;
}

void journey_explore(App *app)
{
    Route route = {0};
    int first_step = app->game->steps, news = app->game->log.news;
    while (app->game->steps - first_step < JOURNEY_EXPLORE_STEPS && app->game->log.news == news) {
        if (!explore_route(app->game, &route) || route.count == 0) {
            app_notice(app, "You have seen all that can be reached from here.");
            break;
        }
        if (!journey_walk(app, &route) || !journey_keep_pace(app))
            break;
    }
    route_free(&route);
    app->plan_stale = true;
}
