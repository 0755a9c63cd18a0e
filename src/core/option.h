// One table defines a query option, the flag of the same name, its --help and its OpenAPI entry.
#ifndef CORE_OPTION_H
#define CORE_OPTION_H

#include <stddef.h>

#include "core/buffer.h"

// Each kind says what the option's field in the settings struct is.
typedef enum {
    OPTION_FLAG,    // bool
    OPTION_INTEGER, // int32_t or uint32_t, within [low, high]
    OPTION_SIZE,    // size_t, within [low, high]; the text may end in K, M or G
    OPTION_REAL,    // double, within [low, high]
    OPTION_WORD,    // an int or an enum: the index into `words`; NULL words cannot be chosen
    OPTION_TEXT,    // const char *, which outlives the operation
    OPTION_LIST,    // Names, which gains each of the comma-separated words; may be repeated
    OPTION_CUSTOM,  // whatever `parse` fills in
    OPTION_GROUP,   // a struct that the table `group` describes, to share options; has no name
} OptionKind;

// A table of these ends with OPTION_END. For example:
//   {"apron", OPTION_INTEGER, offsetof(Settings, apron), .high = 64, .help = "cells of context"},
//   {"shape", OPTION_WORD, offsetof(Settings, shape), OPTION_WORDS(shape_names), .help = ...},
//   {"box", OPTION_CUSTOM, offsetof(Settings, box), .value = "X,Y,W,H", .parse = parse_box, ...},
typedef struct Option {
    const char *name;
    OptionKind kind;
    size_t offset;
    const char *help;  // a lower-case phrase with no full stop; say the default in it
    const char *value; // how --help shows the value of a TEXT or CUSTOM option
    double low, high;
    const char *const *words;
    unsigned word_count;
    bool may_be_empty;
    bool is_required; // only for the API's schema
    // Gets the address of the field. The option's name is put before the problem.
    bool (*parse)(const char *text, void *field, Problem *problem);
    const struct Option *group;
} Option;

#define OPTION_WORDS(list) .words = (list), .word_count = sizeof(list) / sizeof((list)[0])
#define OPTION_END                                                                                 \
    {                                                                                              \
        .name = NULL                                                                               \
    }

// The table's option number `index`, with groups spread out and their offsets added in.
bool option_at(const Option *table, size_t index, Option *option);

// Sets the option's field. `text` is NULL where the user gave no value, which only a flag allows.
bool option_parse(const Option *option, const char *text, void *settings, Problem *problem);

// A table, and the settings that it fills in. A list of these ends with a NULL table.
typedef struct {
    const Option *table;
    void *settings;
} OptionTarget;

// Finds the option in whichever table has it, or fails naming the nearest.
bool options_find(const OptionTarget *targets, const char *name, Option *option, void **settings,
                  Problem *problem);
bool options_set(const OptionTarget *targets, const char *name, const char *text, Problem *problem);

// Appends the table as --help shows it.
void option_write_help(const Option *table, Buffer *out);

#endif
