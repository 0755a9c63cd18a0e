// The main screen: the map, the pinned goal and the key hints.
#include "client/play/hud.h"

#include <string.h>

#include "client/play/act.h"
#include "client/view/backdrop.h"
#include "core/memory.h"
#include "core/number.h"
#include "game/plan/explore.h"
#include "game/rules/describe.h"

enum { BEDTIME_ENERGY = 60, BEARABLE_DEGREES = 6, LONG_STEP_HOURS = 3, HOURS_COLUMNS = 6 };

Scene hud_scene(App *app)
{
    if (app->plan_stale)
        act_replan(app);
    Scene scene = game_scene(app->scenery, app->game);
    scene.show_grid = app->show_grid;
    const Route *route = &app->plan.route;
    if (app->plan.status == PLAN_READY && route->count > 0) {
        scene.goal = route->steps[route->count - 1];
        scene.has_goal = !cell_equal(scene.goal, app->game->at);
    }
    return scene;
}

static void draw_map(App *app, const Scene *scene)
{
    if (app->following)
        view_follow(app->view, scene, app->game->at);
    app->following = false;
    view_draw(app->view, scene, app->canvas);
    ScreenSpot origin = view_origin(app->view), spot = {0, 0};
    view_locate(app->view, scene, scene->has_cursor ? scene->cursor : app->game->at, &spot);
    app->frame = (Frame){.cursor_x = spot.x,
                         .cursor_y = spot.y,
                         .cursor_visible = scene->has_cursor || app->scheme.mode == COLOURS_NONE,
                         .slid = view_area(app->view),
                         .slid_right = app->shown_origin.x - origin.x,
                         .slid_down = app->shown_origin.y - origin.y};
    app->shown_origin = origin;
}

static Pen bar(App *app, Rect area, Paper paper)
{
    Pen pen = app_pen(app, area);
    pen_clear(&pen, paper);
    return pen_within(&pen, (Rect){1, 0, area.width - 2, 1});
}

typedef struct {
    KeyCommand command;
    const char *label;
} Hint;

// A sleeper lights a fire that has fuel to hand.
static bool would_sleep_cold(const Game *game)
{
    return game_felt_temperature(game) < game->tuning.comfort - BEARABLE_DEGREES &&
           (game->derived.fire || !act_is_possible(game, (Action){.kind = ACTION_STOKE}));
}

static Hint remedy_for(const App *app, Vital vital)
{
    const Game *game = app->game;
    if (vital == VITAL_ENERGY && act_has_free_bed(game))
        return (Hint){COMMAND_SLEEP, "sleep indoors"};
    if (vital == VITAL_ENERGY && plan_leads_home(game))
        return (Hint){COMMAND_SLEEP, "go home to sleep"};
    if (vital == VITAL_ENERGY)
        return (Hint){COMMAND_SLEEP, would_sleep_cold(game) ? "sleep in the cold" : "sleep"};
    if (vital == VITAL_FOOD)
        return (Hint){COMMAND_EAT, act_should_find_food(app) ? "find food" : "eat"};
    if (game_felt_temperature(game) >= game->tuning.comfort)
        return (Hint){COMMAND_REST, "warm up"};
    if (game->derived.fire > 0 && plan_leads_home(game))
        return (Hint){COMMAND_STOKE, "go home"};
    if (plan_sits_out_cold(game))
        return (Hint){COMMAND_REST, "sit it out"};
    if (game->derived.fire > 0)
        return (Hint){COMMAND_STOKE,
                      game_perk(game, PERK_SHELTER) ? "make clothes" : "make a shelter"};
    return (Hint){COMMAND_STOKE, act_is_possible(game, (Action){.kind = ACTION_STOKE})
                                     ? "light the fire"
                                     : "get to a fire"};
}

// Leaving the fire as soon as the shivering stops would bring it straight back.
static bool is_thawing(const Game *game)
{
    return game->derived.fire && act_is_warming_up(game);
}

// Whoever works until they drop ends up asleep by day, and at work in the dark.
static bool is_bedtime(const Game *game)
{
    return game_daylight(game) >= LIGHT_DUSK && game_vital(game, VITAL_ENERGY) < BEDTIME_ENERGY;
}

// A need whose key has found no remedy today gives way, or the highlighted key would lead nowhere.
static Tone urgency_of(const App *app, Vital vital)
{
    bool is_helpless =
        app->helpless_day[vital] == game_day(app->game) &&
        !(vital == VITAL_FOOD && act_is_possible(app->game, (Action){.kind = ACTION_EAT}));
    return is_helpless ? TONE_PLAIN : vital_tone(app->game, vital);
}

// The planner does not look after the player, so the most pressing need goes before the goal.
static void draw_need(App *app, Pen *pen)
{
    const Game *game = app->game;
    Vital worst = VITAL_FOOD;
    for (Vital vital = VITAL_WARMTH; vital < VITAL_COUNT; vital++)
        if ((int)urgency_of(app, vital) > max_int((int)urgency_of(app, worst), TONE_GOOD))
            worst = vital;
    Tone tone = urgency_of(app, worst);
    if (tone < TONE_WARNING && is_thawing(game))
        worst = VITAL_WARMTH;
    else if (tone < TONE_WARNING && is_bedtime(game))
        worst = VITAL_ENERGY;
    else if (tone < TONE_WARNING)
        return;
    Hint remedy = remedy_for(app, worst);
    int price = remedy.command == COMMAND_STOKE ? plan_bed_price(game) : -1;
    pen_capitalised(pen, app_tone_ink(tone), vital_word(game, worst));
    pen_text(pen, app_tone_ink(tone), "! ");
    pen_key_cap(pen, app_key(app, remedy.command).text);
    if (price == 0)
        remedy.label = "go indoors";
    if (price > 0)
        pen_printf(pen, INK_STRONG, "take a bed, %d gold   ", price);
    else
        pen_printf(pen, INK_STRONG, "%s   ", remedy.label);
}

// One key may spend half a day, so a long step says how long: the walk there and the work.
static void draw_hours(App *app, Pen *pen)
{
    if (app->plan.status != PLAN_READY)
        return;
    Check check;
    game_check(app->game, &app->plan.action, &check);
    int walk = app->plan.route.count > 0 ? app->plan.route.cost : 0;
    int work = app->plan.action.kind == ACTION_WORK
                   ? check.minutes * max_int(app->plan.action.count, 1)
                   : 0;
    int hours = (walk + work + MINUTES_PER_HOUR / 2) / MINUTES_PER_HOUR;
    if (hours >= LONG_STEP_HOURS && pen->x + HOURS_COLUMNS <= pen->area.width)
        pen_printf(pen, INK_FAINT, "  %d h", hours);
}

static void draw_goal(App *app)
{
    Pen pen = bar(app, app->layout.goal, PAPER_BAR);
    if (app->game->fate != FATE_ALIVE)
        return;
    draw_need(app, &pen);
    const Look *goal = act_goal_look(app->content, app->game->goal);
    if (goal && app->plan.status == PLAN_DONE && app->game->ambition) {
        pen_text(&pen, INK_TITLE, "Goal met.  ");
        pen_key_cap(&pen, app_key(app, COMMAND_NEXT_STEP).text);
        pen_printf(&pen, INK_STRONG, "Back to %s",
                   app->content->recipes[app->game->ambition].look.name);
        return;
    }
    if (!goal || app->plan.status == PLAN_DONE) {
        pen_text(&pen, INK_TITLE, goal ? "Goal met.  " : "No goal.  ");
        pen_key_cap(&pen, app_key(app, COMMAND_PLANNER).text);
        pen_text(&pen, INK_STRONG, "Choose a way to win, or a thing to get");
        return;
    }
    pen_text(&pen, INK_FAINT, "Goal: ");
    Goal pinned = app->game->goal;
    if (pinned.count > 1)
        pen_printf(&pen, INK_TITLE, "%d %s  ", pinned.count,
                   app->content->items[pinned.item].plural);
    else
        pen_printf(&pen, INK_TITLE, "%s  ", goal->name);
    if (app->plan.status == PLAN_WAITING) {
        pen_key_cap(&pen, app_key(app, COMMAND_NEXT_STEP).text);
        pen_text(&pen, INK_STRONG, "Pass the time  ");
    }
    if (app->plan.status != PLAN_READY && app->plan.status != PLAN_CHOICE) {
        pen_fit(&pen, INK_WARNING, app->plan.obstacle, pen.area.width - pen.x);
        return;
    }
    pen_key_cap(&pen, app_key(app, COMMAND_NEXT_STEP).text);
    Buffer *step = app_text(app);
    if (plan_leads_into_cold(app->game, &app->plan))
        pen_text(&pen, INK_WARNING, "Into the cold: ");
    plan_describe_step(app->game, &app->plan.steps[0], step);
    pen_fit(&pen, INK_STRONG, buffer_text(step), pen.area.width - pen.x);
    draw_hours(app, &pen);
}

// When something is wrong, the goal gives way to what to do about it.
static bool draw_alarm(App *app)
{
    const Creature *threat = app->game->fate == FATE_ALIVE ? game_threat(app->game) : NULL;
    if (!threat && app->game->fate == FATE_ALIVE)
        threat = hud_find_raider(app->game);
    bool unsaved = app->save_problem.kind != PROBLEM_NONE;
    if (!unsaved && !threat)
        return false;
    Pen pen = bar(app, app->layout.goal, PAPER_ALARM);
    if (unsaved) {
        const char *detail = app->save_problem.detail, *reason = strrchr(detail, ':');
        pen_printf(&pen, INK_STRONG, "NOT SAVED:%s. The earlier save is unharmed.",
                   reason ? reason + 1 : detail);
        return true;
    }
    hud_draw_fight(app, &pen, threat);
    return true;
}

Pen hud_hints(App *app, const char *key, const char *label)
{
    Pen pen = bar(app, app->layout.hints, PAPER_BAR);
    int last = pen.area.width - text_columns(key) - 1 - text_columns(label);
    pen.x = last;
    pen_hint(&pen, key, label);
    return pen_within(&pen, (Rect){0, 0, last - 2, 1});
}

void hud_hint_pick(App *app, Pen *hints, Key first_letter)
{
    if (first_letter)
        pen_hint(hints, app_panel_key(app, first_letter).text, "pick the first");
    pen_hint(hints, "↑↓", "pick");
}

static void draw_hints(App *app)
{
    static const KeyCommand compass[] = {COMMAND_NORTH_WEST, COMMAND_NORTH, COMMAND_NORTH_EAST,
                                         COMMAND_SOUTH_WEST, COMMAND_SOUTH, COMMAND_SOUTH_EAST};
    static const Hint trade = {COMMAND_TRADE, "trade"};
    static const Hint hints[] = {
        {COMMAND_HERE, "here"},     {COMMAND_CRAFT, "craft"},     {COMMAND_BUILD, "build"},
        {COMMAND_PACK, "pack"},     {COMMAND_PLANNER, "plan"},    {COMMAND_SURVEY, "legend"},
        {COMMAND_LOOK, "look"},     {COMMAND_EXPLORE, "explore"}, {COMMAND_TRAVEL, "travel"},
        {COMMAND_SKILLS, "skills"}, {COMMAND_MENU, "menu"},
    };
    Pen pen = hud_hints(app, app_key(app, COMMAND_HELP).text, "help");
    Buffer *keys = app_text(app);
    for (size_t i = 0; i < COUNT_OF(compass); i++)
        buffer_append_text(keys, app_key(app, compass[i]).text);
    if (keys->size == COUNT_OF(compass))
        pen_hint(&pen, buffer_text(keys), "walk");
    // Trade takes the place of a hint as long as its own, so that the line does not jump.
    bool can_trade = game_village(app->game) >= 0;
    for (size_t i = 0; i < COUNT_OF(hints); i++) {
        Hint hint = can_trade && hints[i].command == COMMAND_BUILD ? trade : hints[i];
        pen_hint(&pen, app_key(app, hint.command).text, hint.label);
    }
}

void hud_draw(App *app, const Scene *scene)
{
    draw_map(app, scene);
    hud_draw_status(app);
    if (!draw_alarm(app))
        draw_goal(app);
    hud_draw_log(app);
    draw_hints(app);
}

void hud_screen(App *app, __attribute__((unused)) void *unused)
{
    Scene scene = hud_scene(app);
    hud_draw(app, &scene);
}

void hud_backdrop(App *app)
{
    if (app->game) {
        hud_screen(app, NULL);
        return;
    }
    Canvas *canvas = app->canvas, *picture = &app->backdrop;
    if (picture->width != canvas->width || picture->height != canvas->height) {
        canvas_resize(picture, canvas->width, canvas->height);
        app->backdrop_menu = backdrop_draw(app->theme, app->scheme.mode,
                                           terminal_has_console_font(app->terminal), picture);
    }
    memcpy(canvas->cells, picture->cells,
           (size_t)canvas->width * (size_t)canvas->height * sizeof(CanvasCell));
}

void hud_draw_way(App *app, Cell to, const Route *route)
{
    Pen pen = app_pen(app, app->layout.goal);
    pen_clear(&pen, PAPER_BAR);
    Buffer *text = app_text(app);
    explore_describe_way(app->game->at, to, text);
    if (route && route->count > 0) {
        buffer_append_text(text, " · a walk of ");
        describe_minutes(route->cost, text);
    }
    pen_text(&pen, INK_TITLE, " Looking ");
    pen_text(&pen, INK_TEXT, buffer_text(text));
    pen_text(&pen, INK_WARNING, route ? "" : " · no known way");

    pen = app_pen(app, app->layout.log);
    pen_clear(&pen, PAPER_PANEL);
    describe_hex(app->game, to, app_text(app));
    pen.x = 1;
    pen_wrap(&pen, INK_STRONG, buffer_text(text));
}
