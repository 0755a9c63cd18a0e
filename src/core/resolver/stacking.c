// Which corner, edge and blob tiles lie on one vertex or cell. Terrains are numbered by priority.
#include "core/resolver/stacking.h"

static bool in_tier(Tier tier, TerrainId terrain)
{
    return terrain >= tier.low && terrain <= tier.high;
}

TerrainId stacking_project(const Rules *rules, Tier tier, TerrainId terrain)
{
    if (terrain == plain_terrain(rules) ||
        (terrain > tier.high && rules->terrains[terrain].is_apart))
        return 0;
    TerrainId ground = terrain;
    while (ground > tier.high)
        ground = rules->terrains[ground].ground;
    return ground ? ground : terrain;
}

// The terrain's border on that ground, or on none; NULL if it has no such tiles.
static const BorderRule *border_on(const Rules *rules, TerrainId terrain, TerrainId on)
{
    const TerrainRule *own = &rules->terrains[terrain];
    for (size_t i = own->first_border; i < own->first_border + own->border_count; i++)
        if (rules->borders[i].on == on && rules->borders[i].set)
            return &rules->borders[i];
    return NULL;
}

static const BorderRule *first_border(const Rules *rules, TerrainId terrain)
{
    return &rules->borders[rules->terrains[terrain].first_border];
}

static void add_pick(const Rules *rules, Picks *picks, TerrainId terrain, SetId set, Mask mask)
{
    picks->picks[picks->count++] = (Pick){terrain, rules->sets[set].rank, mask};
}

static void note_strangers(Picks *picks, TerrainId terrain, TerrainId other)
{
    if (other && !picks->strangers[0]) {
        picks->strangers[0] = terrain;
        picks->strangers[1] = other;
    }
}

// The first of the vertex's other cells that `fits`, taking those beside this one first.
static TerrainId borrow(const TerrainId *corners, const bool *fits, int corner)
{
    const int others[] = {VERTEX_CELLS - 1 - corner, corner ^ 1, corner ^ 2};
    for (int i = 0; i < VERTEX_CELLS - 1; i++)
        if (fits[others[i]])
            return corners[others[i]];
    return 0;
}

// A cell that a higher tier draws stands on what is beside it. An empty cell does too where that
// has no edge against nothing, and the renderer then leaves the cell clear.
static void fill_corners(const Rules *rules, Tier tier, const TerrainId *around, TerrainId *corners)
{
    bool is_ground[VERTEX_CELLS], lacks_edge[VERTEX_CELLS];
    TerrainId standing[VERTEX_CELLS], lowest = 0;
    for (int i = 0; i < VERTEX_CELLS; i++)
        is_ground[i] = around[i] && around[i] <= tier.high;
    for (int i = 0; i < VERTEX_CELLS; i++) {
        standing[i] = around[i] > tier.high ? borrow(around, is_ground, i) : around[i];
        lacks_edge[i] = in_tier(tier, standing[i]) && !border_on(rules, standing[i], 0);
    }
    for (int i = 0; i < VERTEX_CELLS; i++)
        if (standing[i] && (!lowest || standing[i] < lowest))
            lowest = standing[i];
    bool covers_all = in_tier(tier, lowest) && !border_on(rules, lowest, 0);
    for (int i = 0; i < VERTEX_CELLS; i++) {
        corners[i] = standing[i] ? standing[i] : borrow(standing, lacks_edge, i);
        if (!corners[i] && covers_all)
            corners[i] = lowest;
    }
}

// A terrain runs on under the higher corners beside its own, so that no gap shows between them.
static Mask corner_mask(const TerrainId *corners, TerrainId terrain)
{
    Mask mask = 0;
    for (int i = 0; i < VERTEX_CELLS; i++) {
        bool is_beside = corners[(i + 1) % VERTEX_CELLS] == terrain ||
                         corners[(i + VERTEX_CELLS - 1) % VERTEX_CELLS] == terrain;
        if (corners[i] == terrain || (corners[i] > terrain && is_beside))
            mask |= corner_bit(i);
    }
    return mask;
}

// Lists the distinct values from the lowest up, and returns how many there are.
static int sort_distinct(const TerrainId *terrains, int count, TerrainId *sorted)
{
    int found = 0;
    for (int floor = -1;; floor = sorted[found++]) {
        int next = -1;
        for (int i = 0; i < count; i++)
            if (terrains[i] > floor && (next < 0 || terrains[i] < next))
                next = terrains[i];
        if (next < 0)
            return found;
        sorted[found] = (TerrainId)next;
    }
}

// Lays the one tile that shows both terrains, if the art has it.
static bool pick_pair(const Rules *rules, Tier tier, TerrainId low, TerrainId high, Mask mask,
                      Picks *picks)
{
    const BorderRule *border = border_on(rules, high, low);
    if (!border && in_tier(tier, low)) {
        border = border_on(rules, low, high);
        mask ^= SQUARE_CORNERS;
    }
    if (!border)
        return false;
    if (border->shows_through && in_tier(tier, border->on))
        add_pick(rules, picks, border->on, 0, SQUARE_CORNERS);
    add_pick(rules, picks, border->terrain, border->set, mask);
    return true;
}

// Lays a terrain over whatever the `count` lower ones have drawn.
static void pick_over(const Rules *rules, const TerrainId *lower, int count, TerrainId terrain,
                      Mask mask, Picks *picks)
{
    const BorderRule *border = border_on(rules, terrain, 0);
    if (border) {
        add_pick(rules, picks, terrain, border->set, mask);
        return;
    }
    for (int i = count - 1; i >= 0; i--) {
        const BorderRule *pair = lower[i] ? border_on(rules, terrain, lower[i]) : NULL;
        border = border ? border : pair;
        if (!pair && !border_on(rules, lower[i], terrain))
            note_strangers(picks, terrain, lower[i]);
    }
    border = border ? border : first_border(rules, terrain);
    add_pick(rules, picks, terrain, border->stand_in ? border->stand_in : border->set, mask);
}

static Picks choose_for_vertex(const Rules *rules, Tier tier, const TerrainId *around)
{
    TerrainId corners[VERTEX_CELLS], present[VERTEX_CELLS];
    fill_corners(rules, tier, around, corners);
    int count = sort_distinct(corners, VERTEX_CELLS, present), next = 0;
    Picks picks = {0};
    if (count > 1 && present[0] && in_tier(tier, present[1]) &&
        pick_pair(rules, tier, present[0], present[1], corner_mask(corners, present[1]), &picks))
        next = 2;
    else if (in_tier(tier, present[0]))
        add_pick(rules, &picks, present[next++], 0, SQUARE_CORNERS);
    for (; next < count; next++)
        if (in_tier(tier, present[next]))
            pick_over(rules, present, next, present[next], corner_mask(corners, present[next]),
                      &picks);
    return picks;
}

// Whether `terrain` is drawn on `ground`, or on something that is.
static bool lies_on(const Rules *rules, TerrainId terrain, TerrainId ground)
{
    for (; terrain && terrain != ground; terrain = rules->terrains[terrain].ground)
        if (border_on(rules, terrain, ground))
            return true;
    return false;
}

// Whether `terrain` is drawn under the cells of `above` that it touches.
static bool runs_under(const Rules *rules, TerrainId terrain, TerrainId above)
{
    const TerrainRule *low = &rules->terrains[terrain], *high = &rules->terrains[above];
    return terrain < above && low->base.count && high->shows_through && !low->is_apart &&
           !high->is_apart;
}

bool stacking_joins(const Rules *rules, TerrainId terrain, TerrainId next)
{
    if (next == terrain || runs_under(rules, terrain, next))
        return true;
    // Of two terrains that each have a border on the other, the higher draws it.
    return lies_on(rules, next, terrain) && (next > terrain || !border_on(rules, terrain, next));
}

// The border for the grounds that the `open` neighbours have. Sides come before corners.
static const BorderRule *choose_border(const Rules *rules, TerrainId terrain, const TerrainId *next,
                                       unsigned open)
{
    for (int i = 0; i < MAX_EDGES; i++) {
        int edge = 2 * i % MAX_EDGES + 2 * i / MAX_EDGES;
        const BorderRule *border =
            open >> edge & 1 && next[edge] ? border_on(rules, terrain, next[edge]) : NULL;
        if (border)
            return border;
    }
    const BorderRule *on_nothing = border_on(rules, terrain, 0);
    return on_nothing ? on_nothing : first_border(rules, terrain);
}

// A terrain that runs under a higher cell goes on under the next only if it touches that one too.
static Mask sides_out_of_reach(const TerrainId *next, TerrainId terrain)
{
    Mask sides = 0;
    for (int side = 0; side < MAX_EDGES; side += 2) {
        bool is_near = false;
        for (int turn = -2; turn <= 2; turn++)
            is_near |= next[(side + turn + MAX_EDGES) % MAX_EDGES] == terrain;
        sides |= !is_near << side;
    }
    return sides;
}

// Lays a terrain on a cell, and returns the border that it used, or NULL for a full tile.
static const BorderRule *pick_on_cell(const Rules *rules, TerrainId terrain, const TerrainId *next,
                                      bool is_borrowed, Picks *picks)
{
    if (!rules->terrains[terrain].border_count) {
        add_pick(rules, picks, terrain, 0, UINT8_MAX);
        return NULL;
    }
    Mask joined = 0;
    for (int edge = 0; edge < MAX_EDGES; edge++)
        joined |= stacking_joins(rules, terrain, next[edge]) << edge;
    if (is_borrowed)
        joined &= ~sides_out_of_reach(next, terrain);
    const BorderRule *border = choose_border(rules, terrain, next, ~(unsigned)joined);
    add_pick(rules, picks, terrain, border->set, scheme_reduce(border->scheme, joined));
    for (int edge = 0; border->on && !is_borrowed && edge < MAX_EDGES; edge += 2)
        if (!(joined >> edge & 1) && next[edge] != border->on &&
            !border_on(rules, terrain, next[edge]) && !lies_on(rules, next[edge], border->on))
            note_strangers(picks, terrain, next[edge]);
    return border;
}

// What shows through a tile of `terrain`: the ground that its border names, or else the highest of
// the lower terrains that touch the cell.
static TerrainId terrain_under(const Rules *rules, Tier tier, TerrainId terrain,
                               const BorderRule *border, const TerrainId *next)
{
    if (border && border->on)
        return border->on < terrain && in_tier(tier, border->on) ? border->on : 0;
    TerrainId under = 0;
    for (int edge = 0; edge < MAX_EDGES; edge++)
        if (next[edge] > under && in_tier(tier, next[edge]) &&
            runs_under(rules, next[edge], terrain))
            under = next[edge];
    return under;
}

static Picks choose_for_cell(const Rules *rules, Tier tier, const TerrainId *around)
{
    const TerrainId *next = around + 1;
    TerrainId terrain = around[0];
    bool is_borrowed = terrain > tier.high; // from a neighbour, to lie under the cell's own
    if (is_borrowed)
        terrain = terrain_under(rules, tier, terrain, NULL, next);
    Picks picks = {0};
    while (in_tier(tier, terrain) && picks.count < MAX_PICKS) {
        const BorderRule *border = pick_on_cell(rules, terrain, next, is_borrowed, &picks);
        if (!border || !border->shows_through)
            break;
        terrain = terrain_under(rules, tier, terrain, border, next);
        is_borrowed = !border->on;
    }
    for (int low = 0, high = picks.count - 1; low < high; low++, high--) {
        Pick top = picks.picks[low];
        picks.picks[low] = picks.picks[high];
        picks.picks[high] = top;
    }
    return picks;
}

Picks stacking_choose(const Rules *rules, Tier tier, const TerrainId *around)
{
    return tier.on_vertices ? choose_for_vertex(rules, tier, around)
                            : choose_for_cell(rules, tier, around);
}
