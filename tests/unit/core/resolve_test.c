// The resolver's variants, paths, names, explanations and reply.
#include <stdlib.h>

#include "core/json.h"
#include "core/memory.h"
#include "core/registry.h"
#include "core/resolve.h"
#include "support/unit.h"

enum { N = 1, E = 4, S = 16, W = 64 };

static void add_tile(Rules *rules, SetId set, Mask mask, const char *name)
{
    Problem problem;
    rules_add_to_set(rules, set, mask, rules_add_tile(rules, name, &problem), 1);
}

static Rules *square_pack(void)
{
    static const uint16_t weights[] = {1, 6, 2, 11};
    Problem problem;
    Rules *rules = rules_new(SHAPE_SQUARE, RULES_PACK);
    TerrainId grass = rules_add_terrain(rules, "Grass", 2, &problem);
    rules_add_terrain(rules, "water", 1, &problem);
    rules_add_terrain(rules, "Deep Sea", 0, &problem);
    for (size_t i = 0; i < COUNT_OF(weights); i++)
        rules_add_base(rules, grass, rules_add_tile(rules, (char[]){(char)('a' + i), 0}, &problem),
                       weights[i]);
    SetId fringe = rules_add_set(rules, "Grass", 2, &problem);
    rules_spread(rules, grass, fringe);
    add_tile(rules, fringe, W, "west");
    add_tile(rules, fringe, E, "east");
    SetId road = rules_add_set(rules, "road", 0, &problem);
    rules_add_path(rules, road);
    add_tile(rules, road, E | W, "across");
    add_tile(rules, road, S, "end");
    add_tile(rules, road, N | E | S | W, "crossing");
    rules_compile(rules);
    return rules;
}

// The reply, or the problem's detail. Single quotes in the map stand for double ones.
static char *answer(Rules *rules, const char *document, ResolveOptions options)
{
    char *text = xstrdup(document);
    for (char *quote = text; (quote = strchr(quote, '\''));)
        *quote = '"';
    Map map;
    Resolution reply;
    Problem problem;
    Buffer out = {0};
    assert_succeeds(map_read(bytes_of_text(text), NULL, &map, &problem), problem);
    if (resolve(rules, &map, &options, NULL, &reply, &problem))
        assert_true(resolution_write_json(&reply, rules, NULL, &out, &problem));
    else
        buffer_append_text(&out, problem.detail);
    resolution_free(&reply);
    map_free(&map);
    rules_free(rules);
    free(text);
    buffer_text(&out);
    for (char *quote = (char *)out.data; (quote = strchr(quote, '"'));)
        *quote = '\'';
    return (char *)out.data;
}

static void assert_answer(Rules *rules, const char *map, ResolveOptions options, const char *part)
{
    char *text = answer(rules, map, options);
    assert_contains(text, part);
    free(text);
}

TEST(variants_follow_their_weights_and_their_coordinates)
{
    Rules *rules = square_pack();
    Map map;
    Resolution whole, part, reseeded;
    Problem problem;
    map_init(&map, GRID_SQUARE, 200, 200);
    map.origin = (Cell){-100, -100};
    for (size_t i = 0; i < map_cell_count(&map); i++)
        map.cells[i] = map_add_terrain(&map, "grass");
    assert_true(resolve(rules, &map, &(ResolveOptions){0}, NULL, &whole, &problem));
    assert_true(resolve(rules, &map, &(ResolveOptions){.apron = 90}, NULL, &part, &problem));
    assert_true(resolve(rules, &map, &(ResolveOptions){.seed = 1}, NULL, &reseeded, &problem));
    int counts[5] = {0};
    for (size_t i = 0; i < map_cell_count(&map); i++)
        counts[whole.layers[0].tiles[i]]++;
    assert_in_range(counts[1], 1800, 2200);
    assert_in_range(counts[2], 11600, 12400);
    assert_in_range(counts[3], 3750, 4250);
    assert_in_range(counts[4], 21600, 22400);
    assert_memory_equal(part.layers[0].tiles, &whole.layers[0].tiles[90 * 200 + 90], 40);
    assert_memory_not_equal(reseeded.layers[0].tiles, whole.layers[0].tiles, 40);
    resolution_free(&whole);
    resolution_free(&part);
    resolution_free(&reseeded);
    map_free(&map);
    rules_free(rules);
}

TEST(a_path_drops_a_connection_and_never_invents_one)
{
    assert_answer(square_pack(),
                  "{'grid': 'square', 'origin': [-1, 0], 'rows': [['water', 'water']], 'paths': "
                  "{'ROAD': [[-2, 0], [-1, 0], [0, 0], [-1, 1], [-1, 0]]}}",
                  (ResolveOptions){0},
                  "{'grid':'square','origin':[-1,0],'width':2,'height':1,'layers':[{'name':'base',"
                  "'role':'base','rows':[[0,0]]},{'name':'road','role':'path','rows':[[1,0]]}],"
                  "'tiles':[null,'across'],'missing':[{'terrain':'road','mask':64,'cells':1,"
                  "'first':[0,0]},{'terrain':'road','mask':84,'cells':1,'first':[-1,0]}],"
                  "'warnings':[]}\n");
}

TEST(a_canal_is_explained)
{
    const char *map = "{'grid': 'square', 'rows': [['grass', 'water', 'grass']]}";
    ResolveOptions options = {.explain = true, .explain_cell = {1, 0}};
    assert_answer(square_pack(), map, options, "'edges':['E','W'],'outcome':'composed'");
    assert_answer(square_pack(), map, options, "{'edge':'E','terrain':'Grass','priority':2,");
    assert_answer(square_pack(), map, options, "'tiles':['west','east']");
    options.explain_cell.x = 3;
    assert_answer(square_pack(), map, options, "explain=3,0 is outside");
}

TEST(a_bad_request_is_named)
{
    const char *map = "{'grid': 'square', 'rows': [['water', 'gras']]}";
    assert_answer(square_pack(), map, (ResolveOptions){0},
                  "row 1, column 2: the tileset has no terrain 'gras'; the nearest is 'Grass'");
    assert_answer(square_pack(), map, (ResolveOptions){.unknown_is_empty = true}, "[[0,0]]");
    assert_answer(square_pack(), "{'grid': 'square', 'rows': [['deep_sea']]}", (ResolveOptions){0},
                  "[[0]]");
    assert_answer(square_pack(), map, (ResolveOptions){.apron = 1}, "apron=1 leaves nothing");
    assert_answer(square_pack(), "{'rows': [['water']]}", (ResolveOptions){0}, "grid 'odd-q'");
}

static Rules *hex_registry(void)
{
    json_t *registry = json_pack("{s{s{ss s[{s[s] ss}]} s{si} s{si}}}", "entries", "a:grass",
                                 "priority", "5", "transitions", "edges", "se", "tile", "a:edge",
                                 "a:dirt", "priority", 1, "b:dirt", "priority", 1);
    Rules *rules = rules_new(SHAPE_HEX_FLAT, RULES_REGISTRY);
    Problem problem;
    const char *name;
    json_t *json;
    json_object_foreach (json_object_get(registry, "entries"), name, json) {
        RegistryEntry entry;
        assert_succeeds(registry_entry_read(json, SHAPE_HEX_FLAT, &entry, &problem), problem);
        assert_succeeds(registry_entry_add(rules, name, &entry, NULL, NULL, NULL, &problem),
                        problem);
        registry_entry_free(&entry);
    }
    json_decref(registry);
    rules_allow_unknown(rules);
    rules_compile(rules);
    return rules;
}

TEST(a_registry_matches_bare_names_when_they_are_unique)
{
    const ResolveOptions plain = {0};
    assert_answer(hex_registry(), "{'rows': [['b:dirt', 'grass']]}", plain,
                  "'rows':[[1,0]]}],'tiles':[null,'a:edge']");
    assert_answer(hex_registry(), "{'rows': [['dirt']]}", plain, "write 'a:dirt' or 'b:dirt'");
    assert_answer(hex_registry(), "{'rows': [['mud', 'grass']]}", plain, "'rows':[[1,0]]");
    assert_answer(hex_registry(), "{'rows': [['grass']]}",
                  (ResolveOptions){.outside = OUTSIDE_WRAP}, "needs an even width");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(variants_follow_their_weights_and_their_coordinates),
        cmocka_unit_test(a_path_drops_a_connection_and_never_invents_one),
        cmocka_unit_test(a_canal_is_explained),
        cmocka_unit_test(a_bad_request_is_named),
        cmocka_unit_test(a_registry_matches_bare_names_when_they_are_unique),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
