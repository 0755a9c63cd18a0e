// Other players' games, as they are played.
#include "client/panels/watch.h"

#include <stdio.h>

#include "client/panels/panels.h"
#include "client/play/act.h"
#include "client/play/dialog.h"
#include "client/play/hud.h"
#include "client/play/look.h"
#include "game/rules/record.h"

enum { POLL_MS = 100, LIST_WIDTH = 60, MOST_LISTED = 100 };

typedef struct {
    LiveFeed feed;
    PlayerProfile profile;                      // the watcher's
    char ending[MENU_TEXT_SIZE + MESSAGE_SIZE]; // why there is no more to see; empty until then
} Watching;

void watch_add_rows(Menu *menu, LiveList *live, int first_id, int most)
{
    live_list_free(live);
    *live = live_list(menu->app->home, true);
    for (int i = 0; i < live->count && i < most; i++) {
        LiveFeed feed = live_feed_open(&live->games[i]);
        Game *game = live_feed_next(&feed, menu->app->content);
        live_feed_close(&feed);
        if (!game)
            continue;
        Row *row = menu_add(menu, first_id + i, "%s", live->games[i].name);
        row->is_off = profile_must_not_see(&menu->app->slot->profile, game->seed);
        menu_row_note(row, "%s, day %d",
                      daily_is_today(game->seed) ? "daily" : difficulty_names[game->difficulty],
                      game_day(game));
        game_free(game);
    }
}

static void draw_watched(App *app, void *context)
{
    const Watching *watching = context;
    hud_screen(app, NULL);
    Pen hints = hud_hints(app, "Esc", "leave");
    if (watching->ending[0]) {
        pen_fit(&hints, INK_WARNING, watching->ending, hints.area.width);
        return;
    }
    pen_printf(&hints, INK_TITLE, "Watching %s   ", watching->feed.source->name);
    pen_hint(&hints, app_key(app, COMMAND_MESSAGES).text, "messages");
    pen_hint(&hints, app_key(app, COMMAND_ZOOM_OUT).text, "zoom out");
    pen_hint(&hints, app_key(app, COMMAND_ZOOM_IN).text, "zoom in");
}

// Unlike app_set_game, this leaves the camera where it is.
static void show_turn(App *app, Game *game)
{
    if (game->log.count != app->game->log.count || game->turn != app->game->turn)
        app->fresh_from = app->game->log.count;
    app->following |= !cell_equal(game->at, app->game->at);
    game_free(app->game);
    app->game = game;
    app->plan_stale = true;
}

// Whether the game is still open is asked after reading it, so no turn played in private is shown.
static void catch_up(App *app, Watching *watching)
{
    const char *name = watching->feed.source->name;
    Game *game = live_feed_next(&watching->feed, app->content);
    if (!live_feed_is_on(&watching->feed) ||
        (game && profile_must_not_see(&watching->profile, game->seed))) {
        snprintf(watching->ending, sizeof watching->ending, "%s has left, or closed the game.",
                 name);
        if (game)
            game_free(game);
    } else if (game) {
        show_turn(app, game);
        if (game->fate != FATE_ALIVE) {
            game_epitaph(game, app_text(app));
            snprintf(watching->ending, sizeof watching->ending, "%s %s.", name,
                     buffer_text(&app->text));
        }
    }
}

static void follow(App *app, Watching *watching)
{
    for (;;) {
        Input input = app_wait(app, draw_watched, watching, watching->ending[0] ? -1 : POLL_MS);
        int command = app_command(app, input);
        if (input.key == K_ESCAPE || command == COMMAND_QUIT)
            return;
        if (command == COMMAND_MESSAGES)
            panel_messages(app);
        else
            look_adjust_view(app, input, app->game->at);
        if (!watching->ending[0])
            catch_up(app, watching);
    }
}

bool watch_game(App *app, const LiveGame *source, Problem *problem)
{
    Watching watching = {.feed = live_feed_open(source), .profile = profile_read(app->home)};
    App own = {
        .content = app->content, .theme = app->theme, .config = app->config, .home = app->home};
    app_open(&own, app->terminal);
    app_set_game(&own, live_feed_next(&watching.feed, app->content));
    bool ok = false;
    if (!own.game || !live_feed_is_on(&watching.feed)) {
        problem_set(problem, PROBLEM_NOT_FOUND, "%s is no longer playing", source->name);
    } else if (profile_must_not_see(&watching.profile, own.game->seed)) {
        problem_set(problem, PROBLEM_INVALID, "%s is in today's daily world: try it yourself first",
                    source->name);
    } else {
        follow(&own, &watching);
        ok = true;
    }
    app->leaving |= own.leaving;
    app_close(&own);
    live_feed_close(&watching.feed);
    return ok;
}

void watch_or_tell(App *app, const LiveGame *source)
{
    Problem problem;
    if (!watch_game(app, source, &problem))
        dialog_tell(app, "Watch", problem.detail);
}

static void fill_live(Menu *menu)
{
    watch_add_rows(menu, menu->context, 0, MOST_LISTED);
}

void panel_watch(App *app)
{
    LiveList live = {0};
    Menu menu = {.app = app,
                 .title = "Playing now",
                 .fill = fill_live,
                 .context = &live,
                 .hints = {{"Enter", "watch"}},
                 .when_empty = "Nobody else is playing now.",
                 .compact_width = LIST_WIDTH};
    for (Row row; menu_choose(&menu, &row);)
        watch_or_tell(app, &live.games[row.id]);
    live_list_free(&live);
}
