// What to do about a beast that stands in a journey's way.
#include "client/panels/menu.h"
#include "client/panels/panels.h"
#include "client/play/journey.h"
#include "game/plan/avoid.h"
#include "game/rules/describe.h"
#include "game/rules/fight.h"

enum { WIDTH = 56 };

typedef enum { BLOCK_GO_ROUND, BLOCK_LEAVE, BLOCK_WAIT, BLOCK_FIGHT } BlockAnswer;

typedef struct {
    Blockage blockage;
    Route round, away; // empty if there is none
} WaysPast;

static void add_walk(Menu *menu, BlockAnswer answer, const char *label, const Route *route)
{
    if (route->count == 0)
        return;
    describe_minutes(route->cost, app_text(menu->app));
    menu_row_note(menu_add(menu, (int)answer, "%s", label), "%s", buffer_text(&menu->app->text));
}

static void fill_answers(Menu *menu)
{
    const WaysPast *ways = menu->context;
    const Game *game = menu->app->game;
    add_walk(menu, BLOCK_GO_ROUND, "Go round it", &ways->round);
    add_walk(menu, BLOCK_LEAVE, "Walk off, and it will be gone", &ways->away);
    menu_row_note(menu_add(menu, BLOCK_WAIT, "Wait, though it may not move"), "up to %d h",
                  JOURNEY_WAIT_HOURS);
    Row *fight = menu_add(menu, BLOCK_FIGHT, "Fight it");
    if (game_is_outmatched(game, &ways->blockage.beast))
        menu_row_note(fight, "it may kill you");
    else
        menu_row_note(fight, "win costs ~%d", game_fight_cost(game, &ways->blockage.beast));
}

static void carry_out(App *app, const WaysPast *ways, BlockAnswer answer)
{
    if (answer == BLOCK_WAIT)
        journey_wait_out(app, &ways->blockage.beast);
    else if (answer == BLOCK_FIGHT)
        journey_step(app, ways->blockage.next);
    else
        journey_detour(app, answer == BLOCK_LEAVE ? &ways->away : &ways->round);
    app->plan_stale = true;
}

void panel_blocked(App *app)
{
    WaysPast ways = {.blockage = app->blockage};
    const Creature *beast = &ways.blockage.beast;
    if (!beast->id)
        return;
    app->blockage = (Blockage){0};
    avoid_route_round(app->game, beast, ways.blockage.end, &ways.round);
    avoid_route_away(app->game, beast, &ways.away);
    Buffer title = {0};
    buffer_printf(&title, "The %s is in the way", app->content->species[beast->species].look.name);
    Menu menu = {.app = app,
                 .title = buffer_text(&title),
                 .fill = fill_answers,
                 .context = &ways,
                 .hints = {{"Enter", "choose this"}},
                 .is_guarded = true,
                 .compact_width = WIDTH};
    Row row;
    if (menu_choose(&menu, &row))
        carry_out(app, &ways, (BlockAnswer)row.id);
    buffer_free(&title);
    route_free(&ways.round);
    route_free(&ways.away);
}
