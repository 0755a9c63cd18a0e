// The list of operations.
#include "daemon/operation.h"

const Operation *const operations[] = {
    NULL,
};
