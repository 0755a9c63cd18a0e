// What to put down to make room for a load.
#include "core/number.h"
#include "game/plan/provisions.h"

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
    if (item->vehicle || item->weight == 0 || (wanted->keeps_stores && provision_keeps(item)))
        return 0;
    int kept = item->bonus.count > 0;
    if (item->health > 0)
        kept = REMEDIES_KEPT;
    kept = max_int(kept, keep_for(&wanted->food, item->food, stack->count));
    kept = max_int(kept, keep_for(&wanted->fuel_hours, item->fuel_hours, stack->count));
    return max_int(stack->count - kept, 0);
}

static int weight_of_stores(const Game *game)
{
    int weight = 0;
    for (const ItemStack *it = game->pack.stacks; it < game->pack.stacks + game->pack.count; it++)
        if (provision_keeps(&game->content->items[it->item]))
            weight += game->content->items[it->item].weight * it->count;
    return weight;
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
    // Away from home, food that keeps is put down only if nothing can be lifted otherwise.
    bool is_home = planner->has_home &&
                   grid_distance(WORLD_GRID, at, planner->home) <= game->tuning.home_reach;
    if (!is_home && 3 * weight_of_stores(game) < 2 * game_load_limit(game))
        wanted.keeps_stores = true;
    int spare[MAX_STACKS], uses[MAX_STACKS];
    for (int i = 0; i < game->pack.count; i++) {
        const ItemStack *stack = &game->pack.stacks[i];
        bool is_kept = is_listed(kept->items, kept->count, stack->item);
        spare[i] = is_kept ? 0 : count_spare(game, stack, &wanted);
        uses[i] = first_use(planner, stack->item);
    }
    // The heaviest goes first, unless it will soon be wanted. While the pack is open, all that the
    // plan has no use for goes too.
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
        if (best < 0 || (room >= weight && most < MAX_TASKS * WEIGHT_UNIT))
            break;
        ItemId item = game->pack.stacks[best].item;
        plan->drops.items[plan->drops.count++] = (Amount){item, spare[best]};
        room += spare[best] * planner->content->items[item].weight;
        spare[best] = 0;
    }
    return room;
}
