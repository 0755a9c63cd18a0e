// usage: resolver_bench TILESET MAP.json
// Prints the best seconds for reading the map, resolving it and writing the reply, on one thread.
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

#include "art/tileset/tileset.h"
#include "core/file.h"

enum { READ, RESOLVE, WRITE, STAGES, REPEATS = 15 };

static void lap(double *start, double *best)
{
    struct timespec time;
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &time);
    double now = (double)time.tv_sec + (double)time.tv_nsec / 1e9;
    *best = fmin(*best, now - *start);
    *start = now;
}

static bool time_stages(const Tileset *tileset, Bytes document, double *best, Problem *problem)
{
    Map map;
    Resolution reply = {0};
    Buffer out = {0};
    double start = 0, untimed = 0;
    lap(&start, &untimed);
    bool ok = map_read(document, NULL, &map, problem);
    lap(&start, &best[READ]);
    const Atlas *atlas = ok ? tileset_atlas(tileset, map.grid, problem) : NULL;
    const Rules *rules = atlas ? atlas_rules(atlas) : NULL;
    lap(&start, &untimed);
    ok = rules && resolve(rules, &map, &(ResolveOptions){0}, NULL, &reply, problem);
    lap(&start, &best[RESOLVE]);
    ok = ok && resolution_write_json(&reply, rules, NULL, &out, problem);
    lap(&start, &best[WRITE]);
    buffer_free(&out);
    resolution_free(&reply);
    map_free(&map);
    return ok;
}

int main(int count, char **arguments)
{
    Limits limits = limits_default();
    Upload upload = {0};
    Buffer map = {0};
    Problem problem = {.detail = "usage: resolver_bench TILESET MAP.json"};
    double best[STAGES] = {INFINITY, INFINITY, INFINITY};
    bool ok = count == 3 && upload_add_path(&upload, arguments[1], false, &limits, &problem) &&
              file_read(arguments[2], SIZE_MAX, &map, &problem);
    Tileset *tileset = ok ? tileset_load(&upload, &(TilesetOptions){0}, &limits, &problem) : NULL;
    ok = tileset != NULL;
    for (int i = 0; ok && i < REPEATS; i++)
        ok = time_stages(tileset, buffer_bytes(&map), best, &problem);
    if (ok)
        printf("%.9f %.9f %.9f\n", best[READ], best[RESOLVE], best[WRITE]);
    else
        fprintf(stderr, "%s\n", problem.detail);
    tileset_free(tileset);
    upload_free(&upload);
    buffer_free(&map);
    return ok ? EXIT_SUCCESS : EXIT_FAILURE;
}
