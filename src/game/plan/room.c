// What to put down to make room for a load.
#include "core/number.h"
#include "game/plan/winter.h"

enum { DAYS_OF_FOOD_KEPT = 2, WINTER_FUEL_KEPT_HOURS = 6, REMEDIES_KEPT = 3 };

// MAX_TASKS if no task uses it.
static int first_use(const Planner *planner, ItemId item)
{
    for (int i = 0; i < min_int(planner->ledger.task_count, MAX_TASKS); i++) {
        const PlanStep *step = &planner->tasks[i].step;
        const Recipe *recipe = &planner->content->recipes[step->recipe];
        if (step->item == item || amounts_count(&recipe->inputs, item))
            return i;
    }
    return MAX_TASKS;
}

static bool is_listed(const Amount *amounts, int count, ItemId item)
{
    for (int i = 0; i < count; i++)
        if (amounts[i].item == item)
            return true;
    return false;
}

// What is still to be kept back for the body.
typedef struct {
    int food, fuel_hours;
    bool keeps_stores;
} Necessities;

static int keep_for(int *wanted, int each, int count)
{
    int kept = each > 0 ? clamp_int((*wanted + each - 1) / each, 0, count) : 0;
    *wanted -= kept * each;
    return kept;
}

static int count_spare(const Game *game, const ItemStack *stack, Necessities *wanted)
{
    const Item *item = &game->content->items[stack->item];
    if (item->vehicle || item->weight == 0 ||
        (wanted->keeps_stores && game_is_winter_food(game, stack->item)))
        return 0;
    int kept = item->bonus.count > 0;
    if (item->health > 0)
        kept = REMEDIES_KEPT;
    kept = max_int(kept, keep_for(&wanted->food, item->food, stack->count));
    kept = max_int(kept, keep_for(&wanted->fuel_hours, item->fuel_hours, stack->count));
    return max_int(stack->count - kept, 0);
}

static bool has_store_in_reach(const Game *game, Cell at)
{
    for (const Structure *it = game->structures; it < game->structures + game->structure_count;
         it++)
        if (game->content->items[it->item].stores &&
            game_store_in_reach(game, &(Stockpile){.at = it->at}, at))
            return true;
    return false;
}

// Fuel that winter is short of would only be fetched again, in place of what it made room for.
static int fuel_to_take_home(const Planner *planner)
{
    const Game *game = planner->game;
    if (!winter_is_time_to_stock(planner))
        return 0;
    WinterStock stock = winter_stock(game);
    int lacking = stock.fuel_wanted - stock.fuel_hours;
    for (const ItemStack *it = game->pack.stacks; it < game->pack.stacks + game->pack.count; it++)
        lacking += game->content->items[it->item].fuel_hours * it->count;
    return lacking;
}

int room_make(const Planner *planner, Cell at, int weight, const Supplies *kept, Plan *plan)
{
    const Game *game = planner->game;
    int room = game_load_limit(game) - game_load_carried(game);
    plan->drops.count = 0;
    if (room >= weight)
        return room;
    Necessities wanted = {.food = DAYS_OF_FOOD_KEPT * game->tuning.hunger_per_day,
                          .fuel_hours = game_days_to_winter(game) ? 0 : WINTER_FUEL_KEPT_HOURS};
    // Food that keeps is never left in the wild by someone who has a home to take it to.
    bool is_home =
        has_store_in_reach(game, at) || (planner->has_home && cell_equal(at, planner->home));
    wanted.keeps_stores = planner->has_home && !is_home;
    if (wanted.keeps_stores)
        wanted.fuel_hours = max_int(wanted.fuel_hours, fuel_to_take_home(planner));
    int spare[MAX_STACKS], uses[MAX_STACKS];
    for (int i = 0; i < game->pack.count; i++) {
        const ItemStack *stack = &game->pack.stacks[i];
        bool is_kept = is_listed(kept->items, kept->count, stack->item);
        spare[i] = is_kept ? 0 : count_spare(game, stack, &wanted);
        uses[i] = first_use(planner, stack->item);
    }
    // The heaviest goes first, unless it will soon be wanted. While the pack is open, all that the
    // plan has no use for goes too, though odds and ends are not strewn about the country.
    while (plan->drops.count < MAX_AMOUNTS) {
        int best = -1, most = 0;
        for (int i = 0; i < game->pack.count; i++) {
            int load = spare[i] * planner->content->items[game->pack.stacks[i].item].weight;
            int relief = load * (uses[i] == MAX_TASKS ? MAX_TASKS : 1 + uses[i]);
            if (relief > most) {
                most = relief;
                best = i;
            }
        }
        if (best < 0 || (room >= weight && most < MAX_TASKS * WEIGHT_UNIT * (is_home ? 1 : 4)))
            break;
        ItemId item = game->pack.stacks[best].item;
        plan->drops.items[plan->drops.count++] = (Amount){item, spare[best]};
        room += spare[best] * planner->content->items[item].weight;
        spare[best] = 0;
    }
    return room;
}

TaskStart room_make_at_home(const Planner *planner, const Supplies *kept, Plan *plan)
{
    const Game *game = planner->game;
    if (!planner->has_home ||
        !route_find(&game->world, &planner->mover, game->at, planner->home, &plan->route))
        return BEGIN_NOT_YET;
    room_make(planner, planner->home, game_load_limit(game), kept, plan);
    if (plan->drops.count == 0)
        return BEGIN_NOT_YET;
    Amount first = plan->drops.items[0], last = plan->drops.items[--plan->drops.count];
    plan->action = (Action){ACTION_DROP, .item = last.item, .count = last.count};
    plan_add_step(plan, (PlanStep){STEP_UNLOAD, .item = first.item, .count = first.count});
    return BEGIN_READY;
}
