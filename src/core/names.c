// A set of strings, numbered in the order they were added.
#include "core/names.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>

#include "core/memory.h"
#include "core/noise.h"
#include "core/text.h"

enum { FIRST_SLOT_COUNT = 32, NAME_OVERHEAD = 32 };

// The slot that holds the name, or the free one where it belongs.
static int32_t *find_slot(const Names *names, const char *name, size_t length)
{
    // The table's address salts the hash, so that names cannot be chosen to collide.
    uint64_t hash = hash_bytes_seeded((Bytes){(const uint8_t *)name, length},
                                      (uint64_t)(uintptr_t)names->slots);
    for (;; hash++) {
        int32_t *slot = &names->slots[hash & (names->slot_count - 1)];
        if (*slot == 0)
            return slot;
        const char *item = names->items[*slot - 1];
        if (strncmp(item, name, length) == 0 && item[length] == '\0')
            return slot;
    }
}

static void grow_slots(Names *names)
{
    free(names->slots);
    names->slot_count = names->slot_count ? names->slot_count * 4 : FIRST_SLOT_COUNT;
    names->slots = xcalloc(names->slot_count, sizeof *names->slots);
    for (int32_t i = 0; i < names->count; i++)
        *find_slot(names, names->items[i], strlen(names->items[i])) = i + 1;
}

int32_t names_add(Names *names, const char *name)
{
    return names_add_span(names, name, strlen(name));
}

int32_t names_add_span(Names *names, const char *name, size_t length)
{
    length = strnlen(name, length);
    if ((size_t)names->count * 2 >= names->slot_count)
        grow_slots(names);
    int32_t *slot = find_slot(names, name, length);
    if (*slot == 0) {
        APPEND(names->items, names->count, xstrndup(name, length));
        *slot = names->count;
    }
    return *slot - 1;
}

int32_t names_find(const Names *names, const char *name)
{
    return names->count ? *find_slot(names, name, strlen(name)) - 1 : -1;
}

const char *names_nearest(const Names *names, const char *name)
{
    const char *nearest = NULL;
    int least = INT_MAX;
    for (int32_t i = 0; i < names->count; i++) {
        int distance = text_distance(name, names->items[i]);
        if (distance < least) {
            least = distance;
            nearest = names->items[i];
        }
    }
    return nearest;
}

size_t names_size(const Names *names)
{
    size_t size = names->slot_count * sizeof *names->slots;
    for (int32_t i = 0; i < names->count; i++)
        size += strlen(names->items[i]) + NAME_OVERHEAD;
    return size;
}

void names_free(Names *names)
{
    for (int32_t i = 0; i < names->count; i++)
        free(names->items[i]);
    free(names->items);
    free(names->slots);
    *names = (Names){0};
}
