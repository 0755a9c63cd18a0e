// What the near bank lacks, and what that does to harvests and prices.
#include "game/rules/internal.h"
#include "game/world/route.h"
#include "game/world/sight.h"

typedef struct {
    const World *world;
    unsigned props; // a bit for each
} PropsOnFoot;

static void note_prop(void *context, Cell cell, int cost)
{
    (void)cost;
    PropsOnFoot *found = context;
    found->props |= 1U << world_hex(found->world, cell)->prop;
}

static bool find_nearest(const Game *game, Prop prop, Cell *nearest)
{
    bool found = false;
    for (int i = 0; i < world_cell_count(&game->world); i++) {
        Cell cell = world_cell(&game->world, i);
        if (game->world.hexes[i].prop != prop ||
            (found && distance_to(game, cell) >= distance_to(game, *nearest)))
            continue;
        *nearest = cell;
        found = true;
    }
    return found;
}

// Read off the land itself, so that a map from the editor has its lacks too.
void lacks_find(Game *game)
{
    PropsOnFoot on_foot = {.world = &game->world};
    Mover walker = {.costs = &game->tuning.travel, .two_way = true};
    route_visit(&game->world, &walker, game->at, note_prop, &on_foot);
    for (int i = 0; i < SCARCE_PROPS && game->lack_count < MAX_LACKS; i++) {
        WorldLack lack = {.prop = scarce_props[i]};
        if (!(on_foot.props & 1U << lack.prop) && find_nearest(game, lack.prop, &lack.at))
            game->lacks[game->lack_count++] = lack;
    }
}

void lacks_tell(Game *game)
{
    for (const WorldLack *lack = game->lacks; lack < game->lacks + game->lack_count; lack++) {
        bool is_far = world_hex(&game->world, lack->at)->flags & HEX_FAR_BANK;
        sight_mark_around(&game->world, lack->at, 2, HEX_SEEN);
        log_event(game, (Event){.kind = is_far ? EVENT_LACK_OVER_RIVER : EVENT_LACK_ON_HEIGHT,
                                .at = lack->at,
                                .item = content_prop_item(game->content, lack->prop),
                                .amount = distance_to(game, lack->at)});
    }
}

int lacks_price(const Game *game, ItemId item, int price)
{
    for (const WorldLack *lack = game->lacks; lack < game->lacks + game->lack_count; lack++) {
        if (content_prop_item(game->content, lack->prop) == item)
            return plus_percent(price, game->tuning.lack_markup);
    }
    return price;
}

int game_yield_at(const Game *game, const Recipe *recipe, Amount output, Cell cell)
{
    int count = game_yield(game, output);
    if (recipe->kind != RECIPE_GATHER || !world_contains(&game->world, cell) ||
        !(world_hex(&game->world, cell)->flags & HEX_FAR_BANK))
        return count;
    return count + (count * game->tuning.far_bank_yield + 50) / 100;
}
