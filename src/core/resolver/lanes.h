// Cells side by side, as the resolver's vector stages hold them.
#ifndef CORE_RESOLVER_LANES_H
#define CORE_RESOLVER_LANES_H

#include <stdint.h>
#include <string.h>

#include "core/vector.h"

enum { LANES = 16 };

typedef int16_t Lanes __attribute__((vector_size(LANES * sizeof(int16_t))));
typedef uint16_t UnsignedLanes __attribute__((vector_size(sizeof(Lanes))));

VECTOR_PART Lanes lanes_load(const void *from)
{
    Lanes lanes;
    memcpy(&lanes, from, sizeof lanes);
    return lanes;
}

// Not zero if any lane is not.
VECTOR_PART uint64_t lanes_fold(Lanes lanes)
{
    typedef uint64_t Words __attribute__((vector_size(sizeof(Lanes))));
    Words words = (Words)lanes;
    return words[0] | words[1] | words[2] | words[3];
}

// A bit for each lane, from lanes that are all ones or all zeros.
VECTOR_PART unsigned lanes_bits(Lanes lanes)
{
    const UnsignedLanes weights = {1 << 0,  1 << 1,  1 << 2,  1 << 3, 1 << 4,  1 << 5,
                                   1 << 6,  1 << 7,  1 << 8,  1 << 9, 1 << 10, 1 << 11,
                                   1 << 12, 1 << 13, 1 << 14, 1 << 15};
    uint64_t bits = lanes_fold(lanes & (Lanes)weights);
    bits |= bits >> 32;
    return (uint16_t)(bits | bits >> 16);
}

#endif
