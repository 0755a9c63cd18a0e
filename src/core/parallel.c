// One loop on several cores.
#include "core/parallel.h"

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
    cpu_set_t cpus; // all that the caller may run on
} Loop;

typedef struct {
    Loop *loop;
    pthread_t thread;
    size_t failed_at; // SIZE_MAX if no job failed
    int number;
    Problem problem;
} LoopWorker;

// Returns how many workers they call for.
static int find_cpus(cpu_set_t *cpus)
{
    if (sched_getaffinity(0, sizeof *cpus, cpus) != 0)
        return 1;
    return clamp_int(CPU_COUNT(cpus), 1, PARALLEL_MAX_WORKERS);
}

int parallel_workers(void)
{
    cpu_set_t cpus;
    return find_cpus(&cpus);
}

// Indexes are handed out in order, so every one below a failure has begun, and finishes.
static void work(LoopWorker *worker)
{
    Loop *loop = worker->loop;
    for (size_t index; (index = atomic_fetch_add(&loop->next, 1)) < loop->count;)
        if (!loop->job(loop->context, index, worker->number, &worker->problem)) {
            worker->failed_at = index;
            atomic_store(&loop->next, loop->count);
        }
}

static void *work_anywhere(void *argument)
{
    LoopWorker *worker = argument;
    sched_setaffinity(0, sizeof(cpu_set_t), &worker->loop->cpus);
    work(worker);
    return NULL;
}

// Left to itself, Linux often queues a new thread behind its creator for a tick or more, which is
// as long as many loops take.
static bool start_on_another_cpu(LoopWorker *worker)
{
    pthread_attr_t attributes;
    pthread_attr_init(&attributes);
#ifdef HAVE_PTHREAD_ATTR_SETAFFINITY_NP
    cpu_set_t others = worker->loop->cpus;
    CPU_CLR((size_t)sched_getcpu(), &others);
    pthread_attr_setaffinity_np(&attributes, sizeof others, &others);
#endif
    bool started = pthread_create(&worker->thread, &attributes, work_anywhere, worker) == 0;
    pthread_attr_destroy(&attributes);
    return started;
}

bool parallel_for(size_t count, size_t grain, ParallelJob *job, void *context, Problem *problem)
{
    Loop loop = {count, job, .context = context};
    LoopWorker workers[PARALLEL_MAX_WORKERS] = {{&loop, .failed_at = SIZE_MAX}};
    int available = count / grain > 1 ? find_cpus(&loop.cpus) : 1;
    int started = 1;
    for (; started < available && (size_t)started < count / grain; started++) {
        workers[started] = (LoopWorker){&loop, .failed_at = SIZE_MAX, .number = started};
        if (!start_on_another_cpu(&workers[started]))
            break; // the others take its share
    }
    work(&workers[0]);

    const LoopWorker *first = &workers[0];
    for (int i = 1; i < started; i++) {
        pthread_join(workers[i].thread, NULL);
        if (workers[i].failed_at < first->failed_at)
            first = &workers[i];
    }
    if (first->failed_at != SIZE_MAX && problem)
        *problem = first->problem;
    return first->failed_at == SIZE_MAX;
}
