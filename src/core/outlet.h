// Where a long reply is written. Its start is kept; once that is large, it leaves as it is made.
#ifndef CORE_OUTLET_H
#define CORE_OUTLET_H

#include "core/buffer.h"
#include "core/limits.h"

// A reply of up to this size is kept whole, so that it has a length and can still be an error.
enum { OUTLET_KEEPS = 4 << 20 };

// {.kept = &buffer} keeps everything in that buffer.
typedef struct {
    Buffer *kept;
    bool (*send)(void *context, Bytes piece, Problem *problem);
    void *context;
    MemoryPool *scratch; // the disk on which parts may wait their turn; NULL: in memory
    bool has_begun;      // to send
    size_t reserved;
} Outlet;

// Reserves what it keeps from the limits.
bool outlet_write(Outlet *outlet, Bytes bytes, const Limits *limits, Problem *problem);

// Sends what is kept.
bool outlet_flush(Outlet *outlet, Problem *problem);

#endif
