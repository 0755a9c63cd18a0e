// A command line, read against option tables.
#ifndef CORE_ARGUMENTS_H
#define CORE_ARGUMENTS_H

#include "core/names.h"
#include "core/option.h"

enum { EXIT_USAGE = 2 };

// Starts as {0}.
typedef struct {
    const char **operands; // what was not an option
    size_t operand_count;
    Names given; // the options that were
    bool wants_help;
} Arguments;

// Reads `--name value`, `--name=value` and operands in any order, from NULL-terminated `words`.
bool arguments_parse(char *const *words, const OptionTarget *targets, Arguments *arguments,
                     Problem *problem);
void arguments_free(Arguments *arguments);

#endif
