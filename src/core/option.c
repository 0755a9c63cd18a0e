// Reads and describes options, as their tables say.
#include "core/option.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "core/memory.h"
#include "core/names.h"
#include "core/text.h"

enum { HELP_COLUMN = 28, HELP_WIDTH = 80 };

// Counts `*index` down through the table and its groups.
static bool walk_to(const Option *table, size_t *index, Option *option)
{
    for (const Option *each = table; each->name || each->group; each++) {
        if (each->kind == OPTION_GROUP) {
            if (!walk_to(each->group, index, option))
                continue;
            option->offset += each->offset;
            return true;
        }
        if ((*index)-- == 0) {
            *option = *each;
            return true;
        }
    }
    return false;
}

bool option_at(const Option *table, size_t index, Option *option)
{
    return walk_to(table, &index, option);
}

static void append_words(const Option *option, const char *separator, Buffer *out)
{
    const char *before = "";
    for (size_t i = 0; i < option->word_count; i++) {
        if (!option->words[i])
            continue;
        buffer_printf(out, "%s%s", before, option->words[i]);
        before = separator;
    }
}

static bool parse_word(const Option *option, const char *text, int *field, Problem *problem)
{
    for (size_t i = 0; i < option->word_count; i++) {
        if (option->words[i] && strcasecmp(option->words[i], text) == 0) {
            *field = (int)i;
            return true;
        }
    }
    Buffer words = {0};
    append_words(option, ", ", &words);
    problem_set(problem, PROBLEM_MALFORMED, "\"%s\" is not one of %s", text, buffer_text(&words));
    buffer_free(&words);
    return false;
}

// Reads 4096, 64K, 128 MiB or 2gb. Every unit is a power of 1024.
static bool parse_size(const Option *option, const char *text, size_t *field, Problem *problem)
{
    static const char *const units[] = {"",  "b",  "",    "k", "kb", "kib",
                                        "m", "mb", "mib", "g", "gb", "gib"};
    char *end = NULL;
    double number = strtod(text, &end);
    int unit = text_find_word(end + strspn(end, " "), units, COUNT_OF(units));
    if (!isdigit((unsigned char)*text) || unit < 0)
        return failure(problem, PROBLEM_MALFORMED, "\"%s\" is not a size such as 4096, 64K or 2G",
                       text);
    number *= (double)(1U << (10 * (unit / 3)));
    if (number < option->low)
        return failure(problem, PROBLEM_MALFORMED, "%s is less than %.0f bytes", text, option->low);
    if (number > option->high)
        return failure(problem, PROBLEM_MALFORMED, "%s is more than %.0f bytes", text,
                       option->high);
    *field = (size_t)number;
    return true;
}

static bool parse_integer(const Option *option, const char *text, uint32_t *field, Problem *problem)
{
    int64_t number = 0;
    if (!text_to_integer(text, (int64_t)option->low, (int64_t)option->high, &number))
        return failure(problem, PROBLEM_MALFORMED, "\"%s\" is not a whole number from %.0f to %.0f",
                       text, option->low, option->high);
    *field = (uint32_t)number;
    return true;
}

static void add_to_list(const char *text, Names *list)
{
    char *copy = xstrdup(text);
    char *rest = copy;
    for (char *word; (word = strsep(&rest, ","));) {
        word = text_trim(word);
        if (*word)
            names_add(list, word);
    }
    free(copy);
}

static bool parse_field(const Option *option, const char *text, void *field, Problem *problem)
{
    if (option->kind == OPTION_FLAG)
        return text_to_flag(text && *text ? text : "1", field) ||
               failure(problem, PROBLEM_MALFORMED, "\"%s\" is neither 1 nor 0", text);
    if (!text || (!*text && !option->may_be_empty))
        return failure(problem, PROBLEM_MALFORMED, "it needs a value");
    switch (option->kind) {
    case OPTION_INTEGER:
        return parse_integer(option, text, field, problem);
    case OPTION_SIZE:
        return parse_size(option, text, field, problem);
    case OPTION_REAL:
        return text_to_real(text, option->low, option->high, field) ||
               failure(problem, PROBLEM_MALFORMED, "\"%s\" is not a number from %g to %g", text,
                       option->low, option->high);
    case OPTION_WORD:
        return parse_word(option, text, field, problem);
    case OPTION_TEXT:
        *(const char **)field = text;
        return true;
    case OPTION_LIST:
        add_to_list(text, field);
        return true;
    default:
        return option->parse(text, field, problem);
    }
}

bool option_parse(const Option *option, const char *text, void *settings, Problem *problem)
{
    return parse_field(option, text, (char *)settings + option->offset, problem) ||
           failure_within(problem, "option %s", option->name);
}

static void report_unknown(const OptionTarget *targets, const char *name, Problem *problem)
{
    Names known = {0};
    Option option;
    for (const OptionTarget *target = targets; target->table; target++)
        for (size_t i = 0; option_at(target->table, i, &option); i++)
            names_add(&known, option.name);
    const char *nearest = names_nearest(&known, name);
    if (nearest)
        problem_set(problem, PROBLEM_MALFORMED, "unknown option \"%.80s\"; the nearest is \"%s\"",
                    name, nearest);
    else
        problem_set(problem, PROBLEM_MALFORMED, "unknown option \"%.80s\"; this takes none", name);
    names_free(&known);
}

bool options_find(const OptionTarget *targets, const char *name, Option *option, void **settings,
                  Problem *problem)
{
    for (const OptionTarget *target = targets; target->table; target++) {
        *settings = target->settings;
        for (size_t i = 0; option_at(target->table, i, option); i++)
            if (strcmp(option->name, name) == 0)
                return true;
    }
    report_unknown(targets, name, problem);
    return false;
}

bool options_set(const OptionTarget *targets, const char *name, const char *text, Problem *problem)
{
    Option option;
    void *settings = NULL;
    return options_find(targets, name, &option, &settings, problem) &&
           option_parse(&option, text, settings, problem);
}

static void append_flag(const Option *option, Buffer *out)
{
    buffer_printf(out, "  --%s", option->name);
    if (option->kind == OPTION_FLAG)
        return;
    buffer_append_text(out, " ");
    if (option->value)
        buffer_append_text(out, option->value);
    else if (option->kind == OPTION_WORD)
        append_words(option, "|", out);
    else
        buffer_append_text(out, option->kind == OPTION_SIZE ? "SIZE" : "N");
}

static void append_wrapped(const char *text, size_t column, Buffer *out)
{
    bool line_is_new = column < HELP_COLUMN - 1;
    while (*text) {
        size_t length = strcspn(text, " ");
        if (!line_is_new && column + 1 + length >= HELP_WIDTH) {
            buffer_append_text(out, "\n");
            column = 0;
        }
        size_t gap = column < HELP_COLUMN ? HELP_COLUMN - column : 1;
        buffer_printf(out, "%*s%.*s", (int)gap, "", (int)length, text);
        column += gap + length;
        text += length + strspn(text + length, " ");
        line_is_new = false;
    }
    buffer_append_text(out, "\n");
}

void option_write_help(const Option *table, Buffer *out)
{
    Option option;
    for (size_t i = 0; option_at(table, i, &option); i++) {
        size_t start = out->size;
        append_flag(&option, out);
        size_t column = out->size - start;
        append_wrapped(option.help, column < HELP_COLUMN - 1 ? column : HELP_WIDTH, out);
    }
}
