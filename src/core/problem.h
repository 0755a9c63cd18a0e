// Errors and warnings that travel back to the user as values.
#ifndef CORE_PROBLEM_H
#define CORE_PROBLEM_H

#include <jansson.h>
#include <stdbool.h>

#define PRINTF_LIKE(format_at) __attribute__((format(printf, format_at, (format_at) + 1)))

typedef enum {
    PROBLEM_NONE,
    PROBLEM_MALFORMED, // cannot be parsed at all
    PROBLEM_INVALID,   // parses, but makes no sense
    PROBLEM_NOT_FOUND,
    PROBLEM_TOO_LARGE, // past a stated limit
    PROBLEM_BUSY,      // would succeed later
    PROBLEM_NO_SPACE,  // a full disk or quota
    PROBLEM_SYSTEM,    // not the input's fault
} ProblemKind;

enum { PROBLEM_DETAIL_SIZE = 768 };

// The detail is always valid UTF-8 without control characters, whatever was formatted into it.
typedef struct {
    ProblemKind kind;
    char detail[PROBLEM_DETAIL_SIZE];
} Problem;

// Records a problem. The detail names the cause and the place.
PRINTF_LIKE(3) void problem_set(Problem *problem, ProblemKind kind, const char *format, ...);

// Puts "PLACE: " before the detail, as an error passes up through a file or an entry.
PRINTF_LIKE(2) void problem_prefix(Problem *problem, const char *format, ...);

// Records errno as "PLACE: reason", with the kind that fits it.
void problem_set_errno(Problem *problem, const char *place);

// The same as expressions that are false, for `return failure(...)`. Macros, so that the compiler
// and the static analyser can see the result.
#define failure(...) (problem_set(__VA_ARGS__), false)
#define failure_within(...) (problem_prefix(__VA_ARGS__), false)
#define failure_errno(problem, place) (problem_set_errno(problem, place), false)

// Appends to a JSON array of strings, unless `warnings` is NULL or already very long.
PRINTF_LIKE(2) void warnings_add(json_t *warnings, const char *format, ...);

#endif
