// The five skills with their deeds and abilities, and what sets this world apart.
#include <stdio.h>

#include "client/panels/menu.h"
#include "client/panels/panels.h"
#include "client/play/act.h"
#include "game/rules/describe.h"

enum { OFFER_WIDTH = 68 };

// The rows' ids are the omens' places, and then the lacks'.
static void fill_world(Menu *menu)
{
    const Game *game = menu->app->game;
    for (int i = 0; i < game->omen_count; i++) {
        const Omen *omen = &game->content->omens[game->omens[i]];
        Row *row = menu_add(menu, i, "%s", omen->look.name);
        row->icon = &omen->look;
        menu_row_note(row, omen->fails ? "dearth" : omen->harsh ? "harsh" : "kind");
    }
    for (int i = 0; i < game->lack_count; i++) {
        const Item *item =
            &game->content->items[content_prop_item(game->content, game->lacks[i].prop)];
        Row *row = menu_add(menu, WORLD_OMENS + i, "No %s", item->plural ? item->plural : "");
        row->icon = &item->look;
        menu_row_note(row, "lack");
    }
}

static void fill_skills(Menu *menu)
{
    const Game *game = menu->app->game;
    if (menu->tab == SKILL_COUNT) {
        fill_world(menu);
        return;
    }
    for (int level = 1; level <= MAX_LEVEL; level++) {
        const Ability *ability = game_ability(game, menu->tab, level);
        const Ability *pair = game->content->skills[menu->tab].levels[level].abilities;
        Row *row = ability
                       ? menu_add(menu, level, "%s", ability->look.name)
                       : menu_add(menu, level, "%s or %s", pair[0].look.name, pair[1].look.name);
        row->icon = ability ? &ability->look : &pair[0].look;
        row->is_off = game->levels[menu->tab] < level;
        menu_row_note(row, "%s%d", row->is_off ? "" : "√ ", level);
    }
}

static void explain_bonus(App *app, const Look *look, const Bonus *bonus, Pen *pen)
{
    menu_introduce(pen, look);
    describe_bonus(app->content, bonus, app_text(app));
    pen_wrap(pen, INK_COOL, buffer_text(&app->text));
}

static void write_deeds(App *app, SkillId skill, int level, Pen *pen)
{
    const Deed *deeds = app->content->skills[skill].levels[level].deeds;
    int done = app->game->deeds[skill][level];
    Buffer *text = app_text(app);
    if (done)
        buffer_printf(text, "The deed for level %d is done: %s.", level, deeds[done - 1].text);
    else
        buffer_printf(text, "Level %d takes a deed: %s, %s, or %s.", level, deeds[0].text,
                      deeds[1].text, deeds[2].text);
    pen_wrap(pen, done ? INK_FAINT : INK_KEY, buffer_text(text));
}

static void write_progress(App *app, SkillId skill, Pen *pen)
{
    const Game *game = app->game;
    const Look *look = &game->content->skills[skill].look;
    int level = game->levels[skill], cost = game_level_cost(game, level);
    app_pen_look(pen, look);
    pen_printf(pen, INK_STRONG, "%s %d", look->name, level);
    pen_newline(pen);
    if (cost) {
        pen_meter(pen, INK_GOOD, game->xp[skill], cost, pen->area.width / 3);
        pen_printf(pen, INK_FAINT, " %d of %d to level %d", game->xp[skill], cost, level + 1);
        pen_newline(pen);
    } else if (level < MAX_LEVEL) {
        write_deeds(app, skill, level + 1, pen);
    }
}

static void list_recipe(const Recipe *recipe, const char **gap, Pen *pen)
{
    pen_text(pen, INK_FAINT, *gap);
    pen_flow(pen, INK_FAINT, recipe->look.name);
    *gap = ", ";
}

static void explain_lack(App *app, const WorldLack *lack, Pen *pen)
{
    const Game *game = app->game;
    ItemId item = content_prop_item(app->content, lack->prop);
    bool is_far = world_hex(&game->world, lack->at)->flags & HEX_FAR_BANK;
    menu_introduce(pen, &app->content->items[item].look);
    buffer_printf(
        app_text(app), "The nearest is %d hexes %s, %s. Villages ask dear for it, and pay well.",
        grid_distance(WORLD_GRID, game->at, lack->at), describe_direction(game->at, lack->at),
        is_far ? "over the water: that takes a boat, a bridge or ice" : "up a ladder");
    pen_wrap(pen, INK_TEXT, buffer_text(&app->text));
    const char *gap = "Other ways: ";
    for (int id = 1; id < app->content->recipe_count; id++) {
        const Recipe *recipe = &app->content->recipes[id];
        if (recipe->ground.prop != lack->prop && amounts_count(&recipe->outputs, item) &&
            game_recipe_is_known(game, (RecipeId)id))
            list_recipe(recipe, &gap, pen);
    }
}

static void explain_level(App *app, SkillId skill, int level, Pen *pen)
{
    const Ability *chosen = game_ability(app->game, skill, level);
    write_progress(app, skill, pen);
    if (level_takes_deed(level) && level > app->game->levels[skill] + 1)
        write_deeds(app, skill, level, pen);
    pen_newline(pen);
    for (int i = 0; i < (chosen ? 1 : 2); i++) {
        const Ability *ability =
            chosen ? chosen : &app->content->skills[skill].levels[level].abilities[i];
        explain_bonus(app, &ability->look, &ability->bonus, pen);
        pen_newline(pen);
    }
    pen_heading(pen, "This level opens");
    const char *gap = "";
    for (int id = 1; id < app->content->recipe_count; id++) {
        const Recipe *recipe = &app->content->recipes[id];
        if (recipe->skill == skill && recipe->level == level &&
            game_recipe_is_known(app->game, (RecipeId)id))
            list_recipe(recipe, &gap, pen);
    }
}

static void explain_skill(const Menu *menu, const Row *row, Pen *pen)
{
    App *app = menu->app;
    if (menu->tab < SKILL_COUNT)
        explain_level(app, menu->tab, row->id, pen);
    else if (row->id < WORLD_OMENS)
        explain_bonus(app, row->icon, &app->content->omens[app->game->omens[row->id]].bonus, pen);
    else
        explain_lack(app, &app->game->lacks[row->id - WORLD_OMENS], pen);
}

static void fill_offer(Menu *menu)
{
    const Ability *const *offer = menu->context;
    for (int i = 0; i < 2; i++) {
        Row *row = menu_add(menu, i + 1, "%s", offer[i]->look.name);
        row->icon = &offer[i]->look;
        describe_bonus(menu->app->content, &offer[i]->bonus, app_text(menu->app));
        menu_row_note(row, "%s", buffer_text(&menu->app->text));
    }
}

static void explain_offer(const Menu *menu, const Row *row, Pen *pen)
{
    (void)menu;
    pen_flow(pen, INK_TEXT, row->icon->text);
    pen->x++;
    pen_flow(pen, INK_COOL, row->note); // which a narrow row cuts short
}

static void name_offer(const Content *content, const Ability *first, char *title, size_t size)
{
    for (const Skill *skill = content->skills; skill < content->skills + SKILL_COUNT; skill++)
        for (int level = 1; level <= MAX_LEVEL; level++)
            if (skill->levels[level].abilities == first)
                snprintf(title, size, "%s %d. Choose one, for good", skill->look.name, level);
}

void panel_offer_abilities(App *app)
{
    const Ability *offer[2];
    while (app->game->fate == FATE_ALIVE && game_ability_offer(app->game, offer)) {
        char title[MENU_TEXT_SIZE] = "";
        name_offer(app->content, offer[0], title, sizeof title);
        Menu menu = {.app = app,
                     .title = title,
                     .fill = fill_offer,
                     .explain = explain_offer,
                     .context = (void *)offer,
                     .hints = {{"Enter", "choose"}},
                     .is_guarded = true,
                     .compact_width = OFFER_WIDTH};
        Row row;
        if (!menu_choose(&menu, &row)) {
            app_notice(app, "The choice will keep: %s brings it back.",
                       app_key(app, COMMAND_SKILLS).text);
            return;
        }
        act_do(app, (Action){.kind = ACTION_LEARN, .count = row.id});
    }
}

void panel_skills(App *app)
{
    panel_offer_abilities(app);
    Menu menu = {.app = app,
                 .title = "Skills",
                 .fill = fill_skills,
                 .explain = explain_skill,
                 .opener = COMMAND_SKILLS};
    for (int skill = 0; skill < SKILL_COUNT; skill++)
        menu.tabs[skill] = app->content->skills[skill].look.name;
    menu.tabs[SKILL_COUNT] = "World";
    Row row;
    menu_choose(&menu, &row);
}
