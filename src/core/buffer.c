// Borrowed bytes, and a buffer that grows.
#include "core/buffer.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "core/memory.h"

enum { USUAL_PRINT_SIZE = 128 };

Bytes bytes_of_text(const char *text)
{
    return (Bytes){(const uint8_t *)text, strlen(text)};
}

bool bytes_start_with(Bytes bytes, const char *prefix)
{
    Bytes start = bytes_of_text(prefix);
    return bytes.size >= start.size && bytes_equal((Bytes){bytes.data, start.size}, start);
}

// Each byte is compared with the next, since memcmp is many times faster than a loop.
bool bytes_are_all(Bytes bytes, uint8_t value)
{
    return bytes.size == 0 ||
           (bytes.data[0] == value && memcmp(bytes.data, bytes.data + 1, bytes.size - 1) == 0);
}

bool bytes_equal(Bytes a, Bytes b)
{
    return a.size == b.size && (a.size == 0 || memcmp(a.data, b.data, a.size) == 0);
}

uint8_t *buffer_reserve(Buffer *buffer, size_t size)
{
    if (!buffer->data || size > buffer->capacity - buffer->size) {
        size_t needed = buffer->size + size;
        size_t grown = buffer->capacity + buffer->capacity / 2 + USUAL_PRINT_SIZE;
        buffer->capacity = needed > grown ? needed : grown;
        buffer->data = xrealloc_bulk(buffer->data, buffer->capacity, 1);
    }
    return buffer->data + buffer->size;
}

void buffer_append(Buffer *buffer, const void *data, size_t size)
{
    if (size == 0)
        return;
    memcpy(buffer_reserve(buffer, size), data, size);
    buffer->size += size;
}

void buffer_append_text(Buffer *buffer, const char *text)
{
    buffer_append(buffer, text, strlen(text));
}

void buffer_printf(Buffer *buffer, const char *format, ...)
{
    for (size_t room = USUAL_PRINT_SIZE;;) {
        va_list values;
        va_start(values, format);
        int length = vsnprintf((char *)buffer_reserve(buffer, room), room, format, values);
        va_end(values);
        if (length < 0)
            return;
        if ((size_t)length < room) {
            buffer->size += (size_t)length;
            return;
        }
        room = (size_t)length + 1;
    }
}

Bytes buffer_bytes(const Buffer *buffer)
{
    return (Bytes){buffer->data, buffer->size};
}

const char *buffer_text(Buffer *buffer)
{
    *buffer_reserve(buffer, 1) = '\0';
    return (const char *)buffer->data;
}

void buffer_free(Buffer *buffer)
{
    free(buffer->data);
    *buffer = (Buffer){0};
}
