// Each step holds the other side of its change, so undo and redo are the same exchange.
#include "client/editor/history.h"

#include <stdlib.h>
#include <string.h>

#include "core/memory.h"
#include "core/number.h"

typedef struct {
    int index;
    Hex other;
} HexChange;

struct HistoryStep {
    World places; // all but the hexes
    HexChange *changes;
    size_t change_count;
    long state; // that it leads to

    // Set for a step that replaces everything. Then `places` has its hexes too.
    Map *map;
    Map other_map;
    size_t whole_bytes;
};

void history_init(History *history, const World *world)
{
    *history = (History){0};
    world_copy(&history->settled, world);
}

static size_t step_size(const HistoryStep *step)
{
    return sizeof *step + step->change_count * sizeof(HexChange) + step->whole_bytes;
}

static void forget(History *history, int first, int count)
{
    if (!count)
        return;
    for (int i = first; i < first + count; i++) {
        history->bytes -= step_size(&history->steps[i]);
        free(history->steps[i].changes);
        map_free(&history->steps[i].other_map);
        world_free(&history->steps[i].places);
    }
    history->count -= count;
    memmove(&history->steps[first], &history->steps[first + count],
            (size_t)(history->count - first) * sizeof(HistoryStep));
}

void history_free(History *history)
{
    forget(history, 0, history->count);
    free(history->steps);
    world_free(&history->settled);
    *history = (History){0};
}

static void copy_places(World *to, const World *from)
{
    Hex *own = to->hexes;
    *to = *from;
    to->hexes = own;
}

static bool same_places(const World *a, const World *b)
{
    return cell_equal(a->spawn, b->spawn) && a->has_den == b->has_den &&
           (!a->has_den || cell_equal(a->den, b->den)) && a->village_count == b->village_count &&
           a->site_count == b->site_count &&
           memcmp(a->villages, b->villages, (size_t)a->village_count * sizeof(Village)) == 0 &&
           memcmp(a->sites, b->sites, (size_t)a->site_count * sizeof(Site)) == 0;
}

static void push(History *history, HistoryStep step)
{
    step.state = ++history->last_state;
    forget(history, history->done, history->count - history->done);
    while (history->count && history->bytes + step_size(&step) > HISTORY_MAX_BYTES) {
        history->first_state = history->steps[0].state;
        forget(history, 0, 1);
    }
    history->steps = xrealloc(history->steps, (size_t)history->count + 1, sizeof step);
    history->steps[history->count++] = step;
    history->done = history->count;
    history->bytes += step_size(&step);
}

bool history_commit(History *history, const World *world)
{
    World *settled = &history->settled;
    HistoryStep step = {0};
    for (int i = 0; i < world_cell_count(world); i++) {
        if (memcmp(&settled->hexes[i], &world->hexes[i], sizeof(Hex)) != 0) {
            APPEND(step.changes, step.change_count, (HexChange){i, settled->hexes[i]});
            settled->hexes[i] = world->hexes[i];
        }
    }
    if (!step.changes && same_places(settled, world))
        return false;
    copy_places(&step.places, settled);
    copy_places(settled, world);
    push(history, step);
    return true;
}

static void exchange_all(History *history, HistoryStep *step, World *world)
{
    World other_world = step->places;
    Map other_map = step->other_map;
    step->places = *world;
    step->other_map = *step->map;
    *world = other_world;
    *step->map = other_map;
    world_free(&history->settled);
    world_copy(&history->settled, world);
}

void history_replace(History *history, World *world, Map *map, World new_world, Map new_map)
{
    history_commit(history, world);
    size_t hexes = (size_t)max_int(world_cell_count(world), world_cell_count(&new_world));
    HistoryStep step = {.places = new_world,
                        .map = map,
                        .other_map = new_map,
                        .whole_bytes = 2 * hexes * sizeof(Hex)};
    exchange_all(history, &step, world);
    push(history, step);
}

static void exchange(History *history, HistoryStep *step, World *world)
{
    if (step->map) {
        exchange_all(history, step, world);
        return;
    }
    for (size_t i = 0; i < step->change_count; i++) {
        HexChange *change = &step->changes[i];
        history->settled.hexes[change->index] = change->other;
        change->other = world->hexes[change->index];
        world->hexes[change->index] = history->settled.hexes[change->index];
    }
    copy_places(&history->settled, &step->places);
    copy_places(&step->places, world);
    copy_places(world, &history->settled);
}

bool history_undo(History *history, World *world)
{
    history_commit(history, world);
    if (history->done == 0)
        return false;
    exchange(history, &history->steps[--history->done], world);
    return true;
}

bool history_redo(History *history, World *world)
{
    history_commit(history, world);
    if (history->done == history->count)
        return false;
    exchange(history, &history->steps[history->done++], world);
    return true;
}

long history_state(const History *history)
{
    return history->done ? history->steps[history->done - 1].state : history->first_state;
}
