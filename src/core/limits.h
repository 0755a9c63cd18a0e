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
    atomic_size_t borrowed; // from another lease, so the pool counts it already
} MemoryLease;

typedef struct {
    size_t body_bytes;
    int32_t map_side;
    int32_t mesh_side;
    int32_t image_side;
    int32_t render_side;
    size_t archive_files;
    size_t archive_bytes;
    MemoryLease *lease;              // NULL: memory is not bounded
    const atomic_bool *is_abandoned; // set by another thread to stop the work; may be NULL
} Limits;

Limits limits_default(void);

// The flag behind `map_side`, which a mesh lowers to `mesh_side`.
const char *limits_side_flag(const Limits *limits);

// Fails once nobody waits for the result. Call it every few milliseconds of a long loop, from any
// thread: it costs one load.
bool limits_check(const Limits *limits, Problem *problem);

// Call before an allocation whose size the input controls. Fails as TOO_LARGE if the request
// could never fit the pool, and as BUSY if others hold what it needs. `what` names the need.
// It also fails as limits_check does.
bool limits_reserve(const Limits *limits, size_t bytes, const char *what, Problem *problem);

// Gives back part of a reservation early; the rest goes back when the lease ends.
void limits_release(const Limits *limits, size_t bytes);

// What the request holds now, and the way back to that from more.
size_t limits_held(const Limits *limits);
void limits_release_to(const Limits *limits, size_t held);

// Counts memory that is allocated already, so it cannot be refused.
void memory_lease_adopt(MemoryLease *lease, size_t bytes);

// Counts what `lender` holds against the lease's own share, so that work which cannot fit beside
// it is too large, and is not told to try again. NULL ends the loan.
void memory_lease_borrow(MemoryLease *lease, const MemoryLease *lender);

size_t memory_lease_size(const MemoryLease *lease);
void memory_lease_end(MemoryLease *lease);

#endif
