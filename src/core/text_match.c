// Which names count as the same, and how near two are.
#include <ctype.h>
#include <stdlib.h>
#include <string.h>
#include <utf8proc.h>

#include "core/memory.h"
#include "core/number.h"
#include "core/text.h"

enum {
    DISTANCE_MAX_LENGTH = 96,
    MOST_MARKS_IN_A_ROW = 30, // as in Unicode's stream-safe text
};

static bool is_ascii(const char *text)
{
    while (*text > 0 && (uint8_t)*text < 0x80)
        text++;
    return *text == '\0';
}

static int lower_ascii(int character)
{
    return character >= 'A' && character <= 'Z' ? character + 'a' - 'A' : character;
}

static int fold_ascii(int character)
{
    return character == '_' || character == '-' ? ' ' : lower_ascii(character);
}

// No language has such a run, and the time to sort one grows with the square of its length.
static bool has_too_many_marks(const char *text)
{
    Bytes rest = bytes_of_text(text);
    uint32_t codepoint;
    int run = 0;
    for (size_t length; run <= MOST_MARKS_IN_A_ROW && (length = utf8_decode(rest, &codepoint));) {
        utf8proc_category_t category = utf8proc_category((int32_t)codepoint);
        bool is_mark = category == UTF8PROC_CATEGORY_MN || category == UTF8PROC_CATEGORY_MC;
        run = is_mark ? run + 1 : 0;
        rest = bytes_skip(rest, length);
    }
    return run > MOST_MARKS_IN_A_ROW;
}

// A copy in composed form (NFC), with each character first passed through `each` unless that is
// NULL. Text that is not UTF-8, or has too many marks, is copied as it is.
static char *normalise(const char *text, utf8proc_option_t options, utf8proc_custom_func each)
{
    uint8_t *result = NULL;
    options |= UTF8PROC_NULLTERM | UTF8PROC_STABLE | UTF8PROC_COMPOSE;
    if (has_too_many_marks(text) ||
        utf8proc_map_custom((const uint8_t *)text, 0, &result, options, each, NULL) < 0)
        return xstrdup(text);
    return (char *)result;
}

char *text_compose(const char *text)
{
    return is_ascii(text) ? xstrdup(text) : normalise(text, 0, NULL);
}

static int32_t to_lower(int32_t codepoint, __attribute__((unused)) void *context)
{
    return utf8proc_tolower(codepoint);
}

// Composing comes first so that the Turkish dotted I is one letter, whose lower case is i.
static char *fold(const char *text, utf8proc_option_t options, int (*fold_byte)(int))
{
    char *folded = text_compose(text);
    if (!is_ascii(folded)) {
        char *composed = folded;
        folded = normalise(composed, options, to_lower);
        free(composed);
    }
    for (char *at = folded; *at; at++)
        *at = (char)fold_byte(*at);
    return folded;
}

char *text_fold_case(const char *text)
{
    return fold(text, 0, lower_ascii);
}

char *text_fold_name(const char *name)
{
    return fold(name, UTF8PROC_CASEFOLD, fold_ascii);
}

bool text_same_name(const char *a, const char *b)
{
    size_t at = 0;
    while (a[at] && fold_ascii(a[at]) == fold_ascii(b[at]))
        at++;
    if (a[at] == b[at] || (is_ascii(a + at) && is_ascii(b + at)))
        return a[at] == b[at];
    char *first = text_fold_name(a), *second = text_fold_name(b);
    bool same = strcmp(first, second) == 0;
    free(first);
    free(second);
    return same;
}

int text_find_word(const char *word, const char *const *words, size_t count)
{
    for (size_t i = 0; i < count; i++)
        if (words[i] && text_same_name(word, words[i]))
            return (int)i;
    return -1;
}

int text_distance(const char *a, const char *b)
{
    int a_length = (int)strnlen(a, DISTANCE_MAX_LENGTH);
    int b_length = (int)strnlen(b, DISTANCE_MAX_LENGTH);
    int row[DISTANCE_MAX_LENGTH + 1];
    for (int j = 0; j <= DISTANCE_MAX_LENGTH; j++)
        row[j] = j;
    for (int i = 1; i <= a_length; i++) {
        int diagonal = row[0]++;
        for (int j = 1; j <= b_length; j++) {
            bool differs = tolower((uint8_t)a[i - 1]) != tolower((uint8_t)b[j - 1]);
            int best = min_int(diagonal + differs, min_int(row[j], row[j - 1]) + 1);
            diagonal = row[j];
            row[j] = best;
        }
    }
    return row[b_length];
}
