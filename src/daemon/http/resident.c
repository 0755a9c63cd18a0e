// Holds the process's resident memory to --max-memory.
#include "daemon/http/resident.h"

#include <malloc.h>

#include "daemon/allowance.h"

#define LOOK_SECONDS 0.1

// Work is stopped only past the limit by a share and by this, which the connections themselves and
// malloc's half-used pages may take.
enum { SLACK_SHARE = 8, SLACK_BYTES = 32 << 20 };

void resident_watch_init(ResidentWatch *watch)
{
    *watch = (ResidentWatch){.at_start = memory_resident()};
}

static void give_back_free_memory(void)
{
#ifdef HAVE_MALLOC_TRIM
    malloc_trim(0);
#endif
}

void resident_watch_enforce(ResidentWatch *watch, Connections *connections, bool is_busy)
{
    Service *service = connections->service;
    double now = seconds_now();
    if (is_busy && now < watch->next_look)
        return;
    watch->next_look = now + LOOK_SECONDS;
    size_t limit = watch->at_start + service->pool.capacity;
    if (memory_resident() <= limit)
        return;
    give_back_free_memory();
    if (memory_resident() <= limit)
        return;
    library_empty_cache(&service->library);
    give_back_free_memory();
    if (memory_resident() > limit + service->pool.capacity / SLACK_SHARE + SLACK_BYTES)
        connections_stop_newest_work(connections);
}
