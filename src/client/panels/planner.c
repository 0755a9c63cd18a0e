// "How do I get this?"
#include "client/panels/menu.h"
#include "client/panels/panels.h"
#include "client/play/act.h"
#include "game/plan/explore.h"
#include "game/rules/describe.h"

enum { TAB_GOALS, TAB_ITEMS, TAB_BUILDINGS };

static bool goal_equal(Goal a, Goal b)
{
    return a.item == b.item && a.recipe == b.recipe;
}

static Goal goal_of(const Row *row)
{
    return (Goal){row->action.item, row->action.recipe};
}

static void add_goal(Menu *menu, Goal goal)
{
    const Look *look = goal_look(menu->app->content, goal);
    Row *row = menu_add(menu, goal.item + goal.recipe * MAX_ITEMS, "%s", look->name);
    row->icon = look;
    row->action = (Action){.item = goal.item, .recipe = goal.recipe};
    if (goal_equal(goal, menu->app->game->goal))
        row_note(row, "pinned");
    else if (goal.recipe && menu->app->content->recipes[goal.recipe].score)
        row_note(row, "%d pts", menu->app->content->recipes[goal.recipe].score);
}

static void add_items(Menu *menu, bool buildings)
{
    const Content *content = menu->app->content;
    for (int item = 1; item < content->item_count; item++)
        if (content->items[item].building == buildings)
            add_goal(menu, (Goal){.item = item});
}

static void fill_goals(Menu *menu)
{
    const Content *content = menu->app->content;
    Goal pinned = menu->app->game->goal;
    bool all = menu->search[0];
    if (!all && menu->tab == TAB_GOALS && goal_look(content, pinned) &&
        content->recipes[pinned.recipe].kind != RECIPE_ENDING) {
        menu_add_heading(menu, "Now");
        add_goal(menu, pinned);
    }
    if (all || menu->tab == TAB_GOALS) {
        menu_add_heading(menu, "Ways to win");
        for (int id = 1; id < content->recipe_count; id++)
            if (content->recipes[id].kind == RECIPE_ENDING)
                add_goal(menu, (Goal){.recipe = id});
    }
    for (int tab = TAB_ITEMS; tab <= TAB_BUILDINGS; tab++) {
        if (all)
            menu_add_heading(menu, menu->tabs[tab]);
        if (all || menu->tab == tab)
            add_items(menu, tab == TAB_BUILDINGS);
    }
}

static void write_steps(App *app, const Plan *plan, Pen *pen)
{
    int shown = 0;
    for (; shown < plan->step_count && pen->y < pen->area.height - 2; shown++) {
        Buffer *text = app_text(app);
        plan_describe_step(app->game, plan, shown, text);
        if (shown == 0 && plan->status == PLAN_READY && plan->route.count > 0) {
            buffer_append_text(text, ", ");
            explore_describe_way(app->game->at, plan->route.steps[plan->route.count - 1], text);
        }
        pen_printf(pen, INK_FAINT, "%2d ", shown + 1);
        pen_wrap(pen, shown == 0 ? INK_STRONG : INK_TEXT, buffer_text(text));
    }
    if (plan->more)
        pen_text(pen, INK_FAINT, "   and many more");
    else if (shown < plan->step_count)
        pen_printf(pen, INK_FAINT, "   and %d more", plan->step_count - shown);
}

// In place of the recipe's text, which for an ending is its epilogue.
static void write_demands(App *app, const Recipe *recipe, Pen *pen)
{
    pen_look(pen, &recipe->look);
    pen_wrap(pen, INK_TITLE, recipe->look.name);
    if (recipe->promise[0])
        pen_wrap(pen, INK_TEXT, recipe->promise);
    Buffer *text = app_text(app);
    buffer_append_text(text, "Takes ");
    for (int i = 0; i < recipe->need_count; i++) {
        describe_need(app->content, &recipe->needs[i], text);
        buffer_append_text(text, i + 1 < recipe->need_count || recipe->inputs.count ? "; " : "");
    }
    describe_amounts(app->content, &recipe->inputs, text);
    pen_wrap(pen, INK_COOL, buffer_text(text));
}

static void explain_goal(const Menu *menu, const Row *row, Pen *pen)
{
    App *app = menu->app;
    Plan *plan = menu->context;
    if (!goal_equal(plan->goal, goal_of(row)))
        plan_make(app->game, goal_of(row), plan);
    if (row->action.recipe)
        write_demands(app, &app->content->recipes[row->action.recipe], pen);
    else
        menu_introduce(pen, row->icon);
    pen_newline(pen);
    if (plan->status == PLAN_DONE)
        pen_wrap(pen, INK_GOOD, "You have it.");
    else if (plan->status != PLAN_READY)
        pen_wrap(pen, INK_WARNING, plan->obstacle);
    write_steps(app, plan, pen);
}

void panel_planner(App *app)
{
    Plan plan = {0};
    Menu menu = {.app = app,
                 .title = "How do I get this?",
                 .fill = fill_goals,
                 .explain = explain_goal,
                 .context = &plan,
                 .tabs = {"Goals", "Items", "Buildings"},
                 .hints = {{"Enter", "pin as goal"}, {"u", "unpin"}},
                 .when_empty = "There are none.",
                 .searchable = true,
                 .opener = COMMAND_PLANNER};
    Key key;
    for (const Row *row; (row = menu_next(&menu, &key));) {
        if (key != K_ENTER && key != 'u')
            continue;
        Goal goal = key == 'u' ? (Goal){0} : goal_of(row);
        if (!goal_equal(goal, app->game->goal))
            app_pin(app, goal);
        menu_close(&menu);
        break;
    }
    plan_free(&plan);
}
