// The map document: our reader against jansson's, its errors, and writing it back.
#include <stdlib.h>

#include "core/file.h"
#include "core/json.h"
#include "core/map.h"
#include "core/memory.h"
#include "core/noise.h"
#include "core/text.h"
#include "support/unit.h"

enum { NAMES = 130, FORMS = 3 };

static json_t *random_level(Random *random)
{
    switch (random_below(random, 6)) {
    case 0:
        return json_null();
    case 1:
        return json_real(random_between(random, -99999, 99999) / 997.0);
    case 2:
        return json_real(random_below(random, 9) * 1e-7);
    case 3:
        return json_pack("[iiiiif]", 1, 2, 3, -4, 5, 0.25);
    default:
        return json_integer(random_between(random, -20, 20));
    }
}

static void name_symbol(int symbol, Buffer *character, Buffer *name)
{
    static const uint32_t ranges[] = {'"', 0x3b1, 0x1f332};
    utf8_append(character, ranges[symbol < 70 ? 0 : 1 + symbol % 2] + (uint32_t)symbol);
    buffer_printf(name, "t\"%s%d", buffer_text(character), symbol);
}

// Form 0 has rows of characters, 1 of indexes and 2 of names. `expected` gets each cell's name.
static json_t *random_document(Random *random, int form, json_t *expected)
{
    int width = random_between(random, 1, 70), height = random_between(random, 1, 4);
    int variety = random_chance(random, 50) ? 9 : NAMES;
    json_t *legend = form ? json_array() : json_object();
    json_t *rows = json_array(), *heights = json_array();
    for (int i = 0; i < NAMES + width * height; i++) {
        Buffer character = {0}, name = {0};
        int symbol = i < NAMES ? i : random_below(random, variety);
        name_symbol(symbol, &character, &name);
        bool empty = symbol == 3;
        json_t *value = empty ? json_null() : json_string(buffer_text(&name));
        if (i >= NAMES && (i - NAMES) % width == 0) {
            json_array_append_new(rows, form ? json_array() : json_string(""));
            json_array_append_new(heights, json_array());
        }
        json_t *row = json_array_get(rows, json_array_size(rows) - 1);
        if (i < NAMES) {
            json_array_append(legend, value);
            json_object_set(legend, buffer_text(&character), value);
        } else {
            json_array_append(expected, value);
            json_array_append_new(json_array_get(heights, json_array_size(rows) - 1),
                                  random_level(random));
            json_array_append_new(row,
                                  form == 1 && !empty ? json_integer(symbol) : json_incref(value));
        }
        if (json_is_string(row)) {
            char *longer = xasprintf("%s%s", json_string_value(row), buffer_text(&character));
            json_string_set(row, longer);
            free(longer);
        }
        json_decref(value);
        buffer_free(&character);
        buffer_free(&name);
    }
    json_t *document = json_pack("{so so so}", "rows", rows, "legend", legend, "heights", heights);
    if (form == 2)
        json_object_del(document, "legend");
    return document;
}

static void assert_cells(const Map *map, const json_t *expected, const json_t *heights)
{
    assert_int_equal(map_cell_count(map), json_array_size(expected));
    for (size_t i = 0; i < map_cell_count(map); i++) {
        const char *name = json_string_value(json_array_get(expected, i));
        assert_string_equal(name ? name : "",
                            map->cells[i] ? map_terrain_name(map, map->cells[i]) : "");
        size_t width = (size_t)map->width;
        const json_t *level = json_array_get(json_array_get(heights, i / width), i % width);
        for (int edge = 0; edge < HEX_EDGES; edge++) {
            const json_t *corner =
                json_is_array(level) ? json_array_get(level, (size_t)edge) : level;
            float read = levels_at(&map->heights, i, edge);
            assert_true(json_is_null(corner) ? isnan(read)
                                             : read == (float)json_number_value(corner));
        }
    }
}

TEST(any_document_reads_as_jansson_reads_it_and_survives_writing)
{
    static const size_t styles[] = {0, JSON_COMPACT, JSON_INDENT(1) | JSON_SORT_KEYS,
                                    JSON_COMPACT | JSON_ENSURE_ASCII};
    for (int seed = 0; seed < 240; seed++) {
        Random random = random_stream((uint64_t)seed, "documents");
        json_t *expected = json_array();
        json_t *document = random_document(&random, seed % FORMS, expected);
        char *text = json_dumps(document, styles[seed % COUNT_OF(styles)]);
        Buffer written = {0};
        for (int pass = 0; pass < 2; pass++) {
            Map map;
            Problem problem;
            Bytes file = pass ? buffer_bytes(&written) : bytes_of_text(text);
            assert_succeeds(map_read(file, NULL, &map, &problem), problem);
            assert_cells(&map, expected, json_object_get(document, "heights"));
            map_write(&map, &written);
            map_free(&map);
        }
        buffer_free(&written);
        free(text);
        json_decref(document);
        json_decref(expected);
    }
}

static Buffer fixture(void)
{
    Buffer file = {0};
    Problem problem;
    char *path = xasprintf("%s/tests/fixtures/map-v1.json", getenv("SOURCE_DIR"));
    assert_succeeds(file_read(path, 1 << 20, &file, &problem), problem);
    free(path);
    return file;
}

TEST(version_1_opens_whole)
{
    Buffer file = fixture(), written = {0};
    Map map;
    Problem problem;
    assert_succeeds(map_read(buffer_bytes(&file), NULL, &map, &problem), problem);
    map_write(&map, &written);
    assert_string_equal(buffer_text(&written), buffer_text(&file));
    map_free(&map);
    buffer_free(&written);
    buffer_free(&file);
}

TEST(what_jansson_refuses_is_refused)
{
    static const char damage[] = "[]{},:\"\\-.e0 n";
    Buffer file = fixture();
    for (size_t i = 0; i < file.size * (sizeof damage - 1); i++) {
        uint8_t *copy = xmemdup(file.data, file.size, 1);
        copy[i % file.size] = (uint8_t)damage[i / file.size];
        json_t *parsed = json_loadb((const char *)copy, file.size, 0, NULL);
        Map map;
        Problem problem = {0};
        bool read = map_read((Bytes){copy, file.size}, NULL, &map, &problem);
        assert_true(parsed ? read || problem.kind != PROBLEM_MALFORMED : !read);
        map_free(&map);
        json_decref(parsed);
        free(copy);
    }
    buffer_free(&file);
}

TEST(a_problem_names_its_cause_and_place)
{
    static const char *const cases[][2] = {
        {"{}", "needs \"rows\""},
        {"[1]", "must be a JSON object"},
        {"{\"rows\": [[\"a\"],\n [\"a\"]", "line 2, column 7"},
        {"{\"rows\": [[\"a\"], [\"a\", \"b\"]]}", "row 2: it has 2 cells, but row 1 has 1"},
        {"{\"rows\": [\"..\", \".x\"], \"legend\": {\".\": \"a\"}}",
         "row 2, column 2: \"x\" is not in"},
        {"{\"rows\": [\".\"]}", "needs a \"legend\""},
        {"{\"rows\": [[0, 2]], \"legend\": [\"a\"]}", "column 2: index 2 is not in the legend"},
        {"{\"rows\": [[0, -1]], \"legend\": [\"a\"]}", "cell 2: -1 is not an index"},
        {"{\"rows\": [[0, \"a\"]]}", "either names or indexes"},
        {"{\"rows\": [[\"a\"]], \"grid\": \"odd\"}", "grid \"odd\""},
        {"{\"rows\": [[\"a\"]], \"origin\": [1]}", "origin: expected [x, y]"},
        {"{\"rows\": [[\"a\"]], \"heights\": [[1, 2]]}", "\"heights\" has 1 rows of 2"},
        {"{\"rows\": [[\"a\"]], \"heights\": [[[1, 2]]]}", "heights: row 1: cell 1: a slope"},
        {"{\"rows\": [[\"a\"]], \"paths\": {\"road\": [[1.5, 0]]}}", "\"road\": cell 1"},
        {"{\"rows\": [[\"a\"]], \"map_version\": 2}", "newer"},
        {"{\"rows\": [[0,0,0,0,0,0,0,0,0,0,0,0,0,0]]}", "limit of 6 cells"},
        {"{\"rows\": [\"aaaaaaa\"]}", "limit of 6 cells"},
        {"{\"rows\": [\"a\",\"a\",\"a\",\"a\",\"a\",\"a\",\"a\"]}", "taller"},
    };
    Limits limits = {.map_side = 6};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        Map map;
        Problem problem;
        assert_false(map_read(bytes_of_text(cases[i][0]), &limits, &map, &problem));
        assert_contains(problem.detail, cases[i][1]);
        map_free(&map);
    }
}

TEST(files_as_people_save_them_are_read)
{
    const char *text =
        "\xef\xbb\xbf{\r\n\"Rows\": [\"\u26f0\ufe0f.\", [1.0, null], [\".\", \"b\"]],\r\n"
        "\"legend\": {\"\u26f0\ufe0f\": \"a\", \".\": \"b\", \"1\": \"a\"},"
        "\"grid\": \"Even-R\", \"water\": null, \"origin\": [\"-4\", 0]}\r\n\r\n";
    Map map;
    Problem problem;
    assert_succeeds(map_read(bytes_of_text(text), NULL, &map, &problem), problem);
    assert_int_equal(map.grid, GRID_EVEN_R);
    assert_int_equal(map.origin.x, -4);
    assert_memory_equal(map.cells, ((MapTerrain[]){1, 2, 1, 0, 2, 2}), 6 * sizeof(MapTerrain));
    map_free(&map);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(any_document_reads_as_jansson_reads_it_and_survives_writing),
        cmocka_unit_test(version_1_opens_whole),
        cmocka_unit_test(what_jansson_refuses_is_refused),
        cmocka_unit_test(a_problem_names_its_cause_and_place),
        cmocka_unit_test(files_as_people_save_them_are_read),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
