// Borrowed bytes, and a buffer that grows.
#ifndef CORE_BUFFER_H
#define CORE_BUFFER_H

#include <stddef.h>
#include <stdint.h>

#include "core/problem.h"

typedef struct {
    const uint8_t *data;
    size_t size;
} Bytes;

// Starts as {0}.
typedef struct {
    uint8_t *data;
    size_t size;
    size_t capacity;
} Buffer;

Bytes bytes_of_text(const char *text);
bool bytes_start_with(Bytes bytes, const char *prefix);
bool bytes_equal(Bytes a, Bytes b);
bool bytes_are_all(Bytes bytes, uint8_t value); // also when there are none

// What follows the first `count`, which must be there.
static inline Bytes bytes_skip(Bytes bytes, size_t count)
{
    return (Bytes){bytes.data + count, bytes.size - count};
}

// Returns room for `size` more bytes at the end. The caller adds what it wrote to buffer->size.
uint8_t *buffer_reserve(Buffer *buffer, size_t size);
void buffer_append(Buffer *buffer, const void *data, size_t size);
void buffer_append_text(Buffer *buffer, const char *text);
PRINTF_LIKE(2) void buffer_printf(Buffer *buffer, const char *format, ...);
Bytes buffer_bytes(const Buffer *buffer);

// The contents as a C string, valid until the next change.
const char *buffer_text(Buffer *buffer);
void buffer_free(Buffer *buffer);

#endif
