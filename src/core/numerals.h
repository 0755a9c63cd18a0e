// Whole numbers as text, for matrices too large for printf.
#ifndef CORE_NUMERALS_H
#define CORE_NUMERALS_H

#include <endian.h>
#include <string.h>

#include "core/buffer.h"

// Up to six digits and a comma, first character lowest, with their count in the top byte.
typedef uint64_t Numeral;

enum { NUMERAL_ROOM = sizeof(Numeral) };

static inline Numeral numeral_of(uint32_t number)
{
    uint64_t text = ',', length = 1;
    do {
        text = text << 8 | ('0' + number % 10);
        length++;
    } while (number /= 10);
    return text | length << 56;
}

// Needs NUMERAL_ROOM bytes at `at`, and returns the end of the text.
static inline uint8_t *numeral_put(uint8_t *at, Numeral numeral)
{
    uint64_t bytes = htole64(numeral);
    memcpy(at, &bytes, sizeof bytes);
    return at + (numeral >> 56);
}

#endif
