// Numbers and flags, as people type them.
#include <errno.h>
#include <stdlib.h>
#include <string.h>

#include "core/memory.h"
#include "core/text.h"

bool text_to_integer(const char *text, int64_t low, int64_t high, int64_t *value)
{
    char *end = NULL;
    errno = 0;
    long long number = strtoll(text, &end, 10);
    if (errno || end == text || *end || number < low || number > high)
        return false;
    *value = number;
    return true;
}

bool text_to_real(const char *text, double low, double high, double *value)
{
    char *end = NULL;
    double number = strtod(text, &end);
    if (end == text || *end || !(number >= low && number <= high))
        return false;
    *value = number;
    return true;
}

int text_to_reals(const char *text, const char *separators, double most, double *values,
                  int capacity)
{
    char *copy = xstrdup(text), *rest = copy;
    int count = 0;
    bool ok = true;
    for (char *word; ok && (word = strsep(&rest, separators)); count++)
        ok = count < capacity && text_to_real(text_trim(word), -most, most, &values[count]);
    free(copy);
    return ok ? count : 0;
}

bool text_to_flag(const char *text, bool *value)
{
    static const char *const words[] = {"0", "1", "false", "true", "no", "yes", "off", "on"};
    int index = text_find_word(text, words, COUNT_OF(words));
    if (index >= 0)
        *value = index % 2;
    return index >= 0;
}
