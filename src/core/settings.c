// The `name = value` files that configure both programs.
#include "core/settings.h"

#include <stdlib.h>
#include <string.h>

#include "core/memory.h"
#include "core/text.h"

// A '#' starts a comment only after a space, so that a value may hold one.
static char *bare_value(char *value)
{
    value = text_trim(value);
    char *close = *value == '"' || *value == '\'' ? strchr(value + 1, *value) : NULL;
    if (close && strchr("#", close[1 + strspn(close + 1, " \t")])) {
        *close = '\0';
        return value + 1;
    }
    for (char *at = value; *at; at++)
        if ((*at == ' ' || *at == '\t') && at[1] == '#')
            *at = '\0';
    return text_trim(value);
}

// Lines copied from a web page often have these.
static void replace_no_break_spaces(char *line)
{
    char *to = line;
    for (const char *from = line; *from; from++) {
        bool no_break = from[0] == '\xc2' && from[1] == '\xa0';
        *to++ = no_break ? ' ' : *from;
        from += no_break;
    }
    *to = '\0';
}

static bool parse_line(char *line, SettingHandler *handle, void *context, Problem *problem)
{
    replace_no_break_spaces(line);
    line = text_trim(line);
    if (*line == '\0' || *line == '#')
        return true;
    char *equals = strchr(line, '=');
    // The line is not quoted back, since it may hold a secret.
    if (!equals || equals == line)
        return failure(problem, PROBLEM_MALFORMED, "expected NAME = VALUE");
    *equals = '\0';
    char *name = text_fold_case(text_trim(line));
    bool ok = handle(context, name, bare_value(equals + 1), problem);
    free(name);
    return ok;
}

static bool parse_lines(char *line, SettingHandler *handle, void *context, Problem *problem)
{
    for (int number = 1; *line; number++) {
        char *end = line + strcspn(line, "\r\n");
        char *next = *end ? end + 1 : end;
        if (end[0] == '\r' && end[1] == '\n')
            next++;
        *end = '\0';
        if (!parse_line(line, handle, context, problem))
            return failure_within(problem, "line %d", number);
        line = next;
    }
    return true;
}

bool settings_parse(Bytes file, SettingHandler *handle, void *context, Problem *problem)
{
    Buffer storage = {0};
    Bytes text = {0};
    bool ok = text_decode(file, &storage, &text, problem);
    if (ok && text.size && memchr(text.data, '\0', text.size))
        ok = failure(problem, PROBLEM_MALFORMED, "not a text file; save it as UTF-8");
    if (ok && text.size) {
        char *lines = xstrndup((const char *)text.data, text.size);
        ok = parse_lines(lines, handle, context, problem);
        free(lines);
    }
    buffer_free(&storage);
    return ok;
}
