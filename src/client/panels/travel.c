// Where one can go from here, with the way and its hours.
#include "client/panels/menu.h"
#include "client/panels/panels.h"
#include "client/play/act.h"
#include "client/play/hud.h"
#include "client/play/journey.h"
#include "client/play/look.h"
#include "game/plan/explore.h"
#include "game/rules/describe.h"
#include "game/rules/story.h"

enum { WIDTH = 42, ANYWHERE = -1 };

// What the map shows for it: the thing that a harvest is taken from, or what stands at a place.
static ThemeThing thing_for(App *app, const Scene *scene, const Destination *place)
{
    if (!place->look)
        return scene->hex_at(scene->source, place->at).thing;
    for (int id = 1; id < app->content->recipe_count; id++) {
        const Recipe *recipe = &app->content->recipes[id];
        if (&recipe->look == place->look && recipe->ground.prop)
            return theme_find_thing(app->theme, prop_names[recipe->ground.prop]);
    }
    return 0;
}

static void add_destination(Menu *menu, const Scene *scene, const Destination *place, int id)
{
    App *app = menu->app;
    Row *row = menu_add(menu, id, "%s", place->label);
    ThemeThing thing = thing_for(app, scene, place);
    row->icon = place->look;
    if (thing)
        row->map_icon = theme_thing_icon(app->theme, thing, scene->season);
    row->action = (Action){.aimed = true, .at = place->at};
    describe_minutes(place->minutes, app_text(app));
    menu_row_note(row, "%s", buffer_text(&app->text));
}

static bool is_harvest(const Game *game, const Destination *place)
{
    ItemId building = world_hex(&game->world, place->at)->building;
    return place->look && place->look != &game->content->items[building].look;
}

// Named places and the player's own buildings come before resources.
static void fill_destinations(Menu *menu)
{
    const Game *game = menu->app->game;
    Scene scene = hud_scene(menu->app);
    menu_add(menu, ANYWHERE, "A hex on the map…");
    Destination places[MAX_DESTINATIONS];
    int count = explore_destinations(game, places);
    for (int harvests = 0; harvests <= 1; harvests++)
        for (int i = 0; i < count; i++)
            if (is_harvest(game, &places[i]) == harvests && !cell_equal(places[i].at, game->at))
                add_destination(menu, &scene, &places[i], i);
}

// What is known of a village or of a tale, for choosing where to go.
static void explain_destination(const Menu *menu, const Row *row, Pen *pen)
{
    const Game *game = menu->app->game;
    if (row->id == ANYWHERE || row->icon)
        return;
    int village = game_village_houses_near(game, row->action.at);
    int site = world_site_at(&game->world, row->action.at);
    const Tale *tale = site >= 0 && game->site_visited[site] ? game_tale_of(game, site) : NULL;
    Buffer *text = app_text(menu->app);
    if (village >= 0 && game->markets[village].visited)
        describe_village(game, village, text);
    else if (tale && !game->tales[site].decision)
        buffer_append_text(text, "There is still a choice to make there.");
    pen_wrap(pen, INK_TEXT, buffer_text(text));
}

void panel_travel(App *app)
{
    Menu menu = {.app = app,
                 .title = "Travel to",
                 .fill = fill_destinations,
                 .explain = explain_destination,
                 .hints = {{"Enter", "go"}, {"↑↓", "see the way"}},
                 .searchable = true,
                 .compact_width = WIDTH,
                 .opener = COMMAND_TRAVEL};
    Row row;
    if (!menu_choose_place(&menu, &row))
        return;
    if (row.id == ANYWHERE)
        look_and_travel(app, app->game->at);
    else
        journey_travel(app, row.action.at);
}
