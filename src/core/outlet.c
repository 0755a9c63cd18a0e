// Where a long reply is written.
#include "core/outlet.h"

enum { LEAST_PIECE = 1 << 17 };

bool outlet_flush(Outlet *outlet, Problem *problem)
{
    Bytes piece = buffer_bytes(outlet->kept);
    outlet->has_begun = true;
    bool sent = outlet->send(outlet->context, piece, problem);
    outlet->kept->size = 0;
    return sent;
}

bool outlet_write(Outlet *outlet, Bytes bytes, const Limits *limits, Problem *problem)
{
    Buffer *kept = outlet->kept;
    if (outlet->send &&
        kept->size + bytes.size > (outlet->has_begun ? LEAST_PIECE : OUTLET_KEEPS)) {
        if (!outlet_flush(outlet, problem))
            return false;
        if (bytes.size >= LEAST_PIECE)
            return outlet->send(outlet->context, bytes, problem);
    }
    size_t size = kept->size + bytes.size;
    if (size > outlet->reserved) {
        if (!limits_reserve(limits, size - outlet->reserved, "the reply", problem))
            return false;
        outlet->reserved = size;
    }
    buffer_append(kept, bytes.data, bytes.size);
    return true;
}
