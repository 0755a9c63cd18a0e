// Text's encodings, and what makes it safe to show.
#include "core/text.h"

#include <ctype.h>
#include <iconv.h>
#include <string.h>
#include <utf8proc.h>

enum { UTF8_LONGEST = 4 };

size_t utf8_decode(Bytes text, uint32_t *codepoint)
{
    if (text.size == 0)
        return 0;
    int32_t value = text.data[0];
    ssize_t length = value < 0x80 ? 1 : utf8proc_iterate(text.data, (ssize_t)text.size, &value);
    if (length < 0)
        return 0;
    *codepoint = (uint32_t)value;
    return (size_t)length;
}

bool utf8_is_valid(const char *text)
{
    uint32_t codepoint = 0;
    Bytes rest = bytes_of_text(text);
    for (size_t length; (length = utf8_decode(rest, &codepoint));)
        rest = bytes_skip(rest, length);
    return rest.size == 0;
}

void utf8_append(Buffer *out, uint32_t codepoint)
{
    uint8_t *room = buffer_reserve(out, UTF8_LONGEST);
    out->size += (size_t)utf8proc_encode_char((int32_t)codepoint, room);
}

static bool is_control(uint32_t codepoint)
{
    bool reorders_text = (codepoint >= 0x2028 && codepoint <= 0x202e) ||
                         (codepoint >= 0x2066 && codepoint <= 0x2069);
    return codepoint < 0x20 || (codepoint >= 0x7f && codepoint < 0xa0) || reorders_text;
}

// How far the text is printable ASCII, which needs no decoding.
static size_t plain_length(const char *text)
{
    size_t length = 0;
    while (text[length] >= ' ' && text[length] <= '~')
        length++;
    return length;
}

void text_make_printable(char *text)
{
    text += plain_length(text);
    Bytes rest = bytes_of_text(text);
    while (rest.size) {
        uint32_t codepoint = 0;
        size_t length = utf8_decode(rest, &codepoint);
        if (length == 0 || is_control(codepoint)) {
            *text++ = '?';
        } else {
            memmove(text, rest.data, length);
            text += length;
        }
        rest = bytes_skip(rest, length ?: 1);
    }
    *text = '\0';
}

char *text_escape_unprintable(const char *text)
{
    Buffer escaped = {0};
    buffer_append(&escaped, text, plain_length(text));
    for (Bytes rest = bytes_of_text(text + escaped.size); rest.size;) {
        uint32_t codepoint = 0;
        size_t length = utf8_decode(rest, &codepoint);
        if (length == 0 || is_control(codepoint)) {
            length = 1;
            buffer_printf(&escaped, "%%%02X", rest.data[0]);
        } else {
            buffer_append(&escaped, rest.data, length);
        }
        rest = bytes_skip(rest, length);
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
        file = bytes_skip(file, 3);
    *text = file;
    return true;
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
        rest = bytes_skip(rest, length ?: 1);
    }
}
