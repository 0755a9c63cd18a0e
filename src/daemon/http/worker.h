// The thread that does a request's long work, at a lower priority, and hands over its reply in
// pieces if that is too large to keep.
#ifndef DAEMON_HTTP_WORKER_H
#define DAEMON_HTTP_WORKER_H

#include <pthread.h>

#include "core/buffer.h"

typedef bool WorkerTask(void *context, Problem *problem);

typedef struct {
    WorkerTask *task;
    void *context;
    Problem problem;
    bool succeeded;

    pthread_t thread;
    pthread_mutex_t mutex; // over what follows
    pthread_cond_t changed;
    Bytes offered;
    bool is_finished, is_unwanted;
} Worker;

// Unless this fails, call worker_end.
bool worker_start(Worker *worker, WorkerTask *task, void *context, Problem *problem);

// For the task, with the worker as its context: returns once all of the piece is taken, or fails if
// nobody will take it.
bool worker_offer(void *context, Bytes piece, Problem *problem);

// Waits for a piece, and returns whether there is one.
bool worker_has_piece(Worker *worker);
size_t worker_take(Worker *worker, void *into, size_t room);

// Refuses further pieces, waits for the task, and returns its result.
bool worker_end(Worker *worker, Problem *problem);

#endif
