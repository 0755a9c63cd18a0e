// The names of materials, and numbers as text.
#include "art/mesh/writer.h"

#include <endian.h>

#include "art/mesh/height.h"

enum { PLAN_DECIMALS = 6 };

const char *material_name(const Writer *writer, int material)
{
    return material == water_material(writer) ? writer->water_name
                                              : writer->map->terrains.items[material];
}

// The eight digits of a number below 100,000,000, the first in the lowest byte. All are found at
// once, by dividing lanes of one word by 100 and then by 10.
static uint64_t eight_digits(uint32_t value)
{
    uint64_t fours = value / 10000 | (uint64_t)(value % 10000) << 32;
    uint64_t hundreds = (fours * 10486 >> 20) & 0x0000007f0000007f;
    uint64_t twos = hundreds | (fours - 100 * hundreds) << 16;
    uint64_t tens = (twos * 103 >> 10) & 0x000f000f000f000f;
    return tens | (twos - 10 * tens) << 8;
}

// Stores all eight bytes, and keeps the first `count`.
static char *put_digits(char *at, uint64_t digits, int count)
{
    uint64_t text = htole64(digits + 0x3030303030303030);
    memcpy(at, &text, sizeof text);
    return at + count;
}

char *put_unsigned(char *at, uint32_t value)
{
    if (value >= 100000000)
        return put_digits(put_unsigned(at, value / 100000000), eight_digits(value % 100000000), 8);
    uint64_t digits = eight_digits(value);
    int zeros = __builtin_ctzll(digits | 1ULL << 56) / 8;
    return put_digits(at, digits >> 8 * zeros, 8 - zeros);
}

char *put_real(char *at, double value, int decimals)
{
    static const uint32_t powers[] = {1, 10, 100, 1000, 10000, 100000, 1000000};
    int64_t whole = (int64_t)fabs(value);
    uint32_t fraction = (uint32_t)((fabs(value) - (double)whole) * powers[decimals] + 0.5);
    if (fraction == powers[decimals]) {
        whole++;
        fraction = 0;
    }
    if (value < 0 && (whole || fraction))
        *at++ = '-';
    at = put_unsigned(at, (uint32_t)whole);
    if (!fraction)
        return at;
    *at++ = '.';
    uint64_t digits = eight_digits(fraction) >> 8 * (8 - decimals);
    return put_digits(at, digits, 8 - __builtin_clzll(digits) / 8);
}

char *put_position(char *at, Point plan, float y, char separator)
{
    at = put_real(at, plan.x, PLAN_DECIMALS);
    *at++ = separator;
    at = put_real(at, y, HEIGHT_DECIMALS);
    *at++ = separator;
    return put_real(at, plan.y, PLAN_DECIMALS);
}
