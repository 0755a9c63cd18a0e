// "How do I get this?"
#include "client/panels/menu.h"
#include "client/panels/panels.h"
#include "client/play/act.h"
#include "client/play/hud.h"
#include "core/number.h"
#include "game/plan/explore.h"
#include "game/plan/milestones.h"
#include "game/rules/describe.h"

enum { TAB_GOALS, TAB_ITEMS, TAB_BUILDINGS, TAB_CHOICES };
enum { MOST_OF_AN_ITEM = 99, FIRST_CHOICE_ID = MAX_ITEMS * MAX_RECIPES };

static Goal goal_of(const Menu *menu, const Row *row)
{
    const Action *pin = &row->action;
    return (Goal){pin->item, pin->recipe, menu->amount > 1 ? menu->amount : pin->count,
                  pin->for_winter};
}

static void add_goal(Menu *menu, Goal goal)
{
    const Content *content = menu->app->content;
    const Look *look = act_goal_look(content, goal);
    Row *row = menu_add(menu, goal.item + goal.recipe * MAX_ITEMS, "%s", look->name);
    row->icon = look;
    row->action = (Action){ACTION_PIN, goal.count, .item = goal.item, .recipe = goal.recipe,
                           .for_winter = goal.is_winter};
    if (goal.item && !content->items[goal.item].building)
        row->limit = MOST_OF_AN_ITEM;
    if (goal_equal(goal, menu->app->game->goal))
        menu_row_note(row, "pinned");
    else if (goal.recipe && content->recipes[goal.recipe].score)
        menu_row_note(row, "%d pts", content->recipes[goal.recipe].score);
}

static void add_choices(Menu *menu)
{
    App *app = menu->app;
    for (int i = app->game->decision_count - 1; i >= 0; i--) {
        const Decision *decision = &app->game->decisions[i];
        plan_describe_answer(app->game, decision, app_text(app));
        Row *row = menu_add(menu, FIRST_CHOICE_ID + i, "%s", buffer_text(&app->text));
        row->action = (Action){ACTION_CHOOSE, .decision = *decision};
        row->action.decision.way = WAY_NONE;
        menu_row_note(row, "day %d", decision->day);
    }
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
    if (!all && menu->tab == TAB_CHOICES)
        add_choices(menu);
    if (!all && menu->tab == TAB_GOALS && act_goal_look(content, pinned) && !pinned.is_winter &&
        !game_goal_is_met(menu->app->game, pinned) &&
        content->recipes[pinned.recipe].kind != RECIPE_ENDING) {
        menu_add_heading(menu, "Now");
        add_goal(menu, pinned);
    }
    if (all || menu->tab == TAB_GOALS) {
        menu_add_heading(menu, "Ways to win");
        for (int id = 1; id < content->recipe_count; id++)
            if (content->recipes[id].kind == RECIPE_ENDING)
                add_goal(menu, (Goal){.recipe = id});
        menu_add_heading(menu, "To live");
        add_goal(menu, (Goal){.is_winter = true});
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
        plan_describe_step(app->game, &plan->steps[shown], text);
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
static void write_milestones(App *app, RecipeId ending, Pen *pen)
{
    const Recipe *recipe = &app->content->recipes[ending];
    app_pen_look(pen, &recipe->look);
    pen_wrap(pen, INK_TITLE, recipe->look.name);
    if (recipe->promise[0])
        pen_wrap(pen, INK_TEXT, recipe->promise);
    for (int milestone = 0; milestone < MILESTONE_COUNT; milestone++) {
        MilestoneState state = milestone_state(app->game, ending, milestone);
        if (state == MILESTONE_ABSENT)
            continue;
        Buffer *text = app_text(app);
        buffer_append_text(text, milestone_name(milestone));
        buffer_append_text(text, state == MILESTONE_REACHED ? ": done" : ": ");
        if (state == MILESTONE_OPEN)
            milestone_describe(app->game, ending, milestone, text);
        pen_text(pen, INK_FAINT, "· ");
        pen_wrap(pen, state == MILESTONE_REACHED ? INK_GOOD : INK_COOL, buffer_text(text));
    }
}

static void explain_goal(const Menu *menu, const Row *row, Pen *pen)
{
    App *app = menu->app;
    Plan *plan = menu->context;
    if (row->action.kind == ACTION_CHOOSE) {
        pen_wrap(pen, INK_TITLE, row->label);
        pen_wrap(pen, INK_TEXT,
                 "Enter takes this choice back. You will be asked again when it matters.");
        return;
    }
    Goal goal = goal_of(menu, row);
    if (!goal_equal(plan->goal, goal))
        plan_make(app->game, goal, plan);
    if (goal.recipe)
        write_milestones(app, goal.recipe, pen);
    else
        menu_introduce(pen, row->icon);
    if (goal.is_winter)
        hud_write_winter_stock(app->game, pen);
    if (goal.count > 1) {
        pen_printf(pen, INK_COOL, "To have %d:", goal.count);
    }
    pen_newline(pen);
    if (plan->status == PLAN_DONE)
        pen_wrap(pen, INK_GOOD,
                 goal.is_winter ? "There is nothing more to do for now." : "You have it.");
    else if (plan->obstacle[0])
        pen_wrap(pen, INK_WARNING, plan->obstacle);
    write_steps(app, plan, pen);
}

static void select_pinned(Menu *menu)
{
    fill_goals(menu);
    for (int i = 0; i < menu->count; i++)
        if (!menu->rows[i].is_heading &&
            goal_equal(goal_of(menu, &menu->rows[i]), menu->app->game->goal))
            menu->selected = i;
}

void panel_planner(App *app)
{
    Plan plan = {0};
    Menu menu = {.app = app,
                 .title = "How do I get this?",
                 .fill = fill_goals,
                 .explain = explain_goal,
                 .context = &plan,
                 .tabs = {"Goals", "Items", "Buildings", "Choices"},
                 .hints = {{"Enter", "pin as goal"}, {"u", "unpin"}},
                 .when_empty = "There are none.",
                 .searchable = true,
                 .has_amount = true,
                 .is_guarded = app->last_key == K_ENTER,
                 .opener = COMMAND_PLANNER};
    if (app->plan.status != PLAN_DONE)
        select_pinned(&menu);
    Key key;
    for (const Row *row; (row = menu_next(&menu, &key));) {
        if (key != K_ENTER && key != 'u')
            continue;
        if (row->action.kind == ACTION_CHOOSE && key != 'u') {
            act_do(app, row->action);
            plan_free(&plan);
            menu.is_guarded = true; // or a held Enter would take them all back
            menu.has_picked = false;
            continue;
        }
        Goal goal = key == 'u' ? (Goal){0} : goal_of(&menu, row);
        if (!goal_equal(goal, app->game->goal))
            act_pin(app, goal);
        menu_close(&menu);
        break;
    }
    plan_free(&plan);
}
