// One item, backward: from what is at hand, a store, a ripening batch, a recipe, a village or a
// hunt.
#include <stdlib.h>

#include "core/memory.h"
#include "core/number.h"
#include "game/plan/planner.h"

enum { MAX_TIMES = 999, ANSWER_DAYS = 3, RIVAL_FACTOR = 3, RIVAL_MARGIN = 16 * MINUTES_PER_HOUR };

typedef enum { FROM_STORE, FROM_BATCH, FROM_RECIPE, FROM_VILLAGE, FROM_HUNT } SourceKind;

typedef struct {
    SourceKind kind;
    int index; // a recipe or a structure
    int cost;
} ItemSource;

// Every source of one item, the cheapest first.
typedef struct {
    ItemSource *items;
    int count;
    ItemId item;
    int wanted;
    const Cell *at;
} ItemSources;

static void offer(ItemSources *sources, SourceKind kind, int index, int cost)
{
    if (cost >= NEVER)
        return;
    ItemSource source = {kind, index, cost};
    APPEND(sources->items, sources->count, source);
    int at = sources->count - 1;
    for (; at > 0 && sources->items[at - 1].cost > cost; at--)
        sources->items[at] = sources->items[at - 1];
    sources->items[at] = source;
}

static int yield_of(const Planner *planner, RecipeId id, ItemId item)
{
    int count = amounts_count(&planner->content->recipes[id].outputs, item);
    return count ? count + planner->extra_yields[item] : 0;
}

static int times_for(const Planner *planner, RecipeId id, ItemId item, int count)
{
    int yield = max_int(yield_of(planner, id, item), 1);
    return min_int((count + yield - 1) / yield, MAX_TIMES);
}

// A source that gives only part is charged for the rest at the usual price.
static int cost_of_rest(const Planner *planner, ItemId item, int rest)
{
    return rest > 0 ? min_int(estimate_fresh(planner, item, rest), NEVER / 4) : 0;
}

static bool is_dropped_by_a_creature(const Content *content, ItemId item)
{
    for (int i = 0; i < content->species_count; i++)
        if (amounts_count(&content->species[i].drops, item))
            return true;
    return false;
}

static ItemSources list_sources(const Planner *planner, ItemId item, int count)
{
    const Game *game = planner->game;
    ItemSources sources = {.item = item, .wanted = count};
    int stored = count;
    int fetch = estimate_fetch(planner, item, &stored);
    if (stored > 0)
        offer(&sources, FROM_STORE, 0, fetch + cost_of_rest(planner, item, count - stored) * 3 / 4);
    for (int i = 0; i < game->structure_count; i++) {
        const Structure *structure = &game->structures[i];
        if (!structure->batch || planner->ledger.claimed[i])
            continue;
        int yield = yield_of(planner, structure->batch, item);
        if (yield > 0 && survey_walk_to(planner, structure->at) < NEVER)
            offer(&sources, FROM_BATCH, i,
                  survey_walk_to(planner, structure->at) / 2 + structure->wait / 8 +
                      cost_of_rest(planner, item, count - yield) / 2);
    }
    for (int at = planner->first_maker[item]; at; at = planner->makers[at].next) {
        RecipeId id = planner->makers[at].recipe;
        offer(&sources, FROM_RECIPE, id,
              cost_sum(estimate_gates(planner, id),
                       estimate_work(planner, id, times_for(planner, id, item, count))));
    }
    int village;
    offer(&sources, FROM_VILLAGE, 0, trade_cost(planner, item, count, &village));
    if (!planner->never_hunts && is_dropped_by_a_creature(planner->content, item))
        offer(&sources, FROM_HUNT, 0, NEVER / 2);
    return sources;
}

static Way way_of(const ItemSource *source)
{
    static const Way way[] = {
        [FROM_RECIPE] = WAY_MAKE, [FROM_VILLAGE] = WAY_BUY, [FROM_HUNT] = WAY_HUNT};
    return way[source->kind];
}

int estimate_more(const Planner *planner, ItemId item, int count)
{
    ItemSources sources = list_sources(planner, item, count);
    int least = NEVER;
    for (int i = sources.count - 1; i >= 0; i--)
        if (!planner->never_asks || !way_needs_consent(way_of(&sources.items[i])))
            least = sources.items[i].cost;
    free(sources.items);
    return least;
}

// Adds some of the item to the ledger's spare, and not always all that is wanted.
static bool draw_on(Planner *planner, const ItemSource *source, const ItemSources *sources)
{
    PlanLedger *ledger = &planner->ledger;
    ItemId item = sources->item;
    PlanStep step = {.item = item, .count = sources->wanted};
    switch (source->kind) {
    case FROM_RECIPE:
        return expand_recipe(planner, source->index,
                             times_for(planner, source->index, item, sources->wanted), sources->at);
    case FROM_VILLAGE:
        return expand_purchase(planner, item, sources->wanted);
    case FROM_STORE:
        // The task that uses it will send for it.
        estimate_fetch(planner, item, &step.count);
        ledger->drawn[item] = (int16_t)(ledger->drawn[item] + step.count);
        break;
    case FROM_BATCH:
        step.kind = STEP_COLLECT;
        step.recipe = planner->game->structures[source->index].batch;
        step.count = yield_of(planner, step.recipe, item);
        ledger->claimed[source->index] = true;
        expand_add(planner, step);
        break;
    case FROM_HUNT:
        step.kind = STEP_HUNT;
        expand_add(planner, step);
        break;
    }
    ledger->spare[item] = (int16_t)min_int(ledger->spare[item] + step.count, INT16_MAX);
    return true;
}

// What is already the player's is always open. With no answer, so is all that needs no consent.
static bool is_open(const ItemSource *source, const Decision *answer)
{
    Way way = way_of(source);
    if (way == WAY_NONE)
        return true;
    if (!answer)
        return !way_needs_consent(way);
    return answer->way == way &&
           (way != WAY_MAKE || !answer->recipe || answer->recipe == source->index);
}

static bool try_source(Planner *planner, const ItemSource *source, const ItemSources *sources)
{
    ItemId item = sources->item;
    PlanLedger before = planner->ledger;
    planner->getting[item] = true;
    bool drawn = draw_on(planner, source, sources);
    planner->getting[item] = false;
    if (drawn && planner->ledger.spare[item] > 0 &&
        expand_item(planner, item, sources->wanted, sources->at))
        return true;
    planner->ledger = before;
    return false;
}

static bool try_open_sources(Planner *planner, const ItemSources *sources, const Decision *answer)
{
    for (int i = 0; i < sources->count; i++)
        if (is_open(&sources->items[i], answer) && try_source(planner, &sources->items[i], sources))
            return true;
    return false;
}

// The ground that would give it most simply is over the river or up a cliff.
static bool is_scarce(const Planner *planner, const ItemSources *sources)
{
    for (int i = 0; i < sources->count; i++)
        if (sources->items[i].kind == FROM_RECIPE &&
            planner->barrier[sources->items[i].index] >= BARRIER_CLIFF)
            return true;
    return false;
}

static bool is_real_choice(const Planner *planner, const ItemSources *sources)
{
    const ItemSource *best = &sources->items[0], *rival = &sources->items[1];
    if (sources->count < 2 || way_of(best) == WAY_NONE)
        return false;
    if (way_needs_consent(way_of(best)))
        return rival->cost - best->cost >= WORTH_ASKING;
    return best->cost >= WORTH_ASKING && rival->cost <= RIVAL_FACTOR * best->cost + RIVAL_MARGIN &&
           is_scarce(planner, sources);
}

// An answer of some days ago lapses once its route has become much the worst, or is a hunt, which
// may never find its beast.
static bool still_stands(const Planner *planner, const ItemSources *sources, const Decision *answer)
{
    if (answer->day + ANSWER_DAYS > game_day(planner->game))
        return true;
    for (int i = 0; i < sources->count; i++)
        if (way_of(&sources->items[i]) != WAY_NONE && is_open(&sources->items[i], answer))
            return answer->way != WAY_HUNT &&
                   sources->items[i].cost <= sources->items[0].cost + 2 * MINUTES_PER_DAY;
    return false;
}

// Until it is answered, the plan goes on as if by the cheapest route, but begins none of it.
static bool ask(Planner *planner, const ItemSources *sources, Decision about, bool only_consent)
{
    bool was_later = planner->later, possible = false;
    question_ask(planner, (PlanQuestion){.about = about, .count = sources->wanted});
    planner->later = true;
    for (int i = 0; i < sources->count && !possible; i++) {
        const ItemSource *source = &sources->items[i];
        if (!only_consent || way_needs_consent(way_of(source)))
            possible = try_source(planner, source, sources);
    }
    planner->later = was_later;
    return possible;
}

static bool expand_from(Planner *planner, const ItemSources *sources)
{
    Decision about = {TOPIC_SOURCE, .subject = sources->item};
    const Decision *answer = question_answer(planner, about);
    bool is_assumed = question_is_assumed(planner, about);
    if (answer && (is_assumed || still_stands(planner, sources, answer)) &&
        try_open_sources(planner, sources, answer))
        return true;
    // What the villages had too few of is made.
    if (planner->ledger.bought[sources->item])
        return try_open_sources(planner, sources, NULL);
    if (is_assumed)
        return false;
    bool may_ask = question_may_ask(planner, about);
    if (may_ask && is_real_choice(planner, sources))
        return ask(planner, sources, about, false);
    return try_open_sources(planner, sources, NULL) ||
           (may_ask && ask(planner, sources, about, true));
}

bool expand_item(Planner *planner, ItemId item, int count, const Cell *at)
{
    int16_t *spare = &planner->ledger.spare[item];
    int taken = min_int(count, *spare);
    *spare = (int16_t)(*spare - taken);
    if (taken == count)
        return true;
    if (planner->getting[item] || count >= INT16_MAX)
        return false;
    ItemSources sources = list_sources(planner, item, count - taken);
    sources.at = at;
    bool possible = sources.count > 0 && expand_from(planner, &sources);
    free(sources.items);
    return possible;
}
