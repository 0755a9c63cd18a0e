// The status panel beside the map.
#include "client/play/hud.h"

#include <stdio.h>

#include "core/memory.h"
#include "core/number.h"
#include "game/plan/winter.h"
#include "game/rules/describe.h"
#include "game/rules/winter.h"

enum {
    WINTER_WARNING_DAYS = 7,
    LABEL_COLUMNS = 7,
    WORD_COLUMNS = 10,
    HERE_LINES = 2,
    DAMP_SHARE = 5
};

static void draw_time(const Game *game, Pen *pen)
{
    static const char *const parts[] = {"dawn", "day", "dusk", "night"};
    pen_printf(pen, INK_TITLE, "Day %d ", game_day(game));
    pen_capitalised(pen, INK_TEXT, season_names[game_season(game)]);
    char text[32];
    int hour = game_minute_of_day(game) / MINUTES_PER_HOUR;
    snprintf(text, sizeof text, "%d %s", (hour + 11) % 12 + 1, hour < 12 ? "am" : "pm");
    pen_right(pen, INK_STRONG, text); // the player's own colour, which a step needs anyway
    pen_newline(pen);

    const Content *content = game->content;
    pen_capitalised(pen, INK_TEXT, content->weathers[game->weather].look.name);
    if (game_daylight(game) != LIGHT_DAY)
        pen_printf(pen, INK_COOL, " %s", parts[game_daylight(game)]);
    snprintf(text, sizeof text, " %d°C", game_air_temperature(game));
    pen_right(pen, INK_TEXT, text);
    pen_newline(pen);
    int felt = game_felt_temperature(game);
    pen_printf(pen, felt < game->tuning.comfort ? INK_COOL : INK_FAINT, "Feels %d°C", felt);
    if (game->wet >= VITAL_MAX / DAMP_SHARE)
        pen_right(pen, game_is_soaked(game) ? INK_WARNING : INK_COOL,
                  game_is_soaked(game) ? "soaked" : "wet");
    pen_newline(pen);
    const Weather *forecast = game_forecast(game);
    if (forecast) {
        pen_printf(pen, forecast->warning ? INK_WARNING : INK_FAINT, "Tomorrow %s",
                   forecast->look.name);
        pen_newline(pen);
    }

    int days = game_days_to_winter(game);
    if (game->free_mode)
        pen_text(pen, INK_WARNING, "FREE MODE");
    else if (days > 0)
        pen_printf(pen, days <= WINTER_WARNING_DAYS ? INK_WARNING : INK_FAINT, "Winter in %d day%s",
                   days, days == 1 ? "" : "s");
    else
        pen_printf(pen, INK_COOL, "Spring on day %d",
                   (game_winters(game) + 1) * SEASON_COUNT * game->tuning.season_days + 1);
    pen_newline(pen);
}

static void draw_vitals(const Game *game, Pen *pen)
{
    for (int vital = 0; vital < VITAL_COUNT; vital++) {
        Tone tone = vital_tone(game, vital);
        bool urgent = tone >= TONE_WARNING;
        pen_text(pen, INK_TEXT, vital_names[vital]);
        pen->x = LABEL_COLUMNS;
        pen_meter(pen, urgent ? app_tone_ink(tone) : INK_GOOD, game_vital(game, vital), 100,
                  pen->area.width - LABEL_COLUMNS - WORD_COLUMNS + 1);
        pen->x++;
        // Blows and their odds are told in points, so in a fight health is too.
        Ink ink = urgent ? app_tone_ink(tone) : INK_FAINT;
        if (vital == VITAL_HEALTH && game_threat(game))
            pen_printf(pen, urgent ? ink : INK_STRONG, "%d", game_vital(game, vital));
        else
            pen_fit(pen, ink, vital_word(game, vital), pen->area.width - pen->x);
        pen_newline(pen);
    }
    int load = (game_load_carried(game) + WEIGHT_UNIT - 1) / WEIGHT_UNIT;
    int limit = game_load_limit(game) / WEIGHT_UNIT;
    pen_text(pen, INK_TEXT, "Load");
    pen->x = LABEL_COLUMNS;
    pen_printf(pen, load >= limit ? INK_WARNING : INK_FAINT, "%d/%d", load, limit);
    char gold[32];
    snprintf(gold, sizeof gold, "%d gold", game->gold);
    pen_right(pen, INK_TITLE, gold);
    pen_newline(pen);
}

static void begin_section(Pen *pen, const char *heading)
{
    pen->y += pen->area.height >= 24;
    pen_heading(pen, heading);
}

// From the bottom up, so that their coming and going shifts nothing. Returns the rows taken.
static int draw_creatures(const Game *game, Pen pen)
{
    static const char *const moods[MOOD_COUNT] = {"",         "fleeing", "hostile",
                                                  "striking", "tame",    "raiding"};
    static const Mood order[] = {MOOD_POISED,  MOOD_HOSTILE, MOOD_RAIDING,
                                 MOOD_FLEEING, MOOD_CALM,    MOOD_TAME};
    int shown = 0;
    for (size_t rank = 0; rank < COUNT_OF(order); rank++) {
        Mood mood = order[rank];
        for (int i = 0; i < game->creature_count && shown < pen.area.height / 6; i++) {
            const Creature *creature = &game->creatures[i];
            if (creature->mood != mood || !game_sees(game, creature->at))
                continue;
            const Species *species = &game->content->species[creature->species];
            pen_at(&pen, 0, pen.area.height - ++shown);
            app_pen_look(&pen, &species->look);
            pen_capitalised(&pen, INK_TEXT, species->look.name);
            if (creature->health < species->health)
                pen_printf(&pen, INK_FAINT, " %d/%d", creature->health, species->health);
            bool is_danger = mood >= MOOD_HOSTILE && mood != MOOD_TAME;
            pen_right(&pen, is_danger ? INK_DANGER : INK_FAINT,
                      creature->dazed ? "reeling" : moods[mood]);
        }
    }
    if (shown > 0) {
        pen_at(&pen, 0, pen.area.height - ++shown);
        pen_heading(&pen, "In sight");
    }
    return shown;
}

static void write_stock(Pen *pen, const char *name, int held, int wanted, const char *unit)
{
    pen_printf(pen, held < wanted ? INK_WARNING : INK_GOOD, "%s %d of %d %s", name, held, wanted,
               unit);
    pen_newline(pen);
}

void hud_write_winter_stock(const Game *game, Pen *pen)
{
    WinterStock stock = winter_stock(game);
    int daily = max_int(game->tuning.hunger_per_day, 1);
    write_stock(pen, "Stores:", stock.food / daily, stock.food_wanted / daily, "days");
    write_stock(pen, "Fuel:", stock.fuel_hours, stock.fuel_wanted, "hours");
    bool is_housed = stock.has_fire && stock.has_walls;
    pen_wrap(pen, is_housed ? INK_GOOD : INK_WARNING,
             is_housed ? "Walls, with a fire" : "No walls with a fire");
    if (stock.raiders) {
        pen_printf(pen, INK_WARNING, "Wolves unfenced: %d", stock.raiders);
        pen_newline(pen);
    }
}

// With nothing to do for the goal, or winter itself for one, what matters is the winter's stock.
static bool shows_winter_stock(const App *app)
{
    return app->game->goal.is_winter ||
           (app->plan.status == PLAN_WAITING && game_winters(app->game) == 0);
}

static void draw_goal_steps(App *app, Pen *pen)
{
    if (shows_winter_stock(app)) {
        begin_section(pen, "For winter");
        hud_write_winter_stock(app->game, pen);
    }
    if (app->plan.status == PLAN_DONE || pen->y + 2 > pen->area.height)
        return;
    begin_section(pen, "Goal");
    const char *lesson = game_lesson_text(app->game);
    if (lesson || app->plan.obstacle[0])
        pen_wrap(pen, INK_TEXT, app->plan.obstacle[0] ? app->plan.obstacle : lesson);
    for (int i = 0; i < app->plan.step_count; i++) {
        plan_describe_step(app->game, &app->plan.steps[i], app_text(app));
        const char *step = buffer_text(&app->text);
        if (pen->y + text_lines(step, pen->area.width - 2) > pen->area.height)
            break;
        pen_text(pen, i == 0 ? INK_KEY : INK_RULE, i == 0 ? "► " : "· ");
        pen_wrap(pen, INK_FAINT, step);
        // What follows assumes an answer, and would seem to recommend it.
        if (app->plan.steps[i].kind == STEP_CHOOSE)
            break;
    }
}

static void draw_here(App *app, Pen *pen)
{
    begin_section(pen, "Here");
    describe_hex(app->game, app->game->at, app_text(app));
    Pen lines = pen_within(pen, (Rect){0, pen->y, pen->area.width, HERE_LINES});
    pen_wrap(&lines, INK_TEXT, buffer_text(&app->text));
    pen->y += HERE_LINES - 1; // the second line is mostly the gap before the next section
}

static void draw_skills(const Game *game, Pen *pen)
{
    begin_section(pen, "Skills");
    for (int skill = 0; skill < SKILL_COUNT; skill++) {
        const Look *look = &game->content->skills[skill].look;
        app_pen_look(pen, look);
        pen_text(pen, INK_TEXT, look->name);
        pen->x = pen->area.width - MAX_LEVEL;
        pen_meter(pen, INK_COOL, game->levels[skill], MAX_LEVEL, MAX_LEVEL);
        pen_newline(pen);
    }
}

void hud_draw_status(App *app)
{
    Rect area = app->layout.status;
    Pen pen = app_pen(app, area);
    pen_clear(&pen, PAPER_PANEL);
    for (; app->scheme.mode == COLOURS_NONE && pen.y < area.height; pen_newline(&pen))
        pen_text(&pen, INK_RULE, "│");
    int margin = app->scheme.mode == COLOURS_NONE ? 2 : 1;
    pen = pen_within(&pen, (Rect){margin, 0, area.width - 2, area.height});
    draw_time(app->game, &pen);
    pen.y += area.height >= 24;
    draw_vitals(app->game, &pen);
    if (area.height >= 30)
        draw_skills(app->game, &pen);
    if (area.height >= 24)
        draw_here(app, &pen);
    Pen rest = pen;
    rest.area.height -= draw_creatures(app->game, pen);
    draw_goal_steps(app, &rest);
}
