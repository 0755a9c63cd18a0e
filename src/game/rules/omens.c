// A world's omens: which it draws, and what they do to its recipes and its food.
#include "game/rules/internal.h"

static bool has_need(const Recipe *recipe, NeedKind kind, int omen)
{
    for (int i = 0; i < recipe->need_count; i++) {
        if (recipe->needs[i].kind == kind && recipe->needs[i].amount == omen)
            return true;
    }
    return false;
}

// Whether the two omens cancel out: the kind one opens a recipe for what the harsh one bars.
static bool undoes(const Content *content, int kind, int harsh)
{
    bool opened[MAX_ITEMS] = {false};
    for (int id = 1; id < content->recipe_count; id++)
        opened[content->recipes[id].outputs.items[0].item] |=
            has_need(&content->recipes[id], NEED_OMEN, kind);
    for (int id = 1; id < content->recipe_count; id++) {
        const Recipe *recipe = &content->recipes[id];
        if (opened[recipe->outputs.items[0].item] && has_need(recipe, NEED_NO_OMEN, harsh))
            return true;
    }
    return false;
}

// Whether an omen already drawn opens or bars some work of that way of living.
static bool is_touched(const Game *game, Living living)
{
    for (int id = 1; id < game->content->recipe_count; id++) {
        const Recipe *recipe = &game->content->recipes[id];
        for (int i = 0; i < PLAIN_OMENS && recipe->living == living; i++) {
            if (has_need(recipe, NEED_OMEN, game->omens[i]) ||
                has_need(recipe, NEED_NO_OMEN, game->omens[i]))
                return true;
        }
    }
    return false;
}

static bool suits_next_place(const Game *game, int id)
{
    const Omen *omen = &game->content->omens[id];
    if (game->omen_count == 0)
        return !omen->harsh && !omen->fails;
    if (game->omen_count == 1)
        return omen->harsh && !omen->fails && !undoes(game->content, game->omens[0], id);
    return omen->fails && !game_failing(game, omen->fails) && !is_touched(game, omen->fails);
}

// A kind one, a harsh one, and then those that each fail a way of living.
void omens_draw(Game *game)
{
    const Content *content = game->content;
    Random random = random_stream(hash_text(game->seed), "omens");
    game_tune(game);
    while (game->omen_count < PLAIN_OMENS + game->tuning.failed_livings) {
        int weights[MAX_OMENS];
        for (int id = 0; id < content->omen_count; id++)
            weights[id] = suits_next_place(game, id);
        int drawn = game_chances_pick(&random, weights, content->omen_count);
        if (drawn < 0 && game->omen_count >= PLAIN_OMENS)
            break;
        game->omens[game->omen_count++] = max_int(drawn, 0);
    }
    game_tune(game);
}

void omens_tell(Game *game, int first)
{
    for (int i = first; i < game->omen_count; i++)
        log_event(game,
                  (Event){.kind = EVENT_OMEN, .look = &game->content->omens[game->omens[i]].look});
}

bool omens_include(const Game *game, int omen)
{
    for (int i = 0; i < game->omen_count; i++) {
        if (game->omens[i] == omen)
            return true;
    }
    return false;
}

const Omen *game_failing(const Game *game, Living living)
{
    for (int i = PLAIN_OMENS; i < game->omen_count; i++) {
        if (game->content->omens[game->omens[i]].fails == living)
            return &game->content->omens[game->omens[i]];
    }
    return NULL;
}

const Omen *game_taint(const Game *game, ItemId item)
{
    unsigned omens = item_of(game, item)->tainted_by;
    for (int i = 0; omens && i < game->omen_count; i++) {
        if (omens & 1U << game->omens[i])
            return &game->content->omens[game->omens[i]];
    }
    return NULL;
}

int game_keeps_hours(const Game *game, ItemId item)
{
    int hours = item_of(game, item)->keeps_hours, most = game->tuning.tainted_hours;
    return game_taint(game, item) && (!hours || hours > most) ? most : hours;
}

bool game_is_winter_food(const Game *game, ItemId id)
{
    const Item *item = item_of(game, id);
    return item->food > 0 && item->health >= 0 && !game_taint(game, id) &&
           (!item->keeps_hours || item->keeps_hours >= KEEPS_A_WINTER_HOURS);
}
