// Hashes, random streams and smooth noise. All integer, so the same on every machine.
#ifndef CORE_NOISE_H
#define CORE_NOISE_H

#include <stdint.h>

#include "core/buffer.h"

uint64_t hash_bytes(Bytes bytes);
uint64_t hash_bytes_seeded(Bytes bytes, uint64_t seed);
uint64_t hash_text(const char *text);

// Another hash, for long inputs: it mixes several words side by side.
uint64_t hash_bulk(Bytes bytes);

static inline uint32_t hash_cell(uint32_t seed, int32_t x, int32_t y)
{
    uint32_t hash = (seed + (uint32_t)y * 0x85ebca77U) ^ ((uint32_t)x * 0x9e3779b1U);
    hash = (hash ^ (hash >> 16)) * 0x7feb352dU;
    hash = (hash ^ (hash >> 15)) * 0x846ca68bU;
    return hash ^ (hash >> 16);
}

typedef struct {
    uint64_t state;
} Random;

// Streams with different purposes are independent, so that drawing from one disturbs no other.
Random random_stream(uint64_t seed, const char *purpose);
uint32_t random_next(Random *random);
int random_below(Random *random, int bound);
int random_between(Random *random, int low, int high); // both included
bool random_chance(Random *random, int percent);

enum { NOISE_MAX = 65535 };

// Smooth noise in [0, NOISE_MAX] whose largest features are `period` units across; each further
// octave adds detail of half the size and half the strength.
int noise_at(uint32_t seed, int32_t x, int32_t y, int period, int octaves);

#endif
