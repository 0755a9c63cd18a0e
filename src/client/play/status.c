// The status panel beside the map.
#include "client/play/hud.h"

#include <ctype.h>
#include <stdio.h>

#include "core/number.h"
#include "game/rules/describe.h"

enum { WINTER_WARNING_DAYS = 7, LABEL_COLUMNS = 7, WORD_COLUMNS = 10 };

static void write_capitalised(Pen *pen, Ink ink, const char *text)
{
    pen_printf(pen, ink, "%c%s", toupper((unsigned char)text[0]), text[0] ? text + 1 : "");
}

static void draw_time(const Game *game, Pen *pen)
{
    static const char *const parts[] = {"dawn", "day", "dusk", "night"};
    pen_printf(pen, INK_TITLE, "Day %d ", game_day(game));
    write_capitalised(pen, INK_TEXT, season_names[game_season(game)]);
    char text[32];
    int hour = game_minute_of_day(game) / MINUTES_PER_HOUR;
    snprintf(text, sizeof text, "%d %s", (hour + 11) % 12 + 1, hour < 12 ? "am" : "pm");
    pen_right(pen, INK_TEXT, text);
    pen_newline(pen);

    const Content *content = game->content;
    write_capitalised(pen, INK_TEXT, content->weathers[game->weather].look.name);
    if (game_daylight(game) != LIGHT_DAY)
        pen_printf(pen, INK_COOL, " %s", parts[game_daylight(game)]);
    int felt = game_felt_temperature(game);
    snprintf(text, sizeof text, " %d°C", felt);
    pen_right(pen, felt < content->balance.comfort ? INK_COOL : INK_TEXT, text);
    pen_newline(pen);
    if (game_perk(game, PERK_FORECAST)) {
        pen_printf(pen, INK_FAINT, "Tomorrow %s", content->weathers[game->next_weather].look.name);
        pen_newline(pen);
    }

    int days = game_days_to_winter(game);
    if (game->free_mode)
        pen_text(pen, INK_WARNING, "FREE MODE");
    else if (days > 0)
        pen_printf(pen, days <= WINTER_WARNING_DAYS ? INK_WARNING : INK_FAINT, "Winter in %d day%s",
                   days, days == 1 ? "" : "s");
    pen_newline(pen);
}

static void draw_vitals(const Game *game, Pen *pen)
{
    for (int vital = 0; vital < VITAL_COUNT; vital++) {
        Tone tone = vital_tone(game, vital);
        bool urgent = tone >= TONE_WARNING;
        pen_text(pen, INK_TEXT, vital_names[vital]);
        pen->x = LABEL_COLUMNS;
        pen_meter(pen, urgent ? tone_ink(tone) : INK_GOOD, game_vital(game, vital), 100,
                  pen->area.width - LABEL_COLUMNS - WORD_COLUMNS + 1);
        pen->x++;
        pen_fit(pen, urgent ? tone_ink(tone) : INK_FAINT, vital_word(game, vital),
                pen->area.width - pen->x);
        pen_newline(pen);
    }
    bool full = game_slots_used(game) >= game_slots(game);
    pen_text(pen, INK_TEXT, "Pack");
    pen->x = LABEL_COLUMNS;
    pen_printf(pen, full ? INK_WARNING : INK_FAINT, "%d/%d", game_slots_used(game),
               game_slots(game));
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

static void draw_creatures(const Game *game, Pen *pen)
{
    static const char *const moods[MOOD_COUNT] = {"", "fleeing", "hostile", "striking", "tame"};
    int shown = 0;
    for (int i = 0; i < game->creature_count && shown < pen->area.height / 6; i++) {
        const Creature *creature = &game->creatures[i];
        if (creature->mood == MOOD_TAME || !game_sees(game, creature->at))
            continue;
        if (shown++ == 0)
            begin_section(pen, "In sight");
        bool hostile = creature->mood == MOOD_HOSTILE || creature->mood == MOOD_POISED;
        const Look *look = &game->content->species[creature->species].look;
        pen_look(pen, look);
        write_capitalised(pen, INK_TEXT, look->name);
        pen_right(pen, hostile ? INK_DANGER : INK_FAINT, moods[creature->mood]);
        pen_newline(pen);
    }
}

static void draw_goal_steps(App *app, Pen *pen)
{
    const char *lesson = game_lesson_text(app->game);
    if (app->plan.status == PLAN_DONE)
        return;
    begin_section(pen, "Goal");
    if (lesson)
        pen_wrap(pen, INK_TEXT, lesson);
    pen->y += lesson != NULL;
    for (int i = 0; i < app->plan.step_count && pen->y < pen->area.height; i++) {
        Buffer *step = app_text(app);
        plan_describe_step(app->game, &app->plan, i, step);
        pen_text(pen, i == 0 ? INK_KEY : INK_RULE, i == 0 ? "► " : "· ");
        pen_fit(pen, i == 0 ? INK_TEXT : INK_FAINT, buffer_text(step), pen->area.width - pen->x);
        pen_newline(pen);
    }
}

static void draw_skills(const Game *game, Pen *pen)
{
    begin_section(pen, "Skills");
    for (int skill = 0; skill < SKILL_COUNT; skill++) {
        const Look *look = &game->content->skills[skill].look;
        pen_look(pen, look);
        pen_text(pen, INK_TEXT, look->name);
        pen->x = pen->area.width - MAX_LEVEL;
        pen_meter(pen, INK_COOL, game->levels[skill], MAX_LEVEL, MAX_LEVEL);
        pen_newline(pen);
    }
}

void status_draw(App *app)
{
    Rect area = app->layout.status;
    Pen pen = app_pen(app, area);
    pen_clear(&pen, PAPER_PANEL);
    for (; app->scheme.mode == COLOURS_NONE && pen.y < area.height; pen_newline(&pen))
        pen_text(&pen, INK_RULE, "│");
    pen = pen_within(&pen, (Rect){1, 0, area.width - 2, area.height});
    draw_time(app->game, &pen);
    pen.y += area.height >= 24;
    draw_vitals(app->game, &pen);
    if (area.height >= 30)
        draw_skills(app->game, &pen);
    draw_creatures(app->game, &pen);
    draw_goal_steps(app, &pen);
}
