// usage: resolver_bench TRANSITIONS.json MAP.json
// Prints the best seconds for reading the map, resolving it and writing the reply, on one thread.
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

#include "core/file.h"
#include "core/json.h"
#include "core/registry.h"
#include "core/resolve.h"

enum { READ, RESOLVE, WRITE, STAGES, REPEATS = 15 };

static void lap(double *start, double *best)
{
    struct timespec time;
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &time);
    double now = (double)time.tv_sec + (double)time.tv_nsec / 1e9;
    *best = fmin(*best, now - *start);
    *start = now;
}

static bool time_stages(const json_t *registry, Bytes document, double *best, Problem *problem)
{
    Map map;
    Resolution reply = {0};
    Buffer out = {0};
    double start = 0, untimed = 0;
    lap(&start, &untimed);
    bool ok = map_read(document, NULL, &map, problem);
    lap(&start, &best[READ]);
    Rules *rules = rules_new(grid_shape(map.grid), RULES_REGISTRY);
    ok = ok && registry_add_all(rules, registry, problem);
    rules_allow_unknown(rules);
    rules_compile(rules);
    lap(&start, &untimed);
    ok = ok && resolve(rules, &map, &(ResolveOptions){0}, NULL, &reply, problem);
    lap(&start, &best[RESOLVE]);
    ok = ok && resolution_write_json(&reply, rules, NULL, &out, problem);
    lap(&start, &best[WRITE]);
    buffer_free(&out);
    resolution_free(&reply);
    rules_free(rules);
    map_free(&map);
    return ok;
}

int main(int count, char **arguments)
{
    Buffer rules = {0}, map = {0};
    Problem problem = {.detail = "usage: resolver_bench TRANSITIONS.json MAP.json"};
    double best[STAGES] = {INFINITY, INFINITY, INFINITY};
    bool ok = count == 3 && file_read(arguments[1], SIZE_MAX, &rules, &problem) &&
              file_read(arguments[2], SIZE_MAX, &map, &problem);
    json_t *registry = ok ? json_parse(buffer_bytes(&rules), NULL, &problem) : NULL;
    ok = registry != NULL;
    for (int i = 0; ok && i < REPEATS; i++)
        ok = time_stages(registry, buffer_bytes(&map), best, &problem);
    if (ok)
        printf("%.9f %.9f %.9f\n", best[READ], best[RESOLVE], best[WRITE]);
    else
        fprintf(stderr, "%s\n", problem.detail);
    json_decref(registry);
    buffer_free(&rules);
    buffer_free(&map);
    return ok ? EXIT_SUCCESS : EXIT_FAILURE;
}
