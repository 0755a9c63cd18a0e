// A set of strings, numbered from 0 in the order they were added.
#ifndef CORE_NAMES_H
#define CORE_NAMES_H

#include <stddef.h>
#include <stdint.h>

// Starts as {0}.
typedef struct {
    char **items;
    int32_t count;
    int32_t *slots; // a hash table of index + 1
    size_t slot_count;
} Names;

// The name's number, adding a copy of it if it is new.
int32_t names_add(Names *names, const char *name);
int32_t names_add_span(Names *names, const char *name, size_t length);

// The name's number, or -1.
int32_t names_find(const Names *names, const char *name);

// The name most like `name`, or NULL if there are none.
const char *names_nearest(const Names *names, const char *name);

// About how much memory they hold.
size_t names_size(const Names *names);
void names_free(Names *names);

#endif
