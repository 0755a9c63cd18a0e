// Getting what the player owns to where it is needed, in as many trips as its weight takes.
#include "core/number.h"
#include "game/plan/planner.h"

static int weight_of(const Game *game, Amount amount)
{
    return game->content->items[amount.item].weight * amount.count;
}

// The rest of a load is food, fuel and odds and ends.
bool bring_is_heavy(const Game *game, const Supplies *supplies)
{
    int weight = 0;
    for (int i = 0; i < supplies->count; i++)
        weight += weight_of(game, supplies->items[i]);
    return 3 * weight > 2 * game_load_limit(game);
}

static int count_at(const Game *game, ItemId item, const Cell *place)
{
    return place ? game_at_hand_from(game, item, *place) : pack_count(&game->pack, item);
}

bool bring_is_at_hand(const Game *game, const Supplies *supplies, Cell from)
{
    for (int i = 0; i < supplies->count; i++)
        if (count_at(game, supplies->items[i].item, &from) < supplies->items[i].count)
            return false;
    return true;
}

static bool holds_any(const Stockpile *store, const Supplies *supplies)
{
    for (int i = 0; i < supplies->count; i++)
        if (pack_count(&store->pack, supplies->items[i].item) > 0)
            return true;
    return false;
}

static int weight_missing(const Game *game, const Supplies *supplies, Cell from)
{
    int weight = 0;
    for (int i = 0; i < supplies->count; i++) {
        Amount lack = supplies->items[i];
        lack.count -= count_at(game, lack.item, &from);
        weight += lack.count > 0 ? weight_of(game, lack) + 1 : 0;
    }
    return weight;
}

// Distance only breaks ties: a depot that changed as the player walked would never be filled.
bool bring_find_depot(const Planner *planner, const Supplies *supplies, RouteGoal *suits,
                      const void *context, Cell *depot)
{
    const Game *game = planner->game;
    int64_t least = INT64_MAX;
    for (const Stockpile *store = game->stores; store < game->stores + game->store_count; store++) {
        if (!holds_any(store, supplies))
            continue;
        Cell area[HEX_EDGES + 1];
        for (int i = world_area(&game->world, store->at, area); i-- > 0;) {
            int walk = planner->walks[world_index(&game->world, area[i])];
            if (walk == NEVER || !suits(&game->world, area[i], context))
                continue;
            int missing = weight_missing(game, supplies, area[i]);
            int64_t cost = (int64_t)missing * NEVER + (missing ? store - game->stores : walk);
            if (cost <= least) {
                least = cost;
                *depot = area[i];
            }
        }
    }
    return least < INT64_MAX;
}

// The nearest store, out of reach of the place, that holds something which is lacking there.
static const Stockpile *find_store(const Planner *planner, const Supplies *supplies,
                                   const Cell *place, Amount *wanted)
{
    const Game *game = planner->game;
    const Stockpile *nearest = NULL;
    int least = NEVER;
    for (int i = 0; i < supplies->count; i++) {
        Amount supply = supplies->items[i];
        if (count_at(game, supply.item, place) >= supply.count)
            continue;
        for (const Stockpile *it = game->stores; it < game->stores + game->store_count; it++) {
            if (!pack_count(&it->pack, supply.item) || survey_walk_to(planner, it->at) >= least ||
                (place && game_store_in_reach(game, it, *place)))
                continue;
            nearest = it;
            least = survey_walk_to(planner, it->at);
            *wanted = supply;
        }
    }
    return nearest;
}

int bring_walk_to_store(const Planner *planner, const Supplies *supplies, const Cell *place)
{
    const Stockpile *store = find_store(planner, supplies, place, &(Amount){0});
    return store ? survey_walk_to(planner, store->at) : NEVER;
}

static int weight_carried(const Game *game, const Supplies *supplies)
{
    int weight = 0;
    for (int i = 0; i < supplies->count; i++) {
        ItemId item = supplies->items[i].item;
        weight += weight_of(game, (Amount){item, pack_count(&game->pack, item)});
    }
    return weight;
}

static TaskStart haul(const Planner *planner, const Supplies *supplies, Cell place, Plan *plan)
{
    const Game *game = planner->game;
    // There will be another trip, so whatever else can stay there stays too.
    room_make(planner, place, game_load_limit(game), supplies, plan);
    plan->drops.count = min_int(plan->drops.count, MAX_AMOUNTS / 2);
    Amount heaviest = {0};
    for (int i = 0; i < supplies->count && plan->drops.count < MAX_AMOUNTS; i++) {
        ItemId item = supplies->items[i].item;
        Amount load = {item, pack_count(&game->pack, item)};
        if (weight_of(game, load) == 0 || game->content->items[item].vehicle)
            continue;
        if (weight_of(game, load) > weight_of(game, heaviest))
            heaviest = load;
        plan->drops.items[plan->drops.count++] = load;
    }
    if (!heaviest.item || !route_find(&game->world, &planner->mover, game->at, place, &plan->route))
        return BEGIN_NOT_YET;
    Amount last = plan->drops.items[--plan->drops.count];
    plan->action = (Action){ACTION_DROP, .item = last.item, .count = last.count};
    plan_add_step(plan, (PlanStep){STEP_HAUL, .item = heaviest.item, .count = heaviest.count});
    return BEGIN_READY;
}

TaskStart bring_supplies(const Planner *planner, const Supplies *supplies, int times,
                         const Cell *place, Plan *plan)
{
    const Game *game = planner->game;
    Amount take = {0};
    const Stockpile *store = find_store(planner, supplies, place, &take);
    if (!store || !explore_route_beside(game, store->at, &plan->route))
        return BEGIN_NOT_YET;
    take.count = take.count * times - count_at(game, take.item, place);
    take.count = min_int(take.count, pack_count(&store->pack, take.item));
    int each = game->content->items[take.item].weight;
    int room = room_make(planner, route_end(&plan->route, game->at), weight_of(game, take),
                         supplies, plan);
    // A load in hand is delivered before the player goes out of their way for a smaller one.
    bool is_laden = room < each * take.count && weight_carried(game, supplies) > room &&
                    (room < each || survey_walk_to(planner, store->at) > MINUTES_PER_HEX);
    if (place && is_laden)
        return haul(planner, supplies, *place, plan);
    if (each > 0)
        take.count = min_int(take.count, room / each);
    if (take.count <= 0)
        return room_make_at_home(planner, supplies, plan);
    // Unaimed, it could take back what has already been brought.
    plan->action =
        (Action){ACTION_TAKE, take.count, .item = take.item, .aimed = true, .at = store->at};
    plan_add_step(plan, (PlanStep){STEP_FETCH, .item = take.item, .count = take.count});
    return BEGIN_READY;
}
