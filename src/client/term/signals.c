// The signals that concern a program on a terminal, as flags.
#include "client/term/signals.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <unistd.h>

#include "core/memory.h"

static const int notice_signals[NOTICE_COUNT] = {SIGWINCH, SIGTSTP, SIGCONT};
static const int ending_signals[] = {SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGNAL_TAKEOVER};
static const int crash_signals[] = {SIGSEGV, SIGBUS, SIGFPE, SIGILL, SIGABRT};

static volatile sig_atomic_t notices[NOTICE_COUNT];
static volatile sig_atomic_t ending;

static void on_notice(int number)
{
    for (int notice = 0; notice < NOTICE_COUNT; notice++)
        if (notice_signals[notice] == number)
            notices[notice] = 1;
}

static void on_ending(int number)
{
    if (!ending) {
        ending = number;
        alarm(ENDING_GRACE_SECONDS);
    }
}

// A dead link is swapped for /dev/null, so that no write waits on it and files can be finished.
static void on_grace_over(__attribute__((unused)) int number)
{
    int cause = errno;
    struct pollfd output = {.fd = STDOUT_FILENO, .events = POLLOUT};
    if (poll(&output, 1, 0) > 0) {
        alarm(ENDING_GRACE_SECONDS);
    } else {
        int nowhere = open("/dev/null", O_RDWR);
        for (int stream = STDIN_FILENO; stream <= STDERR_FILENO; stream++)
            dup2(nowhere, stream);
        close(nowhere);
    }
    errno = cause;
}

static void handle(int number, void (*handler)(int), int flags)
{
    struct sigaction action = {.sa_handler = handler, .sa_flags = flags};
    sigaction(number, &action, NULL);
}

void signals_catch(void)
{
    for (int notice = 0; notice < NOTICE_COUNT; notice++)
        handle(notice_signals[notice], on_notice, SA_RESTART);
    for (size_t i = 0; i < COUNT_OF(ending_signals); i++)
        handle(ending_signals[i], on_ending, 0);
    handle(SIGALRM, on_grace_over, SA_RESTART);
    handle(SIGPIPE, SIG_IGN, 0);
    handle(SIGXFSZ, SIG_IGN, 0);
}

void signals_on_crash(void (*restore)(int))
{
    for (size_t i = 0; i < COUNT_OF(crash_signals); i++) {
        struct sigaction current;
        sigaction(crash_signals[i], NULL, &current);
        if (current.sa_handler == SIG_DFL) // else a sanitizer is there, with more to say
            handle(crash_signals[i], restore, (int)SA_RESETHAND);
    }
}

int signals_ending(void)
{
    return ending;
}

bool signals_take(Notice notice)
{
    if (!notices[notice])
        return false;
    notices[notice] = 0;
    return true;
}

bool signals_wait(int descriptor, int milliseconds)
{
    // Blocked until the wait begins, a signal cannot slip in after the flags are checked.
    sigset_t all, before;
    sigfillset(&all);
    sigprocmask(SIG_BLOCK, &all, &before);
    bool noticed = ending;
    for (int notice = 0; notice < NOTICE_COUNT; notice++)
        noticed |= notices[notice];
    struct pollfd watch = {.fd = descriptor, .events = POLLIN};
    struct timespec limit = {milliseconds / 1000, milliseconds % 1000 * 1000000L};
    if (!noticed)
        ppoll(&watch, 1, milliseconds < 0 ? NULL : &limit, &before);
    sigprocmask(SIG_SETMASK, &before, NULL);
    return !(watch.revents & (POLLHUP | POLLERR | POLLNVAL));
}

void signals_stop(void)
{
    handle(SIGTSTP, SIG_DFL, 0);
    kill(0, SIGTSTP);
    handle(SIGTSTP, on_notice, SA_RESTART);
}
