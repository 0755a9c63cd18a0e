// A real choice: the routes that the player knows, unranked, with their hours, gold and risks.
#include "client/panels/menu.h"
#include "client/panels/panels.h"
#include "client/play/act.h"

enum { WIDTH = 64, WIDTH_BESIDE_MAP = 48, EXTRA_LINES = 2 };

static void fill_options(Menu *menu)
{
    App *app = menu->app;
    const Plan *plan = menu->context;
    for (int i = 0; i < plan->option_count; i++) {
        plan_describe_answer(app->game, &plan->options[i].answer, app_text(app));
        Row *row = menu_add(menu, i, "%s", buffer_text(&app->text));
        row->action = (Action){ACTION_CHOOSE, .decision = plan->options[i].answer};
        row->action.aimed = row->action.decision.topic == TOPIC_HOME;
        row->action.at = row->action.decision.at;
        plan_describe_price(&plan->options[i], app_text(app));
        menu_row_note(row, "%s", buffer_text(&app->text));
    }
}

static void explain_option(const Menu *menu, const Row *row, Pen *pen)
{
    const Plan *plan = menu->context;
    const PlanOption *option = &plan->options[row->id];
    plan_describe_risks(menu->app->game, option, app_text(menu->app));
    pen_wrap(pen, option->risks ? INK_WARNING : INK_TEXT, buffer_text(&menu->app->text));
}

void panel_choice(App *app, const Plan *question)
{
    Plan plan = *question; // drawing may make the app's own again
    Buffer title = {0};
    plan_describe_question(app->game, &plan.steps[0].question, &title);
    Menu menu = {.app = app,
                 .title = buffer_text(&title),
                 .fill = fill_options,
                 .explain = explain_option,
                 .context = &plan,
                 .hints = {{"Enter", "choose this"}},
                 .is_guarded = true,
                 .extra_lines = EXTRA_LINES};
    bool is_place = plan.steps[0].question.about.topic == TOPIC_HOME;
    menu.compact_width = is_place ? WIDTH_BESIDE_MAP : WIDTH;
    Row row;
    if ((is_place ? menu_choose_place : menu_choose)(&menu, &row))
        act_do(app, (Action){ACTION_CHOOSE, .decision = row.action.decision});
    buffer_free(&title);
}
