// Allocation that cannot fail. Sizes that input controls are first checked by core/limits.h.
#ifndef CORE_MEMORY_H
#define CORE_MEMORY_H

#include <stddef.h>

#include "core/problem.h"

#define COUNT_OF(array) (sizeof(array) / sizeof((array)[0]))
#define NEVER_NULL __attribute__((returns_nonnull, warn_unused_result))

NEVER_NULL void *xmalloc(size_t count, size_t size);
NEVER_NULL void *xcalloc(size_t count, size_t size);
NEVER_NULL void *xrealloc(void *items, size_t count, size_t size);
NEVER_NULL void *xmemdup(const void *items, size_t count, size_t size);
NEVER_NULL char *xstrdup(const char *text);
NEVER_NULL char *xstrndup(const char *text, size_t length);
NEVER_NULL PRINTF_LIKE(1) char *xasprintf(const char *format, ...);

// For a block that is about to be filled from end to end. A large one asks for huge pages, since
// faulting it in by small ones can take as long as the work that fills it.
NEVER_NULL void *xcalloc_bulk(size_t count, size_t size);
NEVER_NULL void *xrealloc_bulk(void *items, size_t count, size_t size);

// Returns `items` with room for one more after `count`. Capacity is implied by the count, so an
// array grown this way must start as NULL and only ever grow this way.
NEVER_NULL void *xgrow(void *items, size_t count, size_t size);

// Appends to an array that xgrow manages: `APPEND(tiles, tile_count, (Tile){...});`
#define APPEND(items, count, ...)                                                                  \
    do {                                                                                           \
        (items) = xgrow((items), (size_t)(count), sizeof *(items));                                \
        (items)[(count)] = (__VA_ARGS__);                                                          \
        (count)++;                                                                                 \
    } while (0)

#endif
