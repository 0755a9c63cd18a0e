// Hashes, random streams and smooth noise. Saves and named seeds depend on every value here.
#include "core/noise.h"

#include <endian.h>
#include <string.h>

#include "core/number.h"

#define GOLDEN_STEP 0x9e3779b97f4a7c15U

enum { UNIT_BITS = 12, UNIT = 1 << UNIT_BITS };

static uint64_t mix(uint64_t value)
{
    value = (value ^ (value >> 30)) * 0xbf58476d1ce4e5b9U;
    value = (value ^ (value >> 27)) * 0x94d049bb133111ebU;
    return value ^ (value >> 31);
}

static uint64_t mix_word(uint64_t hash, const uint8_t *bytes)
{
    uint64_t word;
    memcpy(&word, bytes, sizeof word);
    return mix(hash ^ le64toh(word));
}

uint64_t hash_bytes_seeded(Bytes bytes, uint64_t seed)
{
    uint64_t hash = seed + (bytes.size + 1) * GOLDEN_STEP;
    uint64_t word = 0;
    size_t at = 0;
    for (; at + sizeof word <= bytes.size; at += sizeof word)
        hash = mix_word(hash, bytes.data + at);
    for (; at < bytes.size; at++)
        word = word << 8 | bytes.data[at];
    return mix(hash ^ word);
}

uint64_t hash_bytes(Bytes bytes)
{
    return hash_bytes_seeded(bytes, 0);
}

uint64_t hash_bulk(Bytes bytes)
{
    enum { LANES = 4, BLOCK = LANES * sizeof(uint64_t) };
    uint64_t lanes[LANES] = {GOLDEN_STEP, GOLDEN_STEP, GOLDEN_STEP, GOLDEN_STEP};
    size_t at = 0;
    for (; at + BLOCK <= bytes.size; at += BLOCK) {
#pragma GCC unroll 4
        for (size_t lane = 0; lane < LANES; lane++)
            lanes[lane] = mix_word(lanes[lane], bytes.data + at + lane * sizeof(uint64_t));
    }
    uint64_t seed = at;
    for (size_t lane = 0; lane < LANES; lane++)
        seed = mix(seed ^ lanes[lane]);
    return hash_bytes_seeded(bytes_skip(bytes, at), seed);
}

uint64_t hash_text(const char *text)
{
    return hash_bytes(bytes_of_text(text));
}

Random random_stream(uint64_t seed, const char *purpose)
{
    return (Random){hash_bytes_seeded(bytes_of_text(purpose), mix(seed))};
}

uint32_t random_next(Random *random)
{
    random->state += GOLDEN_STEP;
    return (uint32_t)(mix(random->state) >> 32);
}

int random_below(Random *random, int bound)
{
    return (int)(((uint64_t)random_next(random) * (uint32_t)max_int(bound, 0)) >> 32);
}

int random_between(Random *random, int low, int high)
{
    return low + random_below(random, high - low + 1);
}

bool random_chance(Random *random, int percent)
{
    return random_below(random, 100) < percent;
}

// The height at (dx, dy) of a plane that slopes in a random direction through a lattice point.
static inline int slope_at(uint32_t seed, int64_t x, int64_t y, int dx, int dy)
{
    // A turn and a quarter, so that it serves for the sines too.
    static const int cosines[20] = {251,  213, 142, 50,  -50, -142, -213, -251, -251, -213,
                                    -142, -50, 50,  142, 213, 251,  251,  213,  142,  50};
    uint32_t direction = hash_cell(seed, (int32_t)x, (int32_t)y) >> 28;
    return (cosines[direction] * dx + cosines[direction + 4] * dy) / 256;
}

static int blend(int from, int to, unsigned fraction)
{
    unsigned eased = fraction * fraction / UNIT * (3 * UNIT - 2 * fraction) / UNIT;
    return from + (to - from) * (int)eased / UNIT;
}

// Gradient noise, within about 0.71 UNIT of zero, at fixed-point coordinates.
static int gradient_noise(uint32_t seed, int64_t x, int64_t y)
{
    int dx = (int)(x & (UNIT - 1)), dy = (int)(y & (UNIT - 1));
    x >>= UNIT_BITS;
    y >>= UNIT_BITS;
    int top = blend(slope_at(seed, x, y, dx, dy), slope_at(seed, x + 1, y, dx - UNIT, dy), dx);
    int bottom = blend(slope_at(seed, x, y + 1, dx, dy - UNIT),
                       slope_at(seed, x + 1, y + 1, dx - UNIT, dy - UNIT), dx);
    return blend(top, bottom, dy);
}

int noise_at(uint32_t seed, int32_t x, int32_t y, int period, int octaves)
{
    enum { GAIN = 12, MAX_OCTAVES = 12 };
    int64_t fine_x = (int64_t)x * UNIT / max_int(period, 1);
    int64_t fine_y = (int64_t)y * UNIT / max_int(period, 1);
    int sum = 0;
    for (int octave = 0; octave < min_int(octaves, MAX_OCTAVES); octave++) {
        // Each octave is offset, since gradient noise is zero on its own lattice.
        uint32_t salt = hash_cell(seed, octave, 1);
        int value = gradient_noise(salt, fine_x + salt % UNIT, fine_y + salt / UNIT % UNIT);
        sum += value * GAIN / (1 << octave);
        fine_x *= 2;
        fine_y *= 2;
    }
    return clamp_int(NOISE_MAX / 2 + sum, 0, NOISE_MAX);
}
