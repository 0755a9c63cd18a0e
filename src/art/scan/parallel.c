// One loop on several cores.
#include "art/scan/parallel.h"

#include <pthread.h>
#include <sched.h>
#include <stdatomic.h>
#include <stdint.h>

#include "core/number.h"

typedef struct {
    size_t count;
    ParallelJob *job;
    void *context;
    atomic_size_t next;
} Loop;

typedef struct {
    Loop *loop;
    pthread_t thread;
    size_t failed_at; // SIZE_MAX if no job failed
    int number;
    Problem problem;
} Worker;

int parallel_workers(void)
{
    cpu_set_t cpus;
    if (sched_getaffinity(0, sizeof cpus, &cpus) != 0)
        return 1;
    return clamp_int(CPU_COUNT(&cpus), 1, PARALLEL_MAX_WORKERS);
}

// Indexes are handed out in order, so every one below a failure has begun, and finishes.
static void *work(void *argument)
{
    Worker *worker = argument;
    Loop *loop = worker->loop;
    for (size_t index; (index = atomic_fetch_add(&loop->next, 1)) < loop->count;)
        if (!loop->job(loop->context, index, worker->number, &worker->problem)) {
            worker->failed_at = index;
            atomic_store(&loop->next, loop->count);
        }
    return NULL;
}

bool parallel_for(size_t count, size_t grain, ParallelJob *job, void *context, Problem *problem)
{
    Loop loop = {count, job, context, 0};
    Worker workers[PARALLEL_MAX_WORKERS] = {{&loop, .failed_at = SIZE_MAX}};
    int available = count / grain > 1 ? parallel_workers() : 1;
    int started = 1;
    for (; started < available && (size_t)started < count / grain; started++) {
        workers[started] = (Worker){&loop, .failed_at = SIZE_MAX, .number = started};
        if (pthread_create(&workers[started].thread, NULL, work, &workers[started]) != 0)
            break; // the others take its share
    }
    work(&workers[0]);

    const Worker *first = &workers[0];
    for (int i = 1; i < started; i++) {
        pthread_join(workers[i].thread, NULL);
        if (workers[i].failed_at < first->failed_at)
            first = &workers[i];
    }
    if (first->failed_at != SIZE_MAX && problem)
        *problem = first->problem;
    return first->failed_at == SIZE_MAX;
}
