// Text as people type and save it.
#include "core/text.h"

#include <ctype.h>
#include <errno.h>
#include <iconv.h>
#include <stdlib.h>
#include <string.h>
#include <utf8proc.h>

#include "core/memory.h"
#include "core/number.h"

enum { DISTANCE_MAX_LENGTH = 96 };

size_t utf8_decode(Bytes text, uint32_t *codepoint)
{
    static const uint32_t smallest[] = {0, 0, 0x80, 0x800, 0x10000};
    if (text.size == 0)
        return 0;
    uint32_t value = text.data[0];
    if (value < 0x80) {
        *codepoint = value;
        return 1;
    }
    size_t length = 2 + (value >= 0xe0) + (value >= 0xf0);
    if (value < 0xc0 || value > 0xf4 || length > text.size)
        return 0;
    value &= 0x7fU >> length;
    for (size_t i = 1; i < length; i++) {
        if ((text.data[i] & 0xc0) != 0x80)
            return 0;
        value = value << 6 | (text.data[i] & 0x3f);
    }
    if (value < smallest[length] || value > 0x10ffff || (value >= 0xd800 && value <= 0xdfff))
        return 0;
    *codepoint = value;
    return length;
}

bool utf8_is_valid(const char *text)
{
    uint32_t codepoint = 0;
    Bytes rest = bytes_of_text(text);
    for (size_t length; (length = utf8_decode(rest, &codepoint));)
        rest = (Bytes){rest.data + length, rest.size - length};
    return rest.size == 0;
}

void utf8_append(Buffer *out, uint32_t codepoint)
{
    static const uint8_t lead[] = {0, 0, 0xc0, 0xe0, 0xf0};
    size_t length = 1 + (codepoint >= 0x80) + (codepoint >= 0x800) + (codepoint >= 0x10000);
    uint8_t *bytes = buffer_reserve(out, length);
    for (size_t i = length - 1; i > 0; i--, codepoint >>= 6)
        bytes[i] = 0x80 | (codepoint & 0x3f);
    bytes[0] = lead[length] | codepoint;
    out->size += length;
}

static bool is_control(uint32_t codepoint)
{
    bool reorders_text = (codepoint >= 0x2028 && codepoint <= 0x202e) ||
                         (codepoint >= 0x2066 && codepoint <= 0x2069);
    return codepoint < 0x20 || (codepoint >= 0x7f && codepoint < 0xa0) || reorders_text;
}

void text_make_printable(char *text)
{
    Bytes rest = bytes_of_text(text);
    while (rest.size) {
        uint32_t codepoint = 0;
        size_t length = utf8_decode(rest, &codepoint);
        if (length == 0 || is_control(codepoint)) {
            length += length == 0;
            *text++ = '?';
        } else {
            memmove(text, rest.data, length);
            text += length;
        }
        rest = (Bytes){rest.data + length, rest.size - length};
    }
    *text = '\0';
}

char *text_escape_unprintable(const char *text)
{
    Buffer escaped = {0};
    for (Bytes rest = bytes_of_text(text); rest.size;) {
        uint32_t codepoint = 0;
        size_t length = utf8_decode(rest, &codepoint);
        if (length == 0 || is_control(codepoint)) {
            length = 1;
            buffer_printf(&escaped, "%%%02X", rest.data[0]);
        } else {
            buffer_append(&escaped, rest.data, length);
        }
        rest = (Bytes){rest.data + length, rest.size - length};
    }
    return (char *)buffer_text(&escaped);
}

static bool convert_utf16(Bytes file, Buffer *out, Problem *problem)
{
    iconv_t converter = iconv_open("UTF-8", "UTF-16");
    if ((intptr_t)converter == -1)
        return failure_errno(problem, "reading UTF-16");
    size_t capacity = file.size / 2 * 3;
    size_t unread = file.size, room = capacity;
    char *from = (char *)file.data;
    char *to = (char *)buffer_reserve(out, capacity);
    size_t result = iconv(converter, &from, &unread, &to, &room);
    iconv_close(converter);
    if (result == (size_t)-1)
        return failure(problem, PROBLEM_MALFORMED, "byte %zu: the UTF-16 text is damaged",
                       file.size - unread);
    out->size += capacity - room;
    return true;
}

bool text_decode(Bytes file, Buffer *storage, Bytes *text, Problem *problem)
{
    if (bytes_start_with(file, "\xff\xfe") || bytes_start_with(file, "\xfe\xff")) {
        storage->size = 0;
        if (!convert_utf16(file, storage, problem))
            return false;
        file = buffer_bytes(storage);
    }
    while (bytes_start_with(file, "\xef\xbb\xbf"))
        file = (Bytes){file.data + 3, file.size - 3};
    *text = file;
    return true;
}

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

// A copy in composed form (NFC), with each character first passed through `each` unless that is
// NULL. Text that is not UTF-8 is copied as it is.
static char *normalise(const char *text, utf8proc_option_t options, utf8proc_custom_func each)
{
    uint8_t *result = NULL;
    options |= UTF8PROC_NULLTERM | UTF8PROC_STABLE | UTF8PROC_COMPOSE;
    if (utf8proc_map_custom((const uint8_t *)text, 0, &result, options, each, NULL) < 0)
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

char *text_trim(char *text)
{
    while (isspace((uint8_t)*text))
        text++;
    size_t length = strlen(text);
    while (length && isspace((uint8_t)text[length - 1]))
        length--;
    text[length] = '\0';
    return text;
}

bool text_ends_with(const char *text, const char *suffix)
{
    size_t length = strlen(text), suffix_length = strlen(suffix);
    return length >= suffix_length && strcasecmp(text + length - suffix_length, suffix) == 0;
}

void text_append_xml(Buffer *out, const char *text)
{
    for (Bytes rest = bytes_of_text(text); rest.size > 0;) {
        uint32_t codepoint = 0;
        size_t length = utf8_decode(rest, &codepoint);
        if (length == 0 || codepoint < ' ' || codepoint == 0xfffe || codepoint == 0xffff)
            buffer_append_text(out, "?"); // XML cannot hold these at all
        else if (codepoint < 0x80 && strchr("<>&\"'", (int)codepoint))
            buffer_printf(out, "&#%u;", codepoint);
        else
            buffer_append(out, rest.data, length);
        length += length == 0;
        rest = (Bytes){rest.data + length, rest.size - length};
    }
}
