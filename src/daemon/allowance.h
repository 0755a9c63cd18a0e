// How much memory the system lets this process have, and how much it has.
#ifndef DAEMON_ALLOWANCE_H
#define DAEMON_ALLOWANCE_H

#include <stddef.h>

// The least of the machine's memory, the process's limits and its control group's.
size_t memory_allowance(void);

// Without mapped files. 0 where it is unknown, or would be mostly a sanitizer's.
size_t memory_resident(void);

#endif
