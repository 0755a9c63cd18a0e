// A list of places beside the map, which shows the way to the selected one.
#include "client/panels/menu.h"
#include "client/play/act.h"
#include "client/play/hud.h"
#include "core/memory.h"
#include "core/number.h"
#include "game/plan/explore.h"

enum { LEAST_MAP_WIDTH = 24 };

static bool shows_both(const View *view, const Scene *scene, Cell a, Cell b)
{
    ScreenSpot ignored;
    return view_locate(view, scene, a, &ignored) && view_locate(view, scene, b, &ignored);
}

// The camera stays on the player if it can, and draws back only if it must.
static void frame_the_way(const Menu *menu, const Scene *scene, Cell to)
{
    View *view = menu->app->view;
    Cell from = scene->player, midway = {(from.x + to.x) / 2, (from.y + to.y) / 2};
    const struct {
        Zoom zoom;
        Cell centre;
    } shots[] = {
        {menu->own_zoom, from}, {menu->own_zoom, midway}, {ZOOM_WORLD, midway}, {ZOOM_WORLD, to}};
    for (size_t i = 0; i < COUNT_OF(shots); i++) {
        view_set_zoom(view, shots[i].zoom);
        view_centre(view, scene, shots[i].centre);
        if (shows_both(view, scene, from, to))
            return;
    }
}

Pen menu_draw_beside_map(Menu *menu)
{
    App *app = menu->app;
    Rect screen = {0, 0, app->layout.hints.width, app->layout.map.height};
    int width = min_int(menu->compact_width, screen.width - LEAST_MAP_WIDTH);
    view_set_area(app->view, (Rect){0, 0, screen.width - width, screen.height});
    const Action *place =
        menu->count > 0 && !menu_awaits_pick(menu) ? &menu->rows[menu->selected].action : NULL;
    Cell to = place && place->aimed ? place->at : app->game->at;
    Route route = {0};
    bool is_reachable = explore_route_to(app->game, to, &route);
    Scene scene = hud_scene(app);
    scene.has_goal = false;
    scene.has_cursor = place && place->aimed;
    scene.cursor = to;
    scene.route = route.steps;
    scene.route_length = (size_t)route.count;
    frame_the_way(menu, &scene, to);
    app->following = false;
    hud_draw(app, &scene);
    if (scene.has_cursor)
        hud_draw_way(app, to, is_reachable ? &route : NULL);
    route_free(&route);
    Pen pen = app_pen(app, (Rect){screen.width - width, 0, width, screen.height});
    return pen_box(&pen, menu->title);
}

bool menu_choose_place(Menu *menu, Row *chosen)
{
    App *app = menu->app;
    menu->is_beside_map = true;
    menu->own_zoom = view_zoom(app->view);
    bool has_chosen = menu_choose(menu, chosen);
    view_set_zoom(app->view, menu->own_zoom);
    view_set_area(app->view, app->layout.map);
    act_centre(app);
    return has_chosen;
}
