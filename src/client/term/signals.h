// The signals that concern a program on a terminal, as flags.
#ifndef CLIENT_TERM_SIGNALS_H
#define CLIENT_TERM_SIGNALS_H

#include <signal.h>
#include <stdbool.h>

// What a second game on one save sends to the first.
#define SIGNAL_TAKEOVER SIGUSR1

// How long a program that was told to end waits for a dead link, before it goes on without it.
enum { ENDING_GRACE_SECONDS = 1 };

typedef enum { NOTICE_RESIZE, NOTICE_SUSPEND, NOTICE_CONTINUE, NOTICE_COUNT } Notice;

// Starts to note the signals.
void signals_catch(void);

// Has `restore` called should the program crash.
void signals_on_crash(void (*restore)(int));

// The signal that asked the program to end, or 0.
int signals_ending(void);

// Whether the notice came since the last call.
bool signals_take(Notice notice);

// Waits for input or a signal, for ever if the time is negative. False if the far end has gone.
bool signals_wait(int descriptor, int milliseconds);

// Stops the job, and returns once it is continued.
void signals_stop(void);

#endif
