// A request's body: room for it as it arrives, and the files in it.
#include <stdlib.h>
#include <string.h>

#include "core/memory.h"
#include "daemon/http/exchange.h"
#include "daemon/http/multipart.h"

enum { FIRST_BODY_ROOM = 1 << 18 };

bool exchange_check_body_size(const Exchange *exchange, size_t size, Problem *problem)
{
    if (size > exchange->limits.body_bytes)
        return failure(problem, PROBLEM_TOO_LARGE,
                       "the body is past the limit of %zu bytes (--max-body)",
                       exchange->limits.body_bytes);
    return size <= exchange->service->pool.capacity ||
           failure(problem, PROBLEM_TOO_LARGE,
                   "the body is past the limit of %zu bytes of memory (--max-memory)",
                   exchange->service->pool.capacity);
}

// Room follows what has arrived, so that a client cannot hold memory by promising a body. Large
// blocks grow by remapping, without a copy.
static bool make_body_room(Exchange *exchange, size_t needed, Problem *problem)
{
    Buffer *body = &exchange->body;
    size_t most =
        exchange->declared_size >= needed ? exchange->declared_size : exchange->limits.body_bytes;
    size_t room = needed > FIRST_BODY_ROOM / 2 ? needed * 2 : FIRST_BODY_ROOM;
    room = room < most ? room : most;
    if (!exchange_check_body_size(exchange, needed, problem) ||
        !limits_reserve(&exchange->limits, room - body->capacity, "the body", problem))
        return false;
    body->data = xrealloc_bulk(body->data, room, 1);
    body->capacity = room;
    return true;
}

bool exchange_receive(Exchange *exchange, Bytes part)
{
    Buffer *body = &exchange->body;
    size_t needed = body->size + part.size;
    Problem problem;
    bool has_room = needed <= body->capacity || make_body_room(exchange, needed, &problem);
    if (!has_room && exchange_free_cache(exchange, &problem))
        has_room = make_body_room(exchange, needed, &problem);
    if (!has_room)
        return exchange_answer_with_problem(exchange, &problem);
    memcpy(body->data + body->size, part.data, part.size);
    body->size += part.size;
    return true;
}

static bool add_bare_body(const Exchange *exchange, Bytes body, Upload *upload, Problem *problem)
{
    // A sheet's tiles, and the files exported from it, are named after it.
    bool is_sheet = exchange->name && image_is_png(body);
    char *name = is_sheet ? xasprintf("%s.png", exchange->name) : xstrdup("body");
    bool ok = upload_add(upload, name, body, &exchange->limits, problem);
    free(name);
    return ok;
}

bool exchange_read_upload(Exchange *exchange, bool field_is_folder, Upload *upload,
                          Problem *problem)
{
    Bytes body = buffer_bytes(&exchange->body);
    if (body.size == 0)
        return failure(problem, PROBLEM_MALFORMED,
                       "the body is empty; with curl, send a file as --data-binary @FILE");
    if (!multipart_recognise(body)) {
        if (!add_bare_body(exchange, body, upload, problem))
            return false;
        if (upload->has_archive || upload->count != 1 ||
            !multipart_recognise(upload->files[0].bytes))
            return true;
        body = upload->files[0].bytes;
        exchange->expanded = *upload;
        *upload = (Upload){.unpacked_bytes = upload->unpacked_bytes};
    }
    Form form = {field_is_folder, exchange->options, &exchange->limits, upload};
    return multipart_read(body, &form, problem);
}
