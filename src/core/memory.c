// Allocation that cannot fail.
#include "core/memory.h"

#include <malloc.h>
#include <stdarg.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <unistd.h>

enum { FIRST_CAPACITY = 8, HUGE_PAGE = 2 << 20 };

static void *checked(void *memory)
{
    if (!memory) {
        fputs("out of memory\n", stderr);
        abort();
    }
    return memory;
}

void *xmalloc(size_t count, size_t size)
{
    return xrealloc(NULL, count, size);
}

void *xcalloc(size_t count, size_t size)
{
    return checked(calloc(count ? count : 1, size ? size : 1));
}

void *xrealloc(void *items, size_t count, size_t size)
{
    return checked(reallocarray(items, count ? count : 1, size ? size : 1));
}

// The advice covers every page of the block, since a mapping split in two could no longer grow in
// place.
static void *in_huge_pages(void *block, size_t size)
{
    if (size >= HUGE_PAGE) {
        size_t lead = (uintptr_t)block % (size_t)getpagesize();
        madvise((char *)block - lead, lead + malloc_usable_size(block), MADV_HUGEPAGE);
    }
    return block;
}

void *xcalloc_bulk(size_t count, size_t size)
{
    return in_huge_pages(xcalloc(count, size), count * size);
}

void *xrealloc_bulk(void *items, size_t count, size_t size)
{
    return in_huge_pages(xrealloc(items, count, size), count * size);
}

void *xmemdup(const void *items, size_t count, size_t size)
{
    void *copy = xmalloc(count, size);
    if (count)
        memcpy(copy, items, count * size);
    return copy;
}

char *xstrdup(const char *text)
{
    return checked(strdup(text));
}

char *xstrndup(const char *text, size_t length)
{
    return checked(strndup(text, length));
}

char *xasprintf(const char *format, ...)
{
    char *text = NULL;
    va_list values;
    va_start(values, format);
    int length = vasprintf(&text, format, values);
    va_end(values);
    return checked(length < 0 ? NULL : text);
}

void *xgrow(void *items, size_t count, size_t size)
{
    if (!items)
        return xmalloc(FIRST_CAPACITY, size);
    bool full = count >= FIRST_CAPACITY && (count & (count - 1)) == 0;
    return full ? xrealloc(items, count * 2, size) : items;
}
