// The five skills with their abilities, and the world's omens.
#include "client/panels/menu.h"
#include "client/panels/panels.h"
#include "game/rules/describe.h"

static void fill_skills(Menu *menu)
{
    const Game *game = menu->app->game;
    if (menu->tab == SKILL_COUNT) {
        for (int i = 0; i < WORLD_OMENS; i++) {
            const Omen *omen = &game->content->omens[game->omens[i]];
            Row *row = menu_add(menu, game->omens[i], "%s", omen->look.name);
            row->icon = &omen->look;
            row_note(row, omen->harsh ? "harsh" : "kind");
        }
        return;
    }
    for (int level = 1; level <= MAX_LEVEL; level++) {
        const Look *look = &game->content->skills[menu->tab].abilities[level - 1].look;
        Row *row = menu_add(menu, level, "%s", look->name);
        row->icon = look;
        row->is_off = game->levels[menu->tab] < level;
        row_note(row, "%s%d", row->is_off ? "" : "√ ", level);
    }
}

static void explain_bonus(App *app, const Look *look, const Bonus *bonus, Pen *pen)
{
    menu_introduce(pen, look);
    describe_bonus(app->content, bonus, app_text(app));
    pen_wrap(pen, INK_COOL, buffer_text(&app->text));
    pen_newline(pen);
}

static void write_progress(const Game *game, SkillId skill, Pen *pen)
{
    const Look *look = &game->content->skills[skill].look;
    int level = game->levels[skill];
    pen_look(pen, look);
    pen_printf(pen, INK_STRONG, "%s %d", look->name, level);
    pen_newline(pen);
    if (level < MAX_LEVEL) {
        pen_meter(pen, INK_GOOD, game->xp[skill], level_cost(level), pen->area.width / 3);
        pen_printf(pen, INK_FAINT, " %d of %d to level %d", game->xp[skill], level_cost(level),
                   level + 1);
    }
    pen_at(pen, 0, pen->y + 2);
}

static void explain_skill(const Menu *menu, const Row *row, Pen *pen)
{
    const Content *content = menu->app->content;
    if (menu->tab == SKILL_COUNT) {
        explain_bonus(menu->app, row->icon, &content->omens[row->id].bonus, pen);
        return;
    }
    write_progress(menu->app->game, menu->tab, pen);
    explain_bonus(menu->app, row->icon, &content->skills[menu->tab].abilities[row->id - 1].bonus,
                  pen);
    pen_heading(pen, "This level opens");
    const char *gap = "";
    for (int id = 1; id < content->recipe_count; id++) {
        const Recipe *recipe = &content->recipes[id];
        if ((int)recipe->skill != menu->tab || recipe->level != row->id)
            continue;
        pen_text(pen, INK_FAINT, gap);
        pen_flow(pen, INK_FAINT, recipe->look.name);
        gap = ", ";
    }
}

void panel_skills(App *app)
{
    Menu menu = {.app = app,
                 .title = "Skills",
                 .fill = fill_skills,
                 .explain = explain_skill,
                 .opener = COMMAND_SKILLS};
    for (int skill = 0; skill < SKILL_COUNT; skill++)
        menu.tabs[skill] = app->content->skills[skill].look.name;
    menu.tabs[SKILL_COUNT] = "Omens";
    Row row;
    menu_choose(&menu, &row);
}
