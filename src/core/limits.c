// How large input may be, and how much memory work on it may take.
#include "core/limits.h"

#define MIB ((size_t)1 << 20)

Limits limits_default(void)
{
    return (Limits){
        .body_bytes = 128 * MIB,
        .map_side = 4096,
        .mesh_side = 1024,
        .image_side = 8192,
        .render_side = 16384,
        .archive_files = 20000,
        .archive_bytes = 512 * MIB,
    };
}

const char *limits_side_flag(const Limits *limits)
{
    return limits->map_side == limits->mesh_side ? "--max-map, or for a mesh --max-mesh"
                                                 : "--max-map";
}

bool limits_check(const Limits *limits, Problem *problem)
{
    if (limits && limits->is_abandoned && *limits->is_abandoned)
        return failure(problem, PROBLEM_BUSY, "the work was stopped before it was done");
    return true;
}

bool limits_reserve(const Limits *limits, size_t bytes, const char *what, Problem *problem)
{
    if (!limits_check(limits, problem))
        return false;
    if (!limits || !limits->lease)
        return true;
    MemoryLease *lease = limits->lease;
    MemoryPool *pool = lease->pool;
    if (bytes > pool->capacity || lease->held + lease->borrowed > pool->capacity - bytes)
        return failure(problem, PROBLEM_TOO_LARGE,
                       "%s needs more than the memory limit of %zu MiB (--max-memory)", what,
                       pool->capacity / MIB);
    size_t used = pool->used;
    do {
        if (used > pool->capacity - bytes)
            return failure(problem, PROBLEM_BUSY,
                           "%s needs memory that other requests hold, under the memory limit of "
                           "%zu MiB (--max-memory); try again shortly",
                           what, pool->capacity / MIB);
    } while (!atomic_compare_exchange_weak(&pool->used, &used, used + bytes));
    lease->held += bytes;
    return true;
}

void limits_release(const Limits *limits, size_t bytes)
{
    if (!limits || !limits->lease)
        return;
    limits->lease->held -= bytes;
    limits->lease->pool->used -= bytes;
}

size_t limits_held(const Limits *limits)
{
    return limits && limits->lease ? limits->lease->held : 0;
}

void limits_release_to(const Limits *limits, size_t held)
{
    if (limits_held(limits) > held)
        limits_release(limits, limits_held(limits) - held);
}

void memory_lease_adopt(MemoryLease *lease, size_t bytes)
{
    lease->held += bytes;
    lease->pool->used += bytes;
}

void memory_lease_borrow(MemoryLease *lease, const MemoryLease *lender)
{
    lease->borrowed = lender ? lender->held : 0;
}

size_t memory_lease_size(const MemoryLease *lease)
{
    return lease->held;
}

void memory_lease_end(MemoryLease *lease)
{
    size_t held = atomic_exchange(&lease->held, 0);
    if (held)
        lease->pool->used -= held;
}
