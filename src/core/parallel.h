// One loop on several cores.
#ifndef CORE_PARALLEL_H
#define CORE_PARALLEL_H

#include <stddef.h>

#include "core/problem.h"

enum { PARALLEL_MAX_WORKERS = 8 };

// `worker` is below parallel_workers(), and no two calls that run at once share it, so it can
// index scratch space. A job that cannot fail ignores `problem` and returns true.
typedef bool ParallelJob(void *context, size_t index, int worker, Problem *problem);

int parallel_workers(void);

// Runs the job for each index in [0, count) and waits for all. A thread costs about 50
// microseconds, so one is started only for each `grain` indexes. Once a job fails no more are
// begun, and the problem is that of the lowest index that failed. `problem` may be NULL.
bool parallel_for(size_t count, size_t grain, ParallelJob *job, void *context, Problem *problem);

#endif
