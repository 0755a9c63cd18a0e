// Bytes, text, settings, names, problems and the memory pool.
#include <stdlib.h>

#include "core/json.h"
#include "core/memory.h"
#include "core/names.h"
#include "core/settings.h"
#include "core/text.h"
#include "support/unit.h"

TEST(every_character_survives_utf8_and_nothing_else_decodes)
{
    static const char *const bad[] = {"\x80", "\xc0\x80", "\xe2\x82", "\xed\xa0\x80",
                                      "\xf5\x80\x80\x80"};
    Buffer text = {0};
    uint32_t read = 0;
    for (uint32_t codepoint = 0; codepoint <= 0x10ffff;
         codepoint += codepoint == 0xd7ff ? 0x801 : 1) {
        text.size = 0;
        utf8_append(&text, codepoint);
        assert_true(utf8_decode(buffer_bytes(&text), &read) == text.size && read == codepoint);
    }
    for (size_t i = 0; i < COUNT_OF(bad); i++)
        assert_int_equal(utf8_decode(bytes_of_text(bad[i]), &read), 0);
    buffer_free(&text);
}

TEST(a_problem_stays_text_and_keeps_its_cause)
{
    Problem problem;
    problem_set(&problem, PROBLEM_INVALID, "%s", "\x1b[2J\xc2\x9b\xff\u00e9\n");
    assert_string_equal(problem.detail, "?[2J??\u00e9?");
    problem_prefix(&problem, "%2000s", "a long place");
    assert_contains(problem.detail, ": ?[2J");
}

TEST(letter_case_folds_in_any_script)
{
    char *folded = text_fold_case("For\u00caT \u041b\u0415\u0421");
    assert_string_equal(folded, "for\u00eat \u043b\u0435\u0441");
    free(folded);
}

TEST(one_name_matches_in_any_form_and_two_never_do)
{
    static const char *const same[][2] = {
        {"for\u00eat", "FORE\u0302T"},    {"Deep_Water", "deep water"},
        {"Stra\u00dfe", "STRASSE"},       {"I\u0307z", "iz"},
        {"\ud55c", "\u1112\u1161\u11ab"}, {"\u03bf\u03c2", "\u039f\u03a3"}};
    static const char *const apart[][2] = {{"for\u00eat", "foret"}, {"a\xff", "a\xfe"},
                                           {"x\u00b2", "x2"},       {"k\u0131r", "kir"},
                                           {"sand", "sandy"},       {"\u00e9", "\u00e8"}};
    for (size_t i = 0; i < COUNT_OF(same); i++)
        assert_true(text_same_name(same[i][0], same[i][1]));
    for (size_t i = 0; i < COUNT_OF(apart); i++)
        assert_false(text_same_name(apart[i][0], apart[i][1]));
}

TEST(numbers_fit_their_room_or_fail)
{
    double numbers[2];
    assert_int_equal(text_to_reals("3, -4", ",", 9, numbers, 2), 2);
    assert_true(numbers[0] == 3 && numbers[1] == -4);
    assert_int_equal(text_to_reals("1,2,3", ",", 9, numbers, 2), 0);
    assert_int_equal(text_to_reals("1,", ",", 9, numbers, 2), 0);
}

static bool note_setting(void *notes, const char *name, const char *value, Problem *problem)
{
    buffer_printf(notes, "%s<%s>", name, value);
    return *value || failure(problem, PROBLEM_INVALID, "no value");
}

TEST(settings_are_read_as_people_type_them)
{
    static const uint8_t wide[] = {0xff, 0xfe, 'd', 0, '=', 0, 0xe9, 0};
    const char *text = "\xef\xbb\xbf# note\r\n\r\n A =\u00a0x#1  # why\rb=' y # ' # so\nc =\n";
    Buffer notes = {0};
    Problem problem;
    assert_false(settings_parse(bytes_of_text(text), note_setting, &notes, &problem));
    assert_string_equal(problem.detail, "line 5: no value");
    assert_true(settings_parse((Bytes){wide, sizeof wide}, note_setting, &notes, &problem));
    assert_string_equal(buffer_text(&notes), "a<x#1>b< y # >c<>d<\u00e9>");
    buffer_free(&notes);
}

TEST(names_keep_their_numbers)
{
    Names names = {0};
    for (int i = 0; i < 3000; i++) {
        char *name = xasprintf("name %d", i % 1000);
        assert_int_equal(names_add(&names, name), i % 1000);
        free(name);
    }
    assert_int_equal(names_find(&names, "name"), -1);
    assert_int_equal(names_add_span(&names, "name 12", 6), 1);
    assert_string_equal(names_nearest(&names, "NAME_512"), "name 512");
    names_free(&names);
}

TEST(requests_share_the_memory_pool)
{
    MemoryPool pool = {.capacity = 1000};
    MemoryLease first = {.pool = &pool}, second = {.pool = &pool};
    Limits a = {.lease = &first}, b = {.lease = &second};
    Problem problem;
    assert_true(limits_reserve(&a, 700, "a", &problem));
    assert_false(limits_reserve(&b, 400, "b", &problem));
    assert_int_equal(problem.kind, PROBLEM_BUSY);
    assert_false(limits_reserve(&a, 400, "a", &problem));
    assert_int_equal(problem.kind, PROBLEM_TOO_LARGE);
    memory_lease_end(&first);
    assert_null(json_parse(bytes_of_text("[{},{},{},{},{}]"), &b, &problem));
    assert_true(limits_reserve(&b, 1000, "b", &problem));
}

TEST(one_other_byte_is_seen_wherever_it_is)
{
    uint8_t data[70] = {0};
    assert_true(bytes_are_all((Bytes){0}, 1));
    for (size_t size = 1; size <= sizeof data; size++) {
        Bytes bytes = {data, size};
        assert_true(bytes_are_all(bytes, 0));
        assert_false(bytes_are_all(bytes, 1));
        for (size_t i = 0; i < sizeof data; i++) {
            data[i] = 1;
            assert_int_equal(bytes_are_all(bytes, 0), i >= size);
            data[i] = 0;
        }
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_character_survives_utf8_and_nothing_else_decodes),
        cmocka_unit_test(a_problem_stays_text_and_keeps_its_cause),
        cmocka_unit_test(letter_case_folds_in_any_script),
        cmocka_unit_test(one_name_matches_in_any_form_and_two_never_do),
        cmocka_unit_test(numbers_fit_their_room_or_fail),
        cmocka_unit_test(settings_are_read_as_people_type_them),
        cmocka_unit_test(names_keep_their_numbers),
        cmocka_unit_test(requests_share_the_memory_pool),
        cmocka_unit_test(one_other_byte_is_seen_wherever_it_is),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
