// Crafting and building.
#include "client/panels/items.h"
#include "client/panels/panels.h"
#include "client/play/act.h"
#include "client/play/look.h"
#include "core/number.h"
#include "game/rules/describe.h"

typedef enum { READY, LACKING, UNSKILLED, SECRET, READINESS_COUNT } Readiness;

static Readiness readiness(const Game *game, RecipeId id)
{
    Check check;
    if (game_check(game, &(Action){.kind = ACTION_WORK, .recipe = id}, &check))
        return READY;
    if (!game_recipe_is_known(game, id))
        return game_recipe_in_world(game, id) ? SECRET : READINESS_COUNT;
    const Recipe *recipe = &game->content->recipes[id];
    return game->tuning.free_needs || game->levels[recipe->skill] >= recipe->level ? LACKING
                                                                                   : UNSKILLED;
}

static bool is_listed(const Menu *menu, const Recipe *recipe)
{
    bool in_tab = menu->tab == 0 || menu->search[0] || (int)recipe->skill == menu->tab - 1;
    return in_tab && recipe->kind != RECIPE_GATHER &&
           (recipe->kind == RECIPE_BUILD) == (menu->opener == COMMAND_BUILD);
}

static void add_recipe(Menu *menu, RecipeId id, Readiness state)
{
    const Game *game = menu->app->game;
    const Recipe *recipe = &game->content->recipes[id];
    Row *row = menu_add(menu, id, "%s", recipe->look.name);
    row->icon = &recipe->look;
    row->is_off = state != READY;
    row->action = (Action){.kind = ACTION_WORK, .recipe = id};
    if (state == READY && recipe->kind == RECIPE_CRAFT)
        row->limit = game_batch_limit(game, id);
    if (state == UNSKILLED)
        menu_row_note(row, "L%d", recipe->level);
    else if (state == READY && !game->first_day[id])
        menu_row_note(row, "new");
    else if (row->limit > 1)
        menu_row_note(row, "×%d", row->limit);
}

static void fill_recipes(Menu *menu)
{
    static const char *const headings[READINESS_COUNT] = {
        "Ready", "Something lacking", "Beyond your skill", "Still to be learnt"};
    const Content *content = menu->app->content;
    Readiness states[MAX_RECIPES];
    for (int id = 1; id < content->recipe_count; id++)
        states[id] = is_listed(menu, &content->recipes[id]) ? readiness(menu->app->game, id)
                                                            : READINESS_COUNT;
    for (int state = 0; state < READINESS_COUNT; state++) {
        menu_add_heading(menu, headings[state]);
        for (int level = 0; level <= MAX_LEVEL; level++)
            for (int id = 1; id < content->recipe_count; id++)
                if (states[id] == (Readiness)state && content->recipes[id].level == level)
                    add_recipe(menu, id, state);
    }
}

static bool has_reason(const Check *check, ReasonKind kind, int index)
{
    for (int i = 0; i < check->count; i++)
        if (check->reasons[i].kind == kind && (index < 0 || check->reasons[i].index == index))
            return true;
    return false;
}

// Writes app->text as a line of the checklist.
static void write_condition(App *app, Pen *pen, bool met)
{
    pen_text(pen, met ? INK_GOOD : INK_DANGER, met ? "√ " : "× ");
    pen_wrap(pen, met ? INK_TEXT : INK_WARNING, buffer_text(&app->text));
}

static void write_checklist(App *app, const Action *action, const Check *check, Pen *pen)
{
    const Content *content = app->content;
    const Recipe *recipe = &content->recipes[action->recipe];
    for (int i = 0; i < recipe->inputs.count; i++) {
        Amount input = recipe->inputs.items[i];
        int have = game_at_hand(app->game, input.item), need = input.count * action->count;
        describe_amounts(content, &(Amounts){{{input.item, need}}, 1}, app_text(app));
        buffer_printf(&app->text, " (have %d)", have);
        write_condition(app, pen, have >= need || app->game->tuning.free_materials);
    }
    for (int i = 0; i < recipe->tool_count; i++) {
        bool is_place = content->items[recipe->tools[i].items[0]].building;
        buffer_append_text(app_text(app), is_place ? "at " : "with ");
        describe_choice(content, &recipe->tools[i], &app->text);
        write_condition(app, pen, !has_reason(check, REASON_TOOL, i));
    }
    for (int i = 0; i < recipe->need_count; i++) {
        if (recipe->needs[i].kind >= NEED_OMEN && !has_reason(check, REASON_NEED, i))
            continue;
        describe_need(content, &recipe->needs[i], app_text(app));
        write_condition(app, pen, !has_reason(check, REASON_NEED, i));
    }
    for (int i = 0; i < check->count; i++) {
        if (check->reasons[i].kind > REASON_NEED) {
            describe_reason(app->game, action, &check->reasons[i], app_text(app));
            write_condition(app, pen, false);
        }
    }
}

static void explain_recipe(const Menu *menu, const Row *row, Pen *pen)
{
    App *app = menu->app;
    const Recipe *recipe = &app->content->recipes[row->id];
    Action action = row->action;
    action.count = menu->amount;
    Check check;
    game_check(app->game, &action, &check);
    app_pen_look(pen, &recipe->look);
    pen_text(pen, INK_TITLE, recipe->look.name);
    if (action.count > 1)
        pen_printf(pen, INK_KEY, " ×%d", action.count);
    pen_newline(pen);

    // The reasons come first, so that a small screen cuts only the description.
    write_checklist(app, &action, &check, pen);
    pen_newline(pen);
    Buffer *text = app_text(app);
    describe_minutes(max_int(check.minutes, 1) * action.count, text);
    buffer_printf(text, ", %d experience", game_recipe_xp(app->game, row->id));
    if (check.gold > 0)
        buffer_printf(text, ", %d gold for lent tools", check.gold);
    pen_wrap(pen, INK_FAINT, buffer_text(text));
    for (int i = 0; i < recipe->outputs.count; i++) {
        Amount output = recipe->outputs.items[i];
        const Look *look = &app->content->items[output.item].look;
        buffer_printf(app_text(app), "Gives %d %s. %s",
                      game_yield(app->game, output) * action.count, look->name, look->text);
        pen_wrap(pen, INK_TEXT, buffer_text(text));
        describe_item(app->game, output.item, app_text(app));
        if (text->size > 0)
            pen_wrap(pen, INK_COOL, buffer_text(text));
    }
    if (recipe->outputs.count == 0)
        pen_wrap(pen, INK_TEXT,
                 recipe->kind == RECIPE_ENDING ? "Wins the game." : recipe->look.text);
    pen_newline(pen);
    if (recipe->outputs.count > 0)
        item_explain_uses(app->game, recipe->outputs.items[0].item, pen);
}

// Says whether the panel should stay open.
static bool use_recipe(Menu *menu, Action action, Key key)
{
    App *app = menu->app;
    action.count = menu->amount;
    if (key == 'p') {
        act_pin(app, (Goal){.recipe = action.recipe});
        return false;
    }
    if (key == 'x' && menu->opener == COMMAND_BUILD) {
        action.aimed = true;
        action.at = app->game->at;
        return !look_pick(app, "build here", &action.at) || !act_do(app, action);
    }
    if (key != K_ENTER)
        return true;
    bool done = act_do(app, action);
    return !game_threat(app->game) && !(done && menu->opener == COMMAND_BUILD);
}

static void run_recipes(Menu *menu)
{
    menu->fill = fill_recipes;
    menu->explain = explain_recipe;
    menu->searchable = true;
    menu->when_empty = "This skill has none.";
    menu->tabs[0] = "All";
    for (int skill = 0; skill < SKILL_COUNT; skill++)
        menu->tabs[skill + 1] = menu->app->content->skills[skill].look.name;
    Key key;
    const Row *row;
    do
        row = menu_next(menu, &key);
    while (row && use_recipe(menu, row->action, key));
    menu_close(menu);
}

void panel_craft(App *app)
{
    run_recipes(&(Menu){.app = app,
                        .title = "Craft",
                        .hints = {{"Enter", "make"}, {"p", "pin"}},
                        .has_amount = true,
                        .opener = COMMAND_CRAFT});
}

void panel_build(App *app)
{
    run_recipes(&(Menu){.app = app,
                        .title = "Build",
                        .hints = {{"Enter", "build"}, {"x", "choose the hex"}, {"p", "pin"}},
                        .opener = COMMAND_BUILD});
}
