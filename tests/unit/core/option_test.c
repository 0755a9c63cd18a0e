// Option tables and the command line.
#include "core/arguments.h"
#include "core/memory.h"
#include "support/unit.h"

typedef struct {
    int32_t count;
    size_t size;
} Inner;

typedef struct {
    bool closed;
    int colour;
    Inner inner;
    Names hosts;
} Settings;

static const char *const colours[] = {NULL, "red", "green"};

static const Option inner_options[] = {
    {"count", OPTION_INTEGER, offsetof(Inner, count), .low = -5, .high = 5, .help = "how many"},
    {"size", OPTION_SIZE, offsetof(Inner, size), .high = 1 << 30, .help = "how large"},
    OPTION_END,
};

static const Option options[] = {
    {"closed", OPTION_FLAG, offsetof(Settings, closed),
     .help = "a description that is much too long for what remains of its first line"},
    {.kind = OPTION_GROUP, .offset = offsetof(Settings, inner), .group = inner_options},
    {"colour", OPTION_WORD, offsetof(Settings, colour), OPTION_WORDS(colours), .help = "which"},
    {"host", OPTION_LIST, offsetof(Settings, hosts), .value = "NAME", .help = "where"},
    OPTION_END,
};

TEST(flags_and_operands_come_in_any_order)
{
    const char *words[] = {"--closed", "a",    "--count",  "-5",     "--colour=GREEN",
                           "--host",   "x, y", "--host=z", "--size", "1.5 KiB",
                           "-",        "--",   "--count",  NULL};
    Settings settings = {0};
    Arguments arguments = {0};
    Problem problem;
    const OptionTarget targets[] = {{options, &settings}, {0}};
    assert_succeeds(arguments_parse((char *const *)words, targets, &arguments, &problem), problem);
    assert_true(settings.closed);
    assert_int_equal(settings.inner.count, -5);
    assert_int_equal(settings.inner.size, 1536);
    assert_int_equal(settings.colour, 2);
    assert_int_equal(names_find(&settings.hosts, "z"), 2);
    assert_int_equal(arguments.operand_count, 3);
    assert_string_equal(arguments.operands[2], "--count");
    arguments_free(&arguments);
    names_free(&settings.hosts);
}

TEST(a_bad_value_is_refused_with_what_would_do)
{
    static const char *const cases[][3] = {
        {"count", "6", "from -5 to 5"},    {"count", "1x", "whole number"},
        {"count", "", "needs a value"},    {"size", "2G", "more than 1073741824 bytes"},
        {"size", "-1", "not a size"},      {"size", "nan", "not a size"},
        {"closed", "maybe", "1 nor 0"},    {"colour", "blue", "one of red, green"},
        {"color", "red", "is \"colour\""},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        Settings settings = {0};
        Problem problem;
        const OptionTarget targets[] = {{options, &settings}, {0}};
        assert_false(options_set(targets, cases[i][0], cases[i][1], &problem));
        assert_contains(problem.detail, cases[i][0]);
        assert_contains(problem.detail, cases[i][2]);
    }
}

TEST(help_is_aligned_and_wrapped)
{
    Buffer text = {0};
    option_write_help(options, &text);
    assert_string_equal(buffer_text(&text),
                        "  --closed                  a description that is much too long for what\n"
                        "                            remains of its first line\n"
                        "  --count N                 how many\n"
                        "  --size SIZE               how large\n"
                        "  --colour red|green        which\n"
                        "  --host NAME               where\n");
    buffer_free(&text);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(flags_and_operands_come_in_any_order),
        cmocka_unit_test(a_bad_value_is_refused_with_what_would_do),
        cmocka_unit_test(help_is_aligned_and_wrapped),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
