// How large input may be, and how much memory work on it may take.
#ifndef CORE_LIMITS_H
#define CORE_LIMITS_H

#include <stdatomic.h>
#include <stddef.h>
#include <stdint.h>

#include "core/problem.h"

// Shared by all the requests in flight.
typedef struct {
    size_t capacity;
    atomic_size_t used;
} MemoryPool;

// One request's share of a pool.
typedef struct {
    MemoryPool *pool;
    atomic_size_t held;
} MemoryLease;

typedef struct {
    size_t body_bytes;
    int32_t map_side;
    int32_t mesh_side;
    int32_t image_side;
    int32_t render_side;
    size_t archive_files;
    size_t archive_bytes;
    MemoryLease *lease; // NULL: memory is not bounded
} Limits;

Limits limits_default(void);

// The flag behind `map_side`, which a mesh lowers to `mesh_side`.
const char *limits_side_flag(const Limits *limits);

// Call before an allocation whose size the input controls. Fails as TOO_LARGE if the request
// could never fit the pool, and as BUSY if others hold what it needs. `what` names the need.
bool limits_reserve(const Limits *limits, size_t bytes, const char *what, Problem *problem);

// Gives back part of a reservation early; the rest goes back when the lease ends.
void limits_release(const Limits *limits, size_t bytes);
void memory_lease_end(MemoryLease *lease);

#endif
