// The line under the map during a fight: what is coming, and what each answer would cost.
#include "client/play/hud.h"

#include "game/plan/avoid.h"
#include "game/rules/describe.h"
#include "game/rules/fight.h"

enum { MOST_STEPS_SHOWN = 2, MERIT_UP = 2 };

// What the line puts first.
typedef enum { ADVICE_FIGHT, ADVICE_BACK_OFF, ADVICE_RUN, ADVICE_LAST_STAND } AdviceKind;

typedef struct {
    AdviceKind kind;
    int edge;        // to run by
    bool to_shelter; // rather than open country
} Advice;

static bool wants_room(const Game *game, const Creature *threat)
{
    return game->content->species[threat->species].temper == TEMPER_PROUD && !threat->provoked;
}

// A step is advised only if it leads somewhere.
static Advice advise(const App *app, const Creature *threat)
{
    const Game *game = app->game;
    bool outmatched = game_is_outmatched(game, threat);
    Advice advice = {.kind = outmatched ? ADVICE_LAST_STAND : ADVICE_FIGHT};
    if (app->chase.is_circling)
        return advice;
    if (wants_room(game, threat))
        return (Advice){.kind = ADVICE_BACK_OFF};
    Route route = {0};
    if (outmatched && avoid_route_to_flee(game, threat, &route))
        advice = (Advice){ADVICE_RUN, grid_edge_between(WORLD_GRID, game->at, route.steps[0]),
                          avoid_is_shelter(game, threat, route_end(&route, game->at))};
    route_free(&route);
    return advice;
}

// Higher ground counts for most, and then distance from the threat. But height alone does not calm
// a beast that wants room.
static int merit_of(const Game *game, const Creature *threat, Cell cell)
{
    bool is_up = world_hex(&game->world, cell)->height > world_hex(&game->world, game->at)->height;
    bool is_away = grid_distance(WORLD_GRID, threat->at, cell) >
                   grid_distance(WORLD_GRID, threat->at, game->at);
    return (is_up && (is_away || !wants_room(game, threat))) * MERIT_UP + is_away;
}

// The keys of the best safe steps. One that leads uphill is shown alone, and says so.
static void draw_steps(App *app, Pen *pen, const Creature *threat, const char *label, int most)
{
    const Game *game = app->game;
    int shown = 0;
    for (int merit = MERIT_UP + 1; merit >= 0; merit--) {
        for (int edge = 0; edge < HEX_EDGES && shown < most; edge++) {
            Cell cell = grid_neighbour(WORLD_GRID, game->at, edge);
            if (!game_step_is_safe(game, cell) || merit_of(game, threat, cell) != merit)
                continue;
            pen_key_cap(pen, app_key(app, (KeyCommand)(COMMAND_NORTH + edge)).text);
            pen_text(pen, INK_STRONG, merit >= MERIT_UP ? "uphill " : "");
            shown += merit >= MERIT_UP ? most : 1;
            label = merit >= MERIT_UP ? "" : label;
        }
    }
    pen_printf(pen, INK_STRONG, "%s  ", shown ? label : "No way out.");
}

static void draw_guard(App *app, Pen *pen)
{
    int harm = game_harm_on(app->game, app->game->at, true);
    pen_key_cap(pen, app_key(app, COMMAND_WAIT).text);
    pen_printf(pen, INK_STRONG, harm ? "guard -%d  " : "guard  ", harm);
}

// The key is not highlighted for a fight that the player would lose and can avoid.
static void draw_attack(App *app, Pen *pen, const Creature *threat, bool discouraged)
{
    const Game *game = app->game;
    FightOdds odds = game_fight_odds(game, threat, game->at);
    if (discouraged)
        pen_printf(pen, INK_STRONG, "%s ", app_key(app, COMMAND_ATTACK).text);
    else
        pen_key_cap(pen, app_key(app, COMMAND_ATTACK).text);
    Buffer *text = app_text(app);
    if (odds.means == MEANS_NONE)
        buffer_append_text(text, "await it");
    else
        describe_attack(game, threat, text);
    pen_printf(pen, INK_STRONG, "%s%s  ", buffer_text(text), odds.staggers ? ", stuns" : "");
}

const Creature *hud_find_raider(const Game *game)
{
    for (int i = 0; i < game->creature_count; i++) {
        if (game->creatures[i].mood == MOOD_RAIDING)
            return &game->creatures[i];
    }
    return NULL;
}

static void draw_raid(App *app, Pen *pen, const Creature *raider)
{
    pen_text(pen, INK_STRONG, "The pack wants your food!  ");
    pen_key_cap(pen, app_key(app, COMMAND_WAIT).text);
    pen_printf(pen, INK_STRONG, "keep still  %s fight, at a cost of ~%d",
               app_key(app, COMMAND_ATTACK).text, game_fight_cost(app->game, raider));
}

static void draw_run(App *app, Pen *pen, Advice advice, bool dodges)
{
    pen_key_cap(pen, app_key(app, (KeyCommand)(COMMAND_NORTH + advice.edge)).text);
    if (dodges)
        pen_text(pen, INK_STRONG, "dodge  ");
    else
        pen_text(pen, INK_STRONG, advice.to_shelter ? "run to shelter  " : "run  ");
}

static void draw_answers(App *app, Pen *pen, const Creature *threat, Advice advice, int most_steps)
{
    const Game *game = app->game;
    int harm = game_harm_on(game, game->at, false);
    pen_capitalised(pen, INK_STRONG, app->content->species[threat->species].look.name);
    pen_printf(pen, INK_STRONG, harm ? ": -%d here!  " : "!  ", harm);

    bool steps_first = advice.kind == ADVICE_RUN || advice.kind == ADVICE_BACK_OFF;
    if (advice.kind == ADVICE_RUN)
        draw_run(app, pen, advice, harm);
    else if (steps_first)
        draw_steps(app, pen, threat, harm ? "dodge" : "back off", most_steps);
    if (harm)
        draw_guard(app, pen);
    draw_attack(app, pen, threat, steps_first && game_is_outmatched(game, threat));
    if (!steps_first)
        draw_steps(app, pen, threat, harm ? "dodge" : "back off", most_steps);
    if (!harm)
        draw_guard(app, pen);
}

static void describe_verdict(const Game *game, const Creature *threat, Advice advice, Buffer *out)
{
    if (game_charge_harm(game, threat))
        buffer_printf(out, "a dodge deals %d", game_charge_harm(game, threat));
    else if (advice.kind == ADVICE_LAST_STAND)
        buffer_append_text(out, "cornered: may die");
    else if (game_is_outmatched(game, threat))
        buffer_append_text(out, "it may kill you");
    else
        buffer_printf(out, "win costs ~%d", game_fight_cost(game, threat));
}

void hud_draw_fight(App *app, Pen *pen, const Creature *threat)
{
    if (threat->mood == MOOD_RAIDING) {
        draw_raid(app, pen, threat);
        return;
    }
    Buffer verdict = {0};
    Advice advice = advise(app, threat);
    describe_verdict(app->game, threat, advice, &verdict);
    int room = pen->area.width - text_columns(buffer_text(&verdict));

    // The verdict is worth more than a second way to step.
    Pen dry = app_pen(app, (Rect){0, 0, pen->area.width, 0});
    draw_answers(app, &dry, threat, advice, MOST_STEPS_SHOWN);
    draw_answers(app, pen, threat, advice, pen->x + dry.x <= room ? MOST_STEPS_SHOWN : 1);
    if (pen->x <= room)
        pen_right(pen, INK_STRONG, buffer_text(&verdict));
    buffer_free(&verdict);
}
