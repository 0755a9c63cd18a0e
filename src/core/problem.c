// Errors and warnings that travel back to the user as values.
#include "core/problem.h"

#include <errno.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#include "core/text.h"

enum { MAX_WARNINGS = 200 };

__attribute__((format(printf, 2, 0))) static void format_detail(char detail[PROBLEM_DETAIL_SIZE],
                                                                const char *format, va_list values)
{
    // Through a copy, so that a caller may format the old detail into the new.
    char text[PROBLEM_DETAIL_SIZE];
    vsnprintf(text, sizeof text, format, values);
    text_make_printable(text);
    memcpy(detail, text, strlen(text) + 1);
}

void problem_set(Problem *problem, ProblemKind kind, const char *format, ...)
{
    va_list values;
    va_start(values, format);
    format_detail(problem->detail, format, values);
    va_end(values);
    problem->kind = kind;
}

void problem_prefix(Problem *problem, const char *format, ...)
{
    char place[PROBLEM_DETAIL_SIZE];
    va_list values;
    va_start(values, format);
    format_detail(place, format, values);
    va_end(values);
    // A long place must not push the cause out.
    problem_set(problem, problem->kind, "%.300s: %s", place, problem->detail);
}

void problem_set_errno(Problem *problem, const char *place)
{
    ProblemKind kind = PROBLEM_SYSTEM;
    if (errno == ENOENT)
        kind = PROBLEM_NOT_FOUND;
    else if (errno == ENOSPC || errno == EDQUOT || errno == EFBIG)
        kind = PROBLEM_NO_SPACE;
    problem_set(problem, kind, "%.600s: %s", place, strerror(errno));
}

void warnings_add(json_t *warnings, const char *format, ...)
{
    if (!warnings || json_array_size(warnings) > MAX_WARNINGS)
        return;
    char text[PROBLEM_DETAIL_SIZE] = "further warnings are left out";
    if (json_array_size(warnings) < MAX_WARNINGS) {
        va_list values;
        va_start(values, format);
        format_detail(text, format, values);
        va_end(values);
    }
    json_array_append_new(warnings, json_string(text));
}
