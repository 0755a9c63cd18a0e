// A mistake in a data file is named with its file and entry.
#include "support/scene.h"

// Loads the content with the first `from` in one file replaced.
static Content *load_edited(const char *name, const char *from, const char *to, Problem *problem)
{
    const char *text = (const char *)embedded_find(content_files, name)->bytes.data;
    const char *at = strstr(text, from);
    Buffer edited = {0};
    if (!at)
        fail_msg("%s lacks %s", name, from);
    buffer_printf(&edited, "%.*s%s%s", (int)(at - text), text, to, at + strlen(from));
    Content *content = content_load((EmbeddedFile[]){{name, buffer_bytes(&edited)}, {0}}, problem);
    buffer_free(&edited);
    return content;
}

static const struct {
    const char *file, *from, *to, *place, *cause;
} mistakes[] = {
    {"items.json", "\"log\": {", "\"log\" {", "line ", "':'"},
    {"items.json", "\"weight\": ", "\"weight\": -", "items \"branch\"", "weight"},
    {"items.json", "\"weight\": ", "\"weight\": -", "items \"branch\"", "weight"},
    {"items.json", "\"╱\"", "\"木\"", "items \"branch\"", "one column"},
    {"items.json", "\"/\"", "\"é\"", "items \"branch\"", "ASCII"},
    {"items.json", "#b98a55", "brown", "items \"branch\"", "colour"},
    {"items.json", "Handles,", "\\u001b[2J", "items \"branch\"", "printable"},
    {"items.json", "\"branch\": {", "\"Big Branch\": {", "Big Branch", "small letters"},
    {"items.json", "\"campfire\": {", "\"log\": {", "buildings \"log\"", "already"},
    {"items.json", "\"haste\": 10", "\"hast\": 10", "items \"whetstone\"", "hast"},
    {"items.json", "[\"drum\", ", "[\"drums\", ", "groups \"instrument\"", "nearest is \"drum\""},
    {"recipes.json", "{\"branch\": 4}", "{\"brunch\": 4}", "gather \"gather_branches\"",
     "nearest is \"branch\""},
    {"recipes.json", "{\"branch\": 4}", "{\"branch\": 0}", "gather \"gather_branches\"", "gives"},
    {"recipes.json", "{\"branch\": 4}", "{\"hut\": 1}", "gather \"gather_branches\"", "building"},
    {"recipes.json", ", \"limit\": 2", "", "gather \"gather_branches\"", "spend"},
    {"recipes.json", "\"forest\"", "\"jungle\"", "gather \"gather_branches\"", "jungle"},
    {"recipes.json", "skill:mind:4", "skill:mind:8", "gather \"mine_copper\"", "1 to 7"},
    {"recipes.json", "skill:mind:4", "skill", "gather \"mine_copper\"", "needs"},
    {"recipes.json", "[\"knife\"]", "[[]]", "gather \"strip_bark\"", "tools"},
    {"recipes.json", "\"hammerstone\": {\"skill\"", "\"angle\": {\"skill\"", "craft \"angle\"",
     "already"},
    {"skills.json", "\"name\": \"Keen edge\", ", "", "stone, entry 2", "name"},
    {"creatures.json", "{\"rabbit\"", "{\"hut\"", "creatures \"hare\"", "is a building"},
    {"creatures.json", "\"shy\"", "\"coy\"", "creatures \"hare\"", "shy, proud, hunter"},
    {"tuning.json", "\"start_gold\": ", "\"start_gold\": -", "tuning", "start_gold"},
    {"tuning.json", "\"free\": {", "\"free\": {\"comfrot\": 1, ", "free", "comfort"},
    {"tuning.json", "\"marsh\"", "\"swamp\"", "terrains", "swamp"},
    {"setting.json", "[40, 55, 25, 25]", "[40]", "weather \"clear\"", "four"},
    {"setting.json", "\"item\": \"flint\"", "\"item\": 3", "lessons, entry 1", "item"},
};

TEST(mistakes_are_named_with_their_place)
{
    for (size_t i = 0; i < COUNT_OF(mistakes); i++) {
        Problem problem = {0};
        if (load_edited(mistakes[i].file, mistakes[i].from, mistakes[i].to, &problem))
            fail_msg("%s was accepted", mistakes[i].to);
        assert_contains(problem.detail, mistakes[i].file);
        assert_contains(problem.detail, mistakes[i].place);
        assert_contains(problem.detail, mistakes[i].cause);
    }
}

TEST(a_file_of_the_wrong_shape_is_refused)
{
    const char *const shapes[] = {"", "[]", "{}", "3",
                                  "{\"items\": {\"a\": 3}, \"buildings\": {}}"};
    for (const EmbeddedFile *file = content_files; file->name; file++) {
        for (size_t i = 0; i < COUNT_OF(shapes); i++) {
            Problem problem = {0};
            EmbeddedFile override[] = {{file->name, bytes_of_text(shapes[i])}, {0}};
            assert_null(content_load(override, &problem));
            assert_contains(problem.detail, file->name);
        }
    }
}

TEST(an_override_is_read_as_people_save_and_type_it)
{
    Problem problem = {0};
    Content *content = load_edited("recipes.json", "{", "\xef\xbb\xbf{\r\n", &problem);
    assert_succeeds(content, problem);
    content_free(content);
    content = load_edited("recipes.json", "{\"branch\": 4}", "{\"Log\": 7.0}", &problem);
    assert_succeeds(content, problem);
    assert_int_equal(amounts_count(&content->recipes[1].outputs, content_find_item(content, "log")),
                     7);
    content_free(content);
}

TEST(the_manual_names_every_perk_and_its_example_loads)
{
    Buffer page = {0}, entry = {0};
    Problem problem = {0};
    read_source_file("man/hexworld-data.5", &page);
    for (int perk = 0; perk < PERK_COUNT; perk++) {
        entry.size = 0;
        buffer_printf(&entry, ".It Cm %s Ta", perk_names[perk]);
        assert_contains(buffer_text(&page), buffer_text(&entry));
    }
    const char *example = strstr(buffer_text(&page), "\"plait_reeds\"");
    entry.size = 0;
    buffer_printf(&entry, "\"craft\": {%.*s", (int)(strstr(example, ".Ed") - example), example);
    Content *content = load_edited("recipes.json", "\"craft\": {", buffer_text(&entry), &problem);
    assert_succeeds(content, problem);
    assert_true(content_find_recipe(content, "plait_reeds"));
    content_free(content);
    buffer_free(&page);
    buffer_free(&entry);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(mistakes_are_named_with_their_place),
        cmocka_unit_test(a_file_of_the_wrong_shape_is_refused),
        cmocka_unit_test(an_override_is_read_as_people_save_and_type_it),
        cmocka_unit_test(the_manual_names_every_perk_and_its_example_loads),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
