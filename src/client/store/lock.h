// Locks on files, which end with their process however it ends.
#ifndef CLIENT_STORE_LOCK_H
#define CLIENT_STORE_LOCK_H

#include "core/problem.h"

// Each returns a descriptor to close when done, or -1.

// Waits for its turn.
int lock_await(const char *path, Problem *problem);

// Whether another process holds the lock. Asking about one's own would release it.
bool lock_is_held(const char *path);

// Ends the process that holds the lock, politely first.
int lock_take_over(const char *path, Problem *problem);

#endif
