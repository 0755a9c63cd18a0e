// A* and its heuristic-free case, the search for the nearest of many goals.
#include "game/world/route.h"

#include <stdlib.h>

#include "core/memory.h"
#include "core/number.h"

// Ordered by estimate and then by cell, so ties break alike on every machine.
typedef uint64_t OpenEntry;

typedef struct {
    int32_t cost_plus_one; // 0 until the cell is reached
    uint8_t way_back;      // an edge
    bool settled;
} CellVisit;

typedef struct {
    const World *world;
    const Mover *mover;
    const Cell *target; // NULL when there is no one cell to steer by
    int within;
    int cheapest_step;
    CellVisit
        *rows[WORLD_MAX_SIDE]; // each is made when first reached, since most searches are short
    OpenEntry *open;           // a binary heap
    size_t open_count, open_capacity;
} RouteSearch;

static void open_push(RouteSearch *search, int estimate, Cell cell)
{
    if (search->open_count == search->open_capacity) {
        search->open_capacity = search->open_capacity * 2 + 256;
        search->open = xrealloc(search->open, search->open_capacity, sizeof(OpenEntry));
    }
    OpenEntry entry = (OpenEntry)estimate << 32 | (OpenEntry)cell.y << 16 | (OpenEntry)cell.x;
    size_t at = search->open_count++;
    for (; at > 0 && search->open[(at - 1) / 2] > entry; at = (at - 1) / 2)
        search->open[at] = search->open[(at - 1) / 2];
    search->open[at] = entry;
}

static Cell open_pop(RouteSearch *search)
{
    OpenEntry *open = search->open;
    OpenEntry first = open[0];
    OpenEntry last = open[--search->open_count];
    size_t at = 0;
    for (size_t child = 1; child < search->open_count; child = at * 2 + 1) {
        child += child + 1 < search->open_count && open[child + 1] < open[child];
        if (open[child] >= last)
            break;
        open[at] = open[child];
        at = child;
    }
    open[at] = last;
    return (Cell){(int32_t)(first & 0xffff), (int32_t)(first >> 16 & 0xffff)};
}

static CellVisit *visit_at(RouteSearch *search, Cell cell)
{
    if (!search->rows[cell.y])
        search->rows[cell.y] = xcalloc((size_t)search->world->width, sizeof(CellVisit));
    return &search->rows[cell.y][cell.x];
}

static int cheapest_step(const Mover *mover)
{
    const TravelCosts *costs = mover->costs;
    int cheapest =
        min_int(costs->road, mover->on_ice ? costs->ice : min_int(costs->boat, costs->downstream));
    for (int terrain = 0; terrain < TERRAIN_COUNT; terrain++) {
        if (!terrain_traits[terrain].water)
            cheapest = min_int(cheapest, costs->terrain[terrain]);
    }
    return cheapest;
}

static int steps_left(const RouteSearch *search, Cell cell)
{
    return max_int(grid_distance(WORLD_GRID, cell, *search->target) - search->within, 0);
}

static void expand(RouteSearch *search, Cell cell)
{
    const World *world = search->world;
    int cost_plus_one = visit_at(search, cell)->cost_plus_one;
    for (int edge = 0; edge < HEX_EDGES; edge++) {
        Cell next = grid_neighbour(WORLD_GRID, cell, edge);
        if (!world_contains(world, next) || visit_at(search, next)->settled ||
            move_check(world, search->mover, cell, next) != MOVE_OK)
            continue;
        CellVisit *visit = visit_at(search, next);
        int total = cost_plus_one + move_cost(world, search->mover, cell, next);
        if (search->mover->wary)
            total += move_toll(world, search->mover, next);
        if (visit->cost_plus_one != 0 && visit->cost_plus_one <= total)
            continue;
        visit->cost_plus_one = total;
        visit->way_back = (edge + HEX_EDGES / 2) % HEX_EDGES;
        if (search->target)
            total += search->cheapest_step * steps_left(search, next);
        open_push(search, total, next);
    }
}

static Cell step_back(RouteSearch *search, Cell cell)
{
    return grid_neighbour(WORLD_GRID, cell, visit_at(search, cell)->way_back);
}

static void trace(RouteSearch *search, Cell from, Cell goal, Route *route)
{
    for (Cell cell = goal; !cell_equal(cell, from); cell = step_back(search, cell))
        route->count++;
    route->cost = visit_at(search, goal)->cost_plus_one - 1;
    route->steps = xrealloc(route->steps, (size_t)route->count + 1, sizeof(Cell));
    Cell cell = goal;
    for (int i = route->count - 1; i >= 0; i--) {
        route->steps[i] = cell;
        cell = step_back(search, cell);
    }
}

static void start(RouteSearch *search, Cell from)
{
    visit_at(search, from)->cost_plus_one = 1;
    open_push(search, 0, from);
}

static bool settle_next(RouteSearch *search, Cell *cell)
{
    while (search->open_count > 0) {
        *cell = open_pop(search);
        CellVisit *visit = visit_at(search, *cell);
        if (!visit->settled)
            return visit->settled = true;
    }
    return false;
}

static void finish(RouteSearch *search)
{
    for (int y = 0; y < search->world->height; y++)
        free(search->rows[y]);
    free(search->open);
}

static bool run(RouteSearch *search, Cell from, RouteGoal *is_goal, const void *context,
                Route *route)
{
    route->count = route->cost = 0;
    start(search, from);
    bool found = false;
    for (Cell cell; !found && settle_next(search, &cell);) {
        found = is_goal(search->world, cell, context);
        if (found)
            trace(search, from, cell, route);
        else
            expand(search, cell);
    }
    finish(search);
    return found;
}

static bool has_arrived(__attribute__((unused)) const World *world, Cell cell, const void *search)
{
    return steps_left(search, cell) == 0;
}

bool route_toward(const World *world, const Mover *mover, Cell from, Cell to, int within,
                  Route *route)
{
    RouteSearch search = {.world = world,
                          .mover = mover,
                          .target = &to,
                          .within = within,
                          .cheapest_step = cheapest_step(mover)};
    return run(&search, from, has_arrived, &search, route);
}

bool route_find(const World *world, const Mover *mover, Cell from, Cell to, Route *route)
{
    return route_toward(world, mover, from, to, 0, route);
}

bool route_nearest(const World *world, const Mover *mover, Cell from, RouteGoal *is_goal,
                   const void *context, Route *route)
{
    RouteSearch search = {.world = world, .mover = mover};
    return run(&search, from, is_goal, context, route);
}

void route_free(Route *route)
{
    free(route->steps);
    *route = (Route){0};
}

void route_visit(const World *world, const Mover *mover, Cell from, RouteVisitor *visit,
                 void *context)
{
    RouteSearch search = {.world = world, .mover = mover};
    start(&search, from);
    for (Cell cell; settle_next(&search, &cell); expand(&search, cell))
        visit(context, cell, visit_at(&search, cell)->cost_plus_one - 1);
    finish(&search);
}
