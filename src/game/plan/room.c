// What to put down when the pack is full.
#include "core/number.h"
#include "game/plan/planner.h"

enum {
    WORTH_A_TOOL = 200,
    WORTH_OF_PLANNED = 1000,
    WORTH_KEEPING = 10000,
    KEPT_SLOTS = 3,
    FUEL_KEPT_DAYS = 2
};

static int armful(const Item *item)
{
    return max_int(5 * WEIGHT_UNIT / max_int(item->weight, 1), 1);
}

static bool recipe_uses(const Recipe *recipe, ItemId item)
{
    for (int i = 0; i < recipe->tool_count; i++)
        if (choice_has(&recipe->tools[i], item))
            return true;
    return amounts_count(&recipe->inputs, item) > 0;
}

// MAX_TASKS if no task uses it.
static int first_use(const Planner *planner, ItemId item)
{
    for (int i = 0; i < min_int(planner->ledger.task_count, MAX_TASKS); i++) {
        const PlanStep *step = &planner->tasks[i].step;
        const Recipe *recipe = &planner->content->recipes[step->recipe];
        if (step->item == item || (step->recipe && recipe_uses(recipe, item)))
            return i;
    }
    return MAX_TASKS;
}

// What is being fetched is for this task, so all that it uses is in immediate need.
static int first_work(const Planner *planner)
{
    int index = 0;
    while (index + 1 < planner->ledger.task_count && planner->tasks[index].step.kind == STEP_FETCH)
        index++;
    return index;
}

// Whether some slot that it fills has nothing as dear in the pack to fill it instead.
static bool is_best_tool(const Planner *planner, ItemId item)
{
    const Content *content = planner->content;
    for (int id = 1; id < content->recipe_count; id++) {
        for (int i = 0; i < content->recipes[id].tool_count; i++) {
            const Choice *slot = &content->recipes[id].tools[i];
            bool is_best = choice_has(slot, item);
            for (int k = 0; k < slot->count && is_best; k++)
                is_best = !planner->start.spare[slot->items[k]] ||
                          content->items[slot->items[k]].price <= content->items[item].price;
            if (is_best)
                return true;
        }
    }
    return false;
}

// What the last slot of a stack is worth, when no task needs it.
static int idle_worth(const Planner *planner, const ItemStack *stack, int count)
{
    const Item *item = &planner->content->items[stack->item];
    bool is_only_slot = count == stack->count;
    int value = (item->price + item->food) * count;
    bool is_vital = item->food ||
                    (item->fuel_hours > 1 && game_days_to_winter(planner->game) <= FUEL_KEPT_DAYS);
    if (is_vital && stack->count <= KEPT_SLOTS * armful(item))
        return WORTH_KEEPING + value;
    if (!is_only_slot)
        return item->food ? value : 0;
    if (item->vehicle)
        return WORTH_KEEPING;
    bool is_useful = is_best_tool(planner, stack->item) || (item->bonus.count && !item->worn);
    return min_int(value + (is_useful ? WORTH_A_TOOL : 0), WORTH_OF_PLANNED - 1);
}

static int worth(const Planner *planner, const ItemStack *stack, int count)
{
    int idle = idle_worth(planner, stack, count);
    int use = first_use(planner, stack->item);
    bool is_surplus = count < stack->count && count <= planner->ledger.spare[stack->item];
    if (use == MAX_TASKS || is_surplus)
        return idle;
    if (use <= first_work(planner))
        return count < stack->count ? WORTH_KEEPING - 1 : 2 * WORTH_KEEPING;
    return max_int(idle, WORTH_OF_PLANNED + MAX_TASKS - use);
}

static Amount least_missed(const Planner *planner)
{
    const Game *game = planner->game;
    Amount choice = {0};
    int least = NEVER;
    for (int i = 0; i < game->pack.count; i++) {
        const ItemStack *stack = &game->pack.stacks[i];
        const Item *item = &planner->content->items[stack->item];
        int loose = stack->count - (item->worn && game->derived.worn[item->worn] == stack->item);
        int count = (loose - 1) % armful(item) + 1;
        int value = loose > 0 && item->weight ? worth(planner, stack, count) : NEVER;
        if (value < least) {
            least = value;
            choice = (Amount){stack->item, count};
        }
    }
    return choice;
}

static bool is_on_a_pile(const World *world, Cell cell, const void *game)
{
    return game_store_at(game, cell) && !world_hex(world, cell)->building;
}

void room_make(const Planner *planner, Plan *plan)
{
    const Game *game = planner->game;
    Amount drop = least_missed(planner);
    plan->steps[plan->step_count++] = (PlanStep){STEP_DROP, .item = drop.item, .count = drop.count};
    plan->action = (Action){ACTION_DROP, .item = drop.item, .count = drop.count};
    plan->route.count = plan->route.cost = 0;
    Check check;
    if (!game_check(game, &plan->action, &check))
        route_nearest(&game->world, &planner->mover, game->at, is_on_a_pile, game, &plan->route);
}
