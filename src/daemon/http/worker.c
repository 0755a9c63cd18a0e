// The thread that does a request's long work.
#include "daemon/http/worker.h"

#include <string.h>
#include <sys/resource.h>
#include <unistd.h>

enum { NICENESS = 10, STACK_SIZE = 1 << 21 };

// A thread cannot regain priority, which is why the connection's own does not do the work.
static void *run(void *context)
{
    Worker *worker = context;
    id_t thread = (id_t)gettid();
    setpriority(PRIO_PROCESS, thread, getpriority(PRIO_PROCESS, thread) + NICENESS);
    bool succeeded = worker->task(worker->context, &worker->problem);
    pthread_mutex_lock(&worker->mutex);
    worker->succeeded = succeeded;
    worker->is_finished = true;
    pthread_cond_broadcast(&worker->changed);
    pthread_mutex_unlock(&worker->mutex);
    return NULL;
}

bool worker_start(Worker *worker, WorkerTask *task, void *context, Problem *problem)
{
    *worker = (Worker){task, context, .mutex = PTHREAD_MUTEX_INITIALIZER,
                       .changed = PTHREAD_COND_INITIALIZER};
    pthread_attr_t attributes;
    pthread_attr_init(&attributes);
    pthread_attr_setstacksize(&attributes, STACK_SIZE);
    int error = pthread_create(&worker->thread, &attributes, run, worker);
    pthread_attr_destroy(&attributes);
    return !error ||
           failure(problem, PROBLEM_BUSY, "the system's limit on threads or memory is reached");
}

bool worker_offer(void *context, Bytes piece, Problem *problem)
{
    Worker *worker = context;
    pthread_mutex_lock(&worker->mutex);
    worker->offered = piece;
    pthread_cond_broadcast(&worker->changed);
    while (worker->offered.size > 0 && !worker->is_unwanted)
        pthread_cond_wait(&worker->changed, &worker->mutex);
    bool is_taken = worker->offered.size == 0;
    worker->offered = (Bytes){0};
    pthread_mutex_unlock(&worker->mutex);
    return is_taken || failure(problem, PROBLEM_BUSY, "the client has left");
}

bool worker_has_piece(Worker *worker)
{
    pthread_mutex_lock(&worker->mutex);
    while (worker->offered.size == 0 && !worker->is_finished)
        pthread_cond_wait(&worker->changed, &worker->mutex);
    bool has_piece = worker->offered.size > 0;
    pthread_mutex_unlock(&worker->mutex);
    return has_piece;
}

size_t worker_take(Worker *worker, void *into, size_t room)
{
    pthread_mutex_lock(&worker->mutex);
    Bytes *offered = &worker->offered;
    size_t size = offered->size < room ? offered->size : room;
    memcpy(into, offered->data, size);
    *offered = bytes_skip(*offered, size);
    if (offered->size == 0)
        pthread_cond_broadcast(&worker->changed);
    pthread_mutex_unlock(&worker->mutex);
    return size;
}

bool worker_end(Worker *worker, Problem *problem)
{
    pthread_mutex_lock(&worker->mutex);
    worker->is_unwanted = true;
    pthread_cond_broadcast(&worker->changed);
    pthread_mutex_unlock(&worker->mutex);
    pthread_join(worker->thread, NULL);
    pthread_cond_destroy(&worker->changed);
    pthread_mutex_destroy(&worker->mutex);
    if (!worker->succeeded)
        *problem = worker->problem;
    return worker->succeeded;
}
