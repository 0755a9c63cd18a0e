// A finished game as a time-lapse of its route and story on the map.
#include <stdlib.h>

#include "client/keys/camera.h"
#include "client/panels/panels.h"
#include "client/play/dialog.h"
#include "client/play/hud.h"
#include "client/store/timelapse.h"
#include "client/view/scene/world_scene.h"
#include "core/memory.h"
#include "core/number.h"

enum {
    FRAME_MS = 60,
    STEP_FRAMES = 250,    // for the whole route, at most
    ALL_WORDS_MS = 30000, // for all of the story, at most
    LONGEST_PAUSE_MS = 1800,
    SIGHT = 6,
    TAIL = 60, // points of the route that are marked behind the player
    CAPTION_ROWS = 3,
};

typedef struct {
    Timelapse lapse;
    int *seen_from;     // by hex: the first point that has it in sight
    int *built_at;      // by hex: the point at which its last building went up, or 0
    ThemeThing *things; // by point: what was built
    int now, stride, pause_ms;
    bool is_paused;

    View *view;
    WorldScene land;
    ScreenSpot shown_origin;
    bool is_following;
} Showing;

static void look_from(Showing *showing, int index)
{
    const World *world = &showing->lapse.world;
    Cell from = showing->lapse.points[index].at;
    for (Cell cell = {0, from.y - SIGHT}; cell.y <= from.y + SIGHT; cell.y++)
        for (cell.x = from.x - SIGHT; cell.x <= from.x + SIGHT; cell.x++)
            if (world_contains(world, cell) && grid_distance(WORLD_GRID, from, cell) <= SIGHT)
                showing->seen_from[world_index(world, cell)] = index;
}

static void prepare(Showing *showing, const Theme *theme)
{
    const Timelapse *lapse = &showing->lapse;
    size_t hexes = (size_t)world_cell_count(&lapse->world);
    showing->seen_from = xmalloc(hexes, sizeof(int));
    for (size_t i = 0; i < hexes; i++)
        showing->seen_from[i] = lapse->count;
    showing->built_at = xcalloc(hexes, sizeof(int));
    showing->things = xcalloc((size_t)lapse->count, sizeof(ThemeThing));
    int words = 0;
    for (int i = lapse->count - 1; i >= 0; i--) {
        const StoryPoint *point = &lapse->points[i];
        look_from(showing, i);
        words += point->text != NULL;
        if (point->built && !showing->built_at[world_index(&lapse->world, point->built_at)]) {
            showing->built_at[world_index(&lapse->world, point->built_at)] = i;
            ThemeThing thing = theme_find_thing(theme, point->built);
            showing->things[i] = thing ? thing : theme_find_thing(theme, "building");
        }
    }
    showing->stride = lapse->count / STEP_FRAMES + 1;
    showing->pause_ms = min_int(ALL_WORDS_MS / max_int(words, 1), LONGEST_PAUSE_MS);
    world_scene_init(&showing->land, theme);
}

static SceneHex hex_at(const void *source, Cell cell)
{
    const Showing *showing = source;
    const World *world = &showing->lapse.world;
    int index = world_index(world, cell), built = showing->built_at[index];
    if (showing->seen_from[index] > showing->now)
        return (SceneHex){0};
    SceneHex hex = world_scene_hex(&showing->land, cell, world_hex(world, cell));
    if (built && built <= showing->now)
        hex.thing = showing->things[built];
    return hex;
}

static Scene scene_now(Showing *showing)
{
    const StoryPoint *point = &showing->lapse.points[showing->now];
    Scene scene = world_scene(&showing->land, &showing->lapse.world);
    scene.hex_at = hex_at;
    scene.source = showing;
    scene.season = (SceneSeason)point->season;
    scene.has_player = true;
    scene.player = point->at;
    return scene;
}

static bool has_ended(const Showing *showing)
{
    return showing->now == showing->lapse.count - 1;
}

static void draw_map(App *app, Showing *showing, Rect area)
{
    Scene scene = scene_now(showing);
    Cell tail[TAIL];
    for (int i = max_int(showing->now - TAIL, 0); i < showing->now; i++)
        tail[scene.route_length++] = showing->lapse.points[i].at;
    scene.route = tail;
    view_set_colours(showing->view, app->scheme.mode, app->scheme.plain_icons);
    view_set_area(showing->view, area);
    if (showing->is_following)
        view_follow(showing->view, &scene, scene.player);
    showing->is_following = false;
    view_draw(showing->view, &scene, app->canvas);
    ScreenSpot origin = view_origin(showing->view);
    app->frame = (Frame){.slid = area,
                         .slid_right = showing->shown_origin.x - origin.x,
                         .slid_down = showing->shown_origin.y - origin.y};
    showing->shown_origin = origin;
}

static void draw_caption(App *app, const Showing *showing, Rect area)
{
    const Timelapse *lapse = &showing->lapse;
    const StoryPoint *point = &lapse->points[showing->now];
    Pen pen = app_pen(app, area);
    pen_clear(&pen, PAPER_PANEL);
    pen_clear_line(&pen, PAPER_BAR);
    pen = pen_within(&pen, (Rect){1, 0, area.width - 2, area.height});
    if (has_ended(showing))
        pen_printf(&pen, INK_TITLE, "%s %s  ", lapse->name, lapse->fate);
    else
        pen_printf(&pen, INK_TITLE, "%s, day %d, %s  ", lapse->name, point->day,
                   season_names[point->season]);
    pen.x = max_int(pen.x, pen.area.width / 2);
    pen_meter(&pen, INK_COOL, showing->now, lapse->count - 1, max_int(pen.area.width - pen.x, 0));
    pen_newline(&pen);
    app_place_cursor(app, &pen);
    while (point > lapse->points && !point->text)
        point--;
    if (point->text)
        pen_wrap(&pen, point->is_bad ? INK_WARNING : INK_STRONG, point->text);
}

static void draw_replay(App *app, void *context)
{
    Showing *showing = context;
    Rect hints = app->layout.hints, map = {0, 0, hints.width, hints.y - CAPTION_ROWS};
    draw_map(app, showing, map);
    draw_caption(app, showing, (Rect){0, map.height, map.width, CAPTION_ROWS});
    Pen pen = hud_hints(app, "Esc", "close");
    const char *pause = showing->is_paused ? "go on" : "pause";
    pen_hint(&pen, "Space", has_ended(showing) ? "again" : pause);
    pen_hint(&pen, "◄►", "last or next event");
    pen_hint(&pen, app_key(app, COMMAND_ZOOM_IN).text, "zoom in");
    pen_hint(&pen, app_key(app, COMMAND_ZOOM_OUT).text, "zoom out");
}

// Moves by at most so many points, and stops at any words.
static void advance(Showing *showing, int direction, int most)
{
    do
        showing->now = clamp_int(showing->now + direction, 0, showing->lapse.count - 1);
    while (--most > 0 && !showing->lapse.points[showing->now].text);
    showing->is_following = true;
}

static void obey(App *app, Showing *showing, Input input)
{
    int command = app_command(app, input), camera = camera_command(&app->config->keymap, input);
    int direction = (command == COMMAND_EAST || input.key == K_RIGHT) -
                    (command == COMMAND_WEST || input.key == K_LEFT);
    if (input.kind == INPUT_IDLE) {
        advance(showing, 1, showing->stride);
    } else if (direction) {
        advance(showing, direction, showing->lapse.count);
    } else if (input.key == ' ' && has_ended(showing)) {
        showing->now = 0;
        showing->is_paused = false;
    } else if (input.key == ' ') {
        showing->is_paused = !showing->is_paused;
    } else if (camera != NO_COMMAND) {
        Scene scene = scene_now(showing);
        camera_obey(showing->view, &scene, camera, scene.player);
    }
}

static int wait_ms(const Showing *showing)
{
    if (showing->is_paused || has_ended(showing))
        return -1;
    return showing->lapse.points[showing->now].text ? showing->pause_ms : FRAME_MS;
}

static void play(App *app, Showing *showing)
{
    prepare(showing, app->theme);
    showing->view = view_new(app->theme);
    view_set_zoom(showing->view, ZOOM_WORLD);
    showing->is_following = true;
    for (Input input;
         (input = app_wait(app, draw_replay, showing, wait_ms(showing))).key != K_ESCAPE;)
        obey(app, showing, input);
    view_free(showing->view);
    free(showing->seen_from);
    free(showing->built_at);
    free(showing->things);
}

void panel_replay(App *app, const char *path)
{
    Showing showing = {0};
    Problem problem;
    if (!timelapse_read(app->home, path, &showing.lapse, &problem))
        dialog_tell(app, "Replay", problem.detail);
    else if (profile_must_not_see(&app->slot->profile, showing.lapse.seed))
        dialog_tell(app, "Replay", "That is today's daily world: try it yourself first.");
    else
        play(app, &showing);
    timelapse_free(&showing.lapse);
}
