// One item, backward: from the pack, a store, a ripening batch, a recipe, a village or a hunt.
#include "core/number.h"
#include "game/plan/planner.h"

enum { MAX_SOURCES = 16, MAX_TIMES = 999 };

typedef enum { FROM_STORE, FROM_BATCH, FROM_RECIPE, FROM_VILLAGE, FROM_HUNT } SourceKind;

typedef struct {
    SourceKind kind;
    int index; // a recipe or a structure
    int cost;
} ItemSource;

// Cheapest first.
typedef struct {
    ItemSource items[MAX_SOURCES];
    int count;
} ItemSources;

static void offer(ItemSources *sources, SourceKind kind, int index, int cost)
{
    if (cost >= NEVER || sources->count == MAX_SOURCES)
        return;
    int at = sources->count++;
    for (; at > 0 && sources->items[at - 1].cost > cost; at--)
        sources->items[at] = sources->items[at - 1];
    sources->items[at] = (ItemSource){kind, index, cost};
}

static int yield_of(const Planner *planner, RecipeId id, ItemId item)
{
    int count = amounts_count(&planner->content->recipes[id].outputs, item);
    return count ? game_yield(planner->game, (Amount){item, count}) : 0;
}

static int times_for(const Planner *planner, RecipeId id, ItemId item, int count)
{
    int yield = max_int(yield_of(planner, id, item), 1);
    return min_int((count + yield - 1) / yield, MAX_TIMES);
}

bool sources_drop(const Species *species, ItemId item)
{
    return amounts_count(&species->drops, item) > 0;
}

// A source that gives only part is charged for the rest at the usual price.
static int cost_of_rest(const Planner *planner, ItemId item, int rest)
{
    return rest > 0 ? min_int(estimate_fresh(planner, item, rest), NEVER / 4) : 0;
}

static void list_sources(const Planner *planner, ItemId item, int count, ItemSources *sources)
{
    const Game *game = planner->game;
    const PlanLedger *ledger = &planner->ledger;
    if (ledger->stored[item] > 0)
        offer(sources, FROM_STORE, 0,
              planner->to_store[item] + cost_of_rest(planner, item, count - ledger->stored[item]));
    for (int i = 0; i < game->structure_count; i++) {
        const Structure *structure = &game->structures[i];
        int yield =
            structure->batch && !ledger->claimed[i] ? yield_of(planner, structure->batch, item) : 0;
        if (yield > 0)
            offer(sources, FROM_BATCH, i,
                  survey_walk_to(game, structure->at) / 2 + structure->wait / 8 +
                      cost_of_rest(planner, item, count - yield) / 2);
    }
    for (int at = planner->first_maker[item]; at; at = planner->makers[at].next) {
        RecipeId id = planner->makers[at].recipe;
        offer(sources, FROM_RECIPE, id,
              cost_sum(estimate_gates(planner, id),
                       estimate_work(planner, id, times_for(planner, id, item, count))));
    }
    int village;
    offer(sources, FROM_VILLAGE, 0, trade_cost(planner, item, count, &village));
    for (int i = 0; i < planner->content->species_count; i++) {
        if (sources_drop(&planner->content->species[i], item)) {
            offer(sources, FROM_HUNT, 0, NEVER / 2);
            break;
        }
    }
}

int estimate_more(const Planner *planner, ItemId item, int count)
{
    ItemSources sources = {0};
    list_sources(planner, item, count, &sources);
    return sources.count > 0 ? sources.items[0].cost : NEVER;
}

// Adds some of the item to the ledger's spare, and not always all that is wanted.
static bool draw_on(Planner *planner, const ItemSource *source, ItemId item, int count,
                    const Cell *at)
{
    PlanLedger *ledger = &planner->ledger;
    PlanStep step = {.item = item, .count = count};
    switch (source->kind) {
    case FROM_RECIPE:
        return expand_recipe(planner, source->index, times_for(planner, source->index, item, count),
                             STEP_WORK, at);
    case FROM_VILLAGE:
        return expand_purchase(planner, item, count);
    case FROM_STORE:
        step.kind = STEP_FETCH;
        step.count = min_int(count, ledger->stored[item]);
        ledger->stored[item] = (int16_t)(ledger->stored[item] - step.count);
        // The rest comes first, lest what is fetched be put down again to make room for it.
        planner->getting[item] = false;
        if (!expand_item(planner, item, count - step.count, at))
            return false;
        ledger->spare[item] = (int16_t)(ledger->spare[item] + count - step.count);
        break;
    case FROM_BATCH:
        step.kind = STEP_COLLECT;
        step.recipe = planner->game->structures[source->index].batch;
        step.count = yield_of(planner, step.recipe, item);
        ledger->claimed[source->index] = true;
        break;
    case FROM_HUNT:
        step.kind = STEP_HUNT;
        break;
    }
    expand_add(planner, step);
    ledger->spare[item] = (int16_t)min_int(ledger->spare[item] + step.count, INT16_MAX);
    return true;
}

static bool expand_missing(Planner *planner, ItemId item, int count, const Cell *at)
{
    ItemSources sources = {0};
    list_sources(planner, item, count, &sources);
    PlanLedger before = planner->ledger;
    for (int i = 0; i < sources.count; i++) {
        planner->getting[item] = true;
        bool drawn = draw_on(planner, &sources.items[i], item, count, at);
        planner->getting[item] = false;
        if (drawn && planner->ledger.spare[item] > 0 && expand_item(planner, item, count, at))
            return true;
        planner->ledger = before;
    }
    return false;
}

bool expand_item(Planner *planner, ItemId item, int count, const Cell *at)
{
    int16_t *spare = &planner->ledger.spare[item];
    int taken = min_int(count, *spare);
    *spare = (int16_t)(*spare - taken);
    if (taken == count)
        return true;
    return !planner->getting[item] && count < INT16_MAX &&
           expand_missing(planner, item, count - taken, at);
}
