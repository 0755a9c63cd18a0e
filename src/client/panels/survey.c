// What is in view, nearest first and in words. It is also the map's legend.
#include <stdlib.h>
#include <string.h>

#include "client/panels/menu.h"
#include "client/panels/panels.h"
#include "client/play/act.h"
#include "client/play/hud.h"
#include "client/play/journey.h"
#include "core/memory.h"
#include "game/plan/explore.h"
#include "game/rules/describe.h"

enum { WIDTH = 44, KINDS = UINT8_MAX + 1 };

typedef struct {
    Cell at;
    int distance;
    SceneHex shown;
} Sighting;

// The seen hexes on screen, nearest first.
typedef struct {
    Scene scene;
    Sighting *hexes;
    int count;
} Outlook;

static int compare_distance(const void *first, const void *second)
{
    const Sighting *a = first, *b = second;
    if (a->distance != b->distance)
        return a->distance - b->distance;
    return a->at.y != b->at.y ? a->at.y - b->at.y : a->at.x - b->at.x;
}

static Outlook look_out(App *app)
{
    Outlook outlook = {.scene = hud_scene(app)};
    const Game *game = app->game;
    for (int i = 0; i < world_cell_count(&game->world); i++) {
        Cell at = world_cell(&game->world, i);
        ScreenSpot ignored;
        if (!(game->world.hexes[i].flags & HEX_SEEN) ||
            (!view_locate(app->view, &outlook.scene, at, &ignored) &&
             !(game_creature_at(game, at) && game_sees(game, at))))
            continue;
        Sighting sighting = {at, grid_distance(WORLD_GRID, game->at, at),
                             outlook.scene.hex_at(outlook.scene.source, at)};
        APPEND(outlook.hexes, outlook.count, sighting);
    }
    if (outlook.count > 0)
        qsort(outlook.hexes, (size_t)outlook.count, sizeof(Sighting), compare_distance);
    return outlook;
}

// The name may be one of the theme's ids.
static Row *add_sight(Menu *menu, ThemeIcon icon, Cell at, const char *name, const char *state)
{
    Row *row = menu_add(menu, menu->count, "%s%s", name, state);
    for (char *gap; (gap = strchr(row->label, '_'));)
        *gap = ' ';
    row->map_icon = icon;
    row->action = (Action){.aimed = true, .at = at};
    explore_describe_way(menu->app->game->at, at, app_text(menu->app));
    menu_row_note(row, "%s", buffer_text(&menu->app->text));
    return row;
}

static ThemeIcon icon_of(const Menu *menu, ThemeThing thing)
{
    const Outlook *outlook = menu->context;
    return theme_thing_icon(menu->app->theme, thing, outlook->scene.season);
}

static void add_creature(Menu *menu, const Outlook *outlook, Cell at)
{
    const Game *game = menu->app->game;
    for (size_t i = 0; i < outlook->scene.figure_count; i++) {
        const SceneFigure *figure = &outlook->scene.figures[i];
        if (cell_equal(figure->cell, at))
            add_sight(menu, icon_of(menu, figure->thing), at,
                      game->content->species[game_creature_at(game, at)->species].look.name,
                      figure->alarming ? ", hostile"
                      : figure->badge  ? ", tame"
                                       : "");
    }
}

// Every named place is listed, and the nearest of each other kind, spent or not.
static void add_things(Menu *menu, const Outlook *outlook)
{
    const World *world = &menu->app->game->world;
    bool has_kind[KINDS][2] = {{false}}, has_village[WORLD_MAX_VILLAGES] = {false};
    for (int i = 0; i < outlook->count; i++) {
        const Sighting *it = &outlook->hexes[i];
        add_creature(menu, outlook, it->at);
        ThemeThing thing = it->shown.thing;
        if (!thing)
            continue;
        int site = world_site_at(world, it->at), village = world_village_at(world, it->at);
        bool *is_listed =
            village >= 0 ? &has_village[village] : &has_kind[thing][it->shown.is_spent];
        if (site >= 0) {
            add_sight(menu, icon_of(menu, thing), it->at, world->sites[site].name, "");
        } else if (!*is_listed) {
            const char *name = village >= 0 ? world->villages[village].name
                                            : theme_thing_name(menu->app->theme, thing);
            add_sight(menu, icon_of(menu, thing), it->at, name,
                      it->shown.is_spent ? ", none now" : "")
                ->is_off = it->shown.is_spent;
            *is_listed = true;
        }
    }
}

static ThemeIcon mark_icon(const Menu *menu, const char *name)
{
    return icon_of(menu, theme_find_thing(menu->app->theme, name));
}

static void add_steps(Menu *menu, const Outlook *outlook)
{
    static const char *const marks[] = {[STEP_OPEN] = "step_open",
                                        [STEP_ONE_WAY] = "step_one_way",
                                        [STEP_BLOCKED] = "step_blocked"};
    App *app = menu->app;
    const Game *game = app->game;
    Mover mover = game_mover(game);
    for (int edge = 0; edge < HEX_EDGES; edge++) {
        Cell to = grid_neighbour(WORLD_GRID, game->at, edge);
        SceneStep step = outlook->scene.steps[edge];
        const char *way = step == STEP_ONE_WAY ? "a drop, no way back" : "open";
        if (step == STEP_BLOCKED)
            way = move_verdict_text(move_check(&game->world, &mover, game->at, to));
        Row *row = menu_add(menu, menu->count, "%s: %s", describe_direction(game->at, to), way);
        row->map_icon = mark_icon(menu, marks[step]);
        row->action = (Action){.aimed = world_contains(&game->world, to), .at = to};
        menu_row_note(row, "%s", app_key(app, COMMAND_NORTH + edge).text);
    }
}

static bool is_below_cliff(const World *world, Cell at)
{
    Cell around[HEX_EDGES];
    for (int i = world_neighbours(world, at, around); i-- > 0;) {
        const Hex *other = world_hex(world, around[i]);
        if ((other->flags & HEX_SEEN) &&
            other->height - world_hex(world, at)->height > MOVE_MAX_CLIMB)
            return true;
    }
    return false;
}

static void add_ground(Menu *menu, const Outlook *outlook)
{
    const Theme *theme = menu->app->theme;
    SceneSeason season = outlook->scene.season;
    bool has_terrain[KINDS] = {false}, has_cliff = false;
    unsigned paths = 0;
    for (int i = 0; i < outlook->count; i++) {
        const Sighting *it = &outlook->hexes[i];
        ThemeTerrain terrain = it->shown.terrain;
        if (!has_terrain[terrain])
            add_sight(menu, theme_terrain_icon(theme, terrain, season), it->at,
                      theme_terrain_name(theme, terrain), "");
        has_terrain[terrain] = true;
        if (it->shown.paths & ~paths & SCENE_ROAD)
            add_sight(menu, theme_path_icon(theme, false, season), it->at, "road", "");
        if (it->shown.paths & ~paths & SCENE_RIVER)
            add_sight(menu, theme_path_icon(theme, true, season), it->at, "river", "");
        paths |= it->shown.paths;
        if (!has_cliff && is_below_cliff(&menu->app->game->world, it->at)) {
            add_sight(menu, theme_cliff_icon(theme, season), it->at, "cliff, too high", "");
            has_cliff = true;
        }
    }
}

static void fill_survey(Menu *menu)
{
    const Outlook *outlook = menu->context;
    add_things(menu, outlook);
    if (outlook->scene.has_goal)
        add_sight(menu, mark_icon(menu, "goal"), outlook->scene.goal, "your goal", "");
    menu_add_heading(menu, "Your steps");
    add_steps(menu, outlook);
    menu_add_heading(menu, "The ground");
    add_ground(menu, outlook);
}

void panel_survey(App *app)
{
    Outlook outlook = look_out(app);
    Menu menu = {.app = app,
                 .title = "In view",
                 .fill = fill_survey,
                 .context = &outlook,
                 .hints = {{"Enter", "go there"}, {"↑↓", "see the way"}},
                 .searchable = true,
                 .lacks_shortcuts = true,
                 .compact_width = WIDTH,
                 .opener = COMMAND_SURVEY};
    Row row;
    bool goes = menu_choose_place(&menu, &row) && row.action.aimed;
    free(outlook.hexes);
    if (goes)
        journey_travel(app, row.action.at);
}
