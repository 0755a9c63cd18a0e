// A tagged sheet's sets as LDtk's auto-layer rules.
#include "art/export/ldtk_rules.h"

#include "core/json.h"
#include "core/number.h"

// A pattern is 3x3 in reading order: a value must be there, its negative must not, 0 is any.
enum { PATTERN_CELLS = 9, CENTRE = 4, MOST_REPEATS = 100 };

// Where each mask bit looks. A corner tile is drawn on the top left corner of its rule's cell.
static const int neighbour_cells[MAX_EDGES] = {1, 2, 5, 8, 7, 6, 3, 0};
static const int corner_cells[MAX_EDGES] = {[1] = 1, [3] = CENTRE, [5] = 3, [7] = 0};

typedef struct {
    const SheetTags *tags;
    int *next_uid;
    bool on_corners;
    json_t *rules; // of the group being made
} RuleMaker;

// LDtk picks evenly from a list, so a likelier tile is in it more often.
static json_t *list_tiles(const TaggedTile *tiles, size_t count, Mask mask)
{
    int most = MOST_REPEATS;
    for (size_t i = 0; i < count; i++)
        if (tiles[i].mask == mask)
            most = max_int(most, tiles[i].weight);
    json_t *list = json_array();
    for (size_t i = 0; i < count; i++) {
        if (tiles[i].mask != mask)
            continue;
        json_t *tile = json_pack("[i]", tiles[i].frame);
        for (int repeats = max_int(1, (int)((int64_t)tiles[i].weight * MOST_REPEATS / most));
             repeats > 0; repeats--)
            json_array_append(list, tile);
        json_decref(tile);
    }
    return list;
}

// Takes the list of tiles. Beyond the level lies the value `outside`.
static void add_rule(const RuleMaker *maker, const int pattern[PATTERN_CELLS], json_t *tiles,
                     bool hides_rest, int outside)
{
    if (json_array_size(tiles) == 0) {
        json_decref(tiles);
        return;
    }
    json_t *cells = json_array();
    for (int i = 0; i < PATTERN_CELLS; i++)
        json_array_append_new(cells, json_integer(pattern[i]));
    int offset = maker->on_corners ? -maker->tags->layout.width / 2 : 0;
    json_t *rule =
        json_pack("{si si so so sb si si si}", "uid", (*maker->next_uid)++, "size", 3, "pattern",
                  cells, "tileRectsIds", tiles, "breakOnMatch", hides_rest, "outOfBoundsValue",
                  outside, "tileXOffset", offset, "tileYOffset", offset);
    json_object_update_new(
        rule,
        json_loads(
            "{\"active\": true, \"alpha\": 1, \"chance\": 1, \"flipX\": false, \"flipY\": false,"
            " \"xModulo\": 1, \"yModulo\": 1, \"xOffset\": 0, \"yOffset\": 0, \"checker\": "
            "\"None\","
            " \"tileRandomXMin\": 0, \"tileRandomXMax\": 0, \"tileRandomYMin\": 0,"
            " \"tileRandomYMax\": 0, \"tileMode\": \"Single\", \"pivotX\": 0, \"pivotY\": 0,"
            " \"invalidated\": false, \"perlinActive\": false, \"perlinSeed\": 0,"
            " \"perlinScale\": 0.2, \"perlinOctaves\": 2}",
            0, NULL));
    json_array_append_new(maker->rules, rule);
}

// Takes the name, and the rules that were added since the last group.
static void end_group(RuleMaker *maker, json_t *name, json_t *groups)
{
    json_t *group =
        json_pack("{si so so sb sb sb si s[] sn sn}", "uid", (*maker->next_uid)++, "name", name,
                  "rules", maker->rules, "active", true, "isOptional", false, "usesWizard", false,
                  "biomeRequirementMode", 0, "requiredBiomeValues", "color", "icon");
    if (json_array_size(maker->rules) > 0)
        json_array_append(groups, group);
    json_decref(group);
    maker->rules = json_array();
}

// `other` is what the pattern asks for where the terrain is not.
static void fill_pattern(const TaggedSet *set, Mask mask, int other, int pattern[PATTERN_CELLS])
{
    int value = set->terrain + 1;
    bool on_corners = set->scheme == SCHEME_CORNER;
    pattern[CENTRE] = value;
    for (int bit = 0; bit < MAX_EDGES; bit++) {
        bool matters = scheme_reduce(set->scheme, (Mask)(mask | 1 << bit)) >> bit & 1;
        if (matters)
            pattern[on_corners ? corner_cells[bit] : neighbour_cells[bit]] =
                mask >> bit & 1 ? value : other;
    }
}

// With `is_exact`, only against the set's own ground. Otherwise against anything else.
static void add_set(RuleMaker *maker, const TaggedSet *set, bool is_exact, json_t *groups)
{
    const TaggedTerrain *terrains = maker->tags->terrains;
    bool hides_rest = set->on != NO_TERRAIN;
    int outside = is_exact ? set->on + 1 : 0;
    for (int mask = 0; mask < MASK_COUNT; mask++) {
        int pattern[PATTERN_CELLS] = {0};
        fill_pattern(set, (Mask)mask, is_exact ? set->on + 1 : -(set->terrain + 1), pattern);
        add_rule(maker, pattern, list_tiles(set->tiles, set->tile_count, (Mask)mask), hides_rest,
                 outside);
    }
    json_t *name = json_text(terrains[set->terrain].name);
    if (is_exact) {
        json_decref(name);
        name = json_sprintf("%s on %s", terrains[set->terrain].name, terrains[set->on].name);
    }
    end_group(maker, name, groups);
}

// Whether this is the set that draws its terrain against whatever it has no set for.
static bool is_first_choice(const SheetTags *tags, const TaggedSet *set)
{
    for (size_t i = 0; i < tags->set_count; i++) {
        const TaggedSet *other = &tags->sets[i];
        if (other->terrain != set->terrain)
            continue;
        bool is_clear = set->on == NO_TERRAIN, other_is_clear = other->on == NO_TERRAIN;
        if (other_is_clear != is_clear ? other_is_clear : other < set)
            return false;
    }
    return true;
}

static void add_sets(RuleMaker *maker, bool corner_sets, json_t *groups)
{
    const SheetTags *tags = maker->tags;
    for (size_t i = 0; i < tags->set_count; i++)
        if ((tags->sets[i].scheme == SCHEME_CORNER) == corner_sets &&
            tags->sets[i].on != NO_TERRAIN)
            add_set(maker, &tags->sets[i], true, groups);
    for (size_t i = 0; i < tags->set_count; i++)
        if ((tags->sets[i].scheme == SCHEME_CORNER) == corner_sets &&
            is_first_choice(tags, &tags->sets[i]))
            add_set(maker, &tags->sets[i], false, groups);
}

static bool has_clear_set(const SheetTags *tags, int terrain)
{
    for (size_t i = 0; i < tags->set_count; i++)
        if (tags->sets[i].terrain == terrain && tags->sets[i].on == NO_TERRAIN)
            return true;
    return false;
}

// Opaque ground runs on past the level's rim, as it does past a map's.
static void add_insides(RuleMaker *maker, json_t *groups)
{
    for (int index = 0; index < (int)maker->tags->terrain_count; index++) {
        const TaggedTerrain *terrain = &maker->tags->terrains[index];
        bool is_clear = has_clear_set(maker->tags, index);
        int inside[PATTERN_CELLS] = {[CENTRE] = index + 1};
        for (int bit = 1; maker->on_corners && bit < MAX_EDGES; bit += 2)
            inside[corner_cells[bit]] = index + 1;
        if (maker->on_corners || !is_clear)
            add_rule(maker, inside, list_tiles(terrain->full, terrain->full_count, 0), true,
                     is_clear ? 0 : index + 1);
    }
    end_group(maker, json_string("full tiles"), groups);
}

// What no border took, or what shows through one, is any opaque ground that touches the vertex.
static void add_grounds(RuleMaker *maker, json_t *groups)
{
    for (int index = 0; index < (int)maker->tags->terrain_count; index++) {
        const TaggedTerrain *terrain = &maker->tags->terrains[index];
        for (int bit = 1; bit < MAX_EDGES && !has_clear_set(maker->tags, index); bit += 2) {
            int touched[PATTERN_CELLS] = {0};
            touched[corner_cells[bit]] = index + 1;
            add_rule(maker, touched, list_tiles(terrain->full, terrain->full_count, 0), true, 0);
        }
    }
    end_group(maker, json_string("ground beneath"), groups);
}

bool ldtk_has_corner_sets(const SheetTags *tags)
{
    for (size_t i = 0; i < tags->set_count; i++)
        if (tags->sets[i].scheme == SCHEME_CORNER)
            return true;
    return false;
}

void ldtk_add_rule_groups(const SheetTags *tags, LdtkPart part, int *next_uid, json_t *groups)
{
    RuleMaker maker = {tags, .on_corners = part == LDTK_GROUND && ldtk_has_corner_sets(tags),
                       .rules = json_array()};
    maker.next_uid = next_uid;
    if (part == LDTK_GROUND)
        add_insides(&maker, groups);
    add_sets(&maker, part == LDTK_GROUND, groups);
    if (maker.on_corners)
        add_grounds(&maker, groups);
    json_decref(maker.rules);
}
