// A multipart/form-data body, read in place.
#include "daemon/http/multipart.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "core/memory.h"

#define LINE_END "\r\n"
#define DISPOSITION LINE_END "content-disposition:"

enum { LONGEST_BOUNDARY_LINE = 76, LONGEST_HEADERS = 8192, LONGEST_PREAMBLE = 4096 };

// Where `part` first is within the first `reach` bytes, or SIZE_MAX.
static size_t find(Bytes bytes, size_t reach, Bytes part)
{
    const uint8_t *found =
        memmem(bytes.data, bytes.size < reach ? bytes.size : reach, part.data, part.size);
    return found ? (size_t)(found - bytes.data) : SIZE_MAX;
}

// The length of the boundary line that `text` starts with, or 0.
static size_t boundary_line_length(Bytes text)
{
    if (!bytes_start_with(text, "--"))
        return 0;
    size_t length = find(text, LONGEST_BOUNDARY_LINE, bytes_of_text(LINE_END));
    return length != SIZE_MAX && length > 2 && !memchr(text.data, '\0', length) ? length : 0;
}

// From the first boundary on, or empty. After a preamble a part's header must follow it, and no
// NUL come before it, or it might be a line of some other file.
static Bytes without_preamble(Bytes body)
{
    static const char header[] = LINE_END "Content-";
    if (bytes_start_with(body, LINE_END))
        body = bytes_skip(body, 2);
    if (boundary_line_length(body))
        return body;
    size_t reach = strnlen((const char *)body.data,
                           body.size < LONGEST_PREAMBLE ? body.size : LONGEST_PREAMBLE);
    for (size_t at; (at = find(body, reach, bytes_of_text("\n--"))) != SIZE_MAX; reach -= at + 1) {
        body = bytes_skip(body, at + 1);
        size_t length = boundary_line_length(body);
        if (length && body.size >= length + strlen(header) &&
            strncasecmp((const char *)body.data + length, header, strlen(header)) == 0)
            return body;
    }
    return (Bytes){body.data, 0};
}

bool multipart_recognise(Bytes body)
{
    return body.size > 0 && without_preamble(body).size > 0;
}

// Reads a word or a quoted string. Older clients escape a quote as \" and newer ones as %22.
static char *read_value(const char **at)
{
    if (**at != '"') {
        size_t length = strcspn(*at, "; \r");
        *at += length;
        return xstrndup(*at - length, length);
    }
    Buffer value = {0};
    for (++*at; **at && **at != '"'; ++*at) {
        bool is_quote = strncmp(*at, "%22", 3) == 0;
        if (is_quote)
            *at += 2;
        else if (strncmp(*at, "\\\"", 2) == 0)
            ++*at;
        buffer_append(&value, is_quote ? "\"" : *at, 1);
    }
    char *text = xstrdup(buffer_text(&value));
    buffer_free(&value);
    return text;
}

// The parameter of the Content-Disposition, which the caller frees; NULL if absent or empty.
static char *find_parameter(const char *headers, const char *name)
{
    const char *at = strcasestr(headers, DISPOSITION);
    at = at ? at + strlen(DISPOSITION) : "";
    while (*(at += strcspn(at, ";\r")) == ';') {
        at += 1 + strspn(at + 1, " \t");
        size_t length = strcspn(at, "=;\r");
        bool matches = length == strlen(name) && strncasecmp(at, name, length) == 0;
        at += length;
        if (*at != '=')
            continue;
        at++;
        char *value = read_value(&at);
        if (matches && *value)
            return value;
        free(value);
    }
    return NULL;
}

static bool check_not_option(const char *field, const Form *form, Problem *problem)
{
    Option option;
    void *settings = NULL;
    return !options_find(form->options, field, &option, &settings, problem) ||
           failure(problem, PROBLEM_MALFORMED,
                   "the form field \"%s\" is an option, and options go in the query: ?%s=...",
                   field, field);
}

static bool read_parts(Bytes body, const char *outer_field, const Form *form, Problem *problem);

// A part starts with the line end that follows its boundary. `curl -F name=@a,b` nests its files
// in one part, whose field they share.
static bool add_part(Bytes part, const char *outer_field, const Form *form, Problem *problem)
{
    const Bytes blank_line = bytes_of_text(LINE_END LINE_END);
    size_t length = find(part, LONGEST_HEADERS, blank_line);
    if (length == SIZE_MAX)
        return failure(problem, PROBLEM_MALFORMED,
                       "the headers of a multipart part do not end within %d bytes",
                       LONGEST_HEADERS);
    Bytes contents = bytes_skip(part, length + blank_line.size);
    char *headers = xstrndup((const char *)part.data, length);
    char *field = outer_field ? xstrdup(outer_field) : find_parameter(headers, "name");
    char *file_name = find_parameter(headers, "filename");
    bool is_plain = field && !file_name;
    bool added;
    if (is_plain && !outer_field && multipart_recognise(contents))
        added = read_parts(contents, field, form, problem);
    else
        added = (!is_plain || check_not_option(field, form, problem)) &&
                upload_add_part(form->upload, field, file_name, contents, form->field_is_folder,
                                form->limits, problem);
    free(file_name);
    free(field);
    free(headers);
    return added;
}

static bool read_parts(Bytes body, const char *outer_field, const Form *form, Problem *problem)
{
    body = without_preamble(body);
    size_t length = boundary_line_length(body);
    while (length > 2 && (body.data[length - 1] == ' ' || body.data[length - 1] == '\t'))
        length--;
    char delimiter[LONGEST_BOUNDARY_LINE + sizeof LINE_END];
    snprintf(delimiter, sizeof delimiter, LINE_END "%.*s", (int)length, (const char *)body.data);

    Bytes rest = bytes_skip(body, length);
    for (size_t number = 1; !bytes_start_with(rest, "--"); number++) {
        size_t end = find(rest, SIZE_MAX, bytes_of_text(delimiter));
        if (end == SIZE_MAX)
            return failure(problem, PROBLEM_MALFORMED,
                           "the multipart body is cut short in part %zu", number);
        if (number > form->limits->archive_files)
            return failure(problem, PROBLEM_TOO_LARGE,
                           "the body is past the limit of %zu files (--max-files)",
                           form->limits->archive_files);
        if (!add_part((Bytes){rest.data, end}, outer_field, form, problem))
            return false;
        rest = bytes_skip(rest, end + strlen(delimiter));
    }
    return true;
}

bool multipart_read(Bytes body, const Form *form, Problem *problem)
{
    return read_parts(body, NULL, form, problem);
}
