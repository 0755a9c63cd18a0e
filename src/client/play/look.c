// A cursor on the map, to ask what a hex is or to choose one.
#include "client/play/look.h"

#include "client/keys/camera.h"
#include "client/play/act.h"
#include "client/play/hud.h"
#include "client/play/journey.h"
#include "game/plan/explore.h"

typedef struct {
    const char *verb;
    Cell cell;
    Route route;
    bool reachable;
    int sights_shown;
} LookCursor;

static void draw_cursor(App *app, void *context)
{
    const LookCursor *cursor = context;
    Scene scene = hud_scene(app);
    scene.has_cursor = true;
    scene.cursor = cursor->cell;
    scene.route = cursor->route.steps;
    scene.route_length = (size_t)cursor->route.count;
    hud_draw(app, &scene);
    hud_draw_way(app, cursor->cell, cursor->reachable ? &cursor->route : NULL);
    Pen hints = hud_hints(app, "Esc", "back");
    pen_hint(&hints, "Enter", cursor->verb);
    pen_hint(&hints, "Tab", "next sight");
    pen_hint(&hints, "walking keys", "move");
}

static void move_cursor(App *app, LookCursor *cursor, Cell cell)
{
    if (!world_contains(&app->game->world, cell))
        return;
    cursor->cell = cell;
    cursor->reachable = explore_route_to(app->game, cell, &cursor->route);
    Scene scene = hud_scene(app);
    view_follow(app->view, &scene, cell);
    app->following = false;
}

// Creatures in sight come first, and then known places.
static Cell next_sight(const Game *game, LookCursor *cursor)
{
    Cell sights[MAX_CREATURES + MAX_DESTINATIONS];
    int count = 0;
    for (int i = 0; i < game->creature_count; i++)
        if (game_sees(game, game->creatures[i].at))
            sights[count++] = game->creatures[i].at;
    Destination places[MAX_DESTINATIONS];
    for (int i = 0, known = explore_destinations(game, places); i < known; i++)
        if (count == 0 || !cell_equal(sights[count - 1], places[i].at))
            sights[count++] = places[i].at;
    return count > 0 ? sights[cursor->sights_shown++ % count] : game->at;
}

bool look_cell_at(App *app, Input mouse, Cell *cell)
{
    Scene scene = hud_scene(app);
    return mouse.kind == INPUT_MOUSE && rect_contains(app->layout.map, mouse.x, mouse.y) &&
           view_pick(app->view, &scene, (ScreenSpot){mouse.x, mouse.y}, cell) &&
           world_contains(&app->game->world, *cell);
}

bool look_adjust_view(App *app, Input input, Cell focus)
{
    int command = camera_command(&app->config->keymap, input);
    if (command == COMMAND_GRID) {
        app->show_grid = !app->show_grid;
    } else if (command != NO_COMMAND) {
        Scene scene = hud_scene(app);
        camera_obey(app->view, &scene, command, command == COMMAND_CENTRE ? app->game->at : focus);
    }
    return command != NO_COMMAND;
}

bool look_pick(App *app, const char *verb, Cell *cell)
{
    LookCursor cursor = {.verb = verb, .cell = app->game->at};
    move_cursor(app, &cursor, *cell);
    bool chosen = false;
    while (!chosen) {
        Input input = app_read(app, draw_cursor, &cursor);
        int command = app_command(app, input);
        Cell to = cursor.cell;
        if (input.key == K_ESCAPE || command == COMMAND_LOOK)
            break;
        if (look_adjust_view(app, input, cursor.cell))
            continue;
        if (input.key == K_TAB)
            to = next_sight(app->game, &cursor);
        else if (look_cell_at(app, input, &to))
            chosen = input.mouse == MOUSE_LEFT && cell_equal(to, cursor.cell);
        else if (!commands_destination(command, cursor.cell, &to))
            chosen = input.key == K_ENTER || command == COMMAND_TRAVEL;
        move_cursor(app, &cursor, to);
    }
    *cell = cursor.cell;
    route_free(&cursor.route);
    app->following = true;
    return chosen;
}

void look_and_travel(App *app, Cell from)
{
    if (look_pick(app, "travel there", &from))
        journey_travel(app, from);
}
