// Locks on files, which end with their process however it ends.
#include "client/store/lock.h"

#include <errno.h>
#include <fcntl.h>
#include <unistd.h>

#include "client/term/signals.h"

enum {
    RETRY_MS = 5,
    POLITE_MS = 3000 * ENDING_GRACE_SECONDS,
    GIVE_UP_MS = 3 * POLITE_MS,
};

static const struct flock whole_file = {.l_type = F_WRLCK, .l_whence = SEEK_SET};

static int open_lock(const char *path, Problem *problem)
{
    int descriptor = open(path, O_RDWR | O_CREAT | O_CLOEXEC, 0600);
    if (descriptor < 0)
        problem_set_errno(problem, path);
    return descriptor;
}

static int give_up(int descriptor, const char *path, Problem *problem)
{
    problem_set_errno(problem, path);
    close(descriptor);
    return -1;
}

int lock_await(const char *path, Problem *problem)
{
    int descriptor = open_lock(path, problem);
    while (descriptor >= 0 && fcntl(descriptor, F_SETLKW, &whole_file) != 0)
        if (errno != EINTR)
            return give_up(descriptor, path, problem);
    return descriptor;
}

// The kernel names the holder, so no stale number can make this signal a stranger.
static void signal_holder(int descriptor, int number)
{
    struct flock holder = whole_file;
    if (fcntl(descriptor, F_GETLK, &holder) != 0 || holder.l_type == F_UNLCK || holder.l_pid <= 0)
        return;
    kill(holder.l_pid, number);
    kill(holder.l_pid, SIGCONT);
}

int lock_take_over(const char *path, Problem *problem)
{
    int descriptor = open_lock(path, problem);
    for (int waited = 0; descriptor >= 0 && fcntl(descriptor, F_SETLK, &whole_file) != 0;
         waited += RETRY_MS) {
        if (errno != EAGAIN && errno != EACCES)
            return give_up(descriptor, path, problem);
        if (waited >= GIVE_UP_MS) {
            close(descriptor);
            problem_set(problem, PROBLEM_BUSY, "%s: another game holds it and will not end", path);
            return -1;
        }
        signal_holder(descriptor, waited < POLITE_MS ? SIGNAL_TAKEOVER : SIGKILL);
        usleep(RETRY_MS * 1000);
    }
    return descriptor;
}

bool lock_is_held(const char *path)
{
    int descriptor = open(path, O_RDONLY | O_CLOEXEC);
    if (descriptor < 0)
        return false;
    struct flock holder = whole_file;
    bool held = fcntl(descriptor, F_GETLK, &holder) == 0 && holder.l_type != F_UNLCK;
    close(descriptor);
    return held;
}
