// Cells side by side, as the resolver's vector stages hold them.
#ifndef CORE_RESOLVER_LANES_H
#define CORE_RESOLVER_LANES_H

#include <stdint.h>
#include <string.h>

#include "core/vector.h"

enum { LANES = 16 };

typedef int16_t Lanes __attribute__((vector_size(LANES * sizeof(int16_t))));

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

#endif
