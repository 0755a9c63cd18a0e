// A file that is written in many places at once.
#include "art/mesh/sections.h"

#include <stdlib.h>
#include <unistd.h>

#include "core/file.h"
#include "core/memory.h"

enum {
    MAX_FILE_GIB = 2,     // under any memory limit, which keeps 32-bit sizes and offsets safe
    FIRST_HELD = 8 << 20, // a smaller mesh never touches the disk
    LATER_HELD = 1 << 20, // which stays in the processor's cache
    LEAST_MEAN_PART = 256,
    READ_SIZE = 1 << 19,
};

void sections_init(Sections *sections, size_t count, size_t leading_count, Outlet *out,
                   const Limits *limits)
{
    *sections = (Sections){.items = xcalloc(count, sizeof(Section)),
                           .count = count,
                           .leading_count = leading_count,
                           .out = out,
                           .limits = limits,
                           .most_held = out->scratch ? FIRST_HELD : SIZE_MAX,
                           .scratch = -1,
                           .on_disk.pool = out->scratch};
}

void sections_free(Sections *sections)
{
    for (size_t i = 0; i < sections->count; i++) {
        free(sections->items[i].parts);
        buffer_free(&sections->items[i].tail);
    }
    free(sections->items);
    if (sections->scratch >= 0)
        close(sections->scratch);
    memory_lease_end(&sections->on_disk);
    limits_release(sections->limits, sections->reserved);
}

// Room is kept for as much again, but not for what a section took in its busiest time.
static void empty_tail(Section *section)
{
    Buffer *tail = &section->tail;
    section->gone += tail->size;
    if (tail->capacity > (size_t)2 * LATER_HELD || tail->capacity / 8 > tail->size)
        buffer_free(tail);
    tail->size = 0;
}

static bool put_aside(Sections *sections, Section *section)
{
    Bytes bytes = buffer_bytes(&section->tail);
    ScratchPart part = {(uint32_t)memory_lease_size(&sections->on_disk), (uint32_t)bytes.size};
    Problem ignored;
    if (!limits_reserve(&(Limits){.lease = &sections->on_disk}, bytes.size, "", &ignored) ||
        !file_write_all(sections->scratch, bytes))
        return false;
    if (part.size)
        APPEND(section->parts, section->part_count, part);
    empty_tail(section);
    return true;
}

// Where there is no room on the disk, the rest stays in memory, under the limit on that.
static void put_all_aside(Sections *sections)
{
    if (sections->scratch < 0)
        sections->scratch = file_open_scratch();
    bool ok = sections->scratch >= 0;
    for (size_t i = sections->leading_count; ok && i < sections->count; i++)
        ok = put_aside(sections, &sections->items[i]);
    sections->most_held = ok ? LATER_HELD + sections->count * LEAST_MEAN_PART / 2 : SIZE_MAX;
}

static bool send_tail(Sections *sections, Section *section, Problem *problem)
{
    bool ok = outlet_write(sections->out, buffer_bytes(&section->tail), sections->limits, problem);
    empty_tail(section);
    return ok;
}

static bool reserve(Sections *sections, size_t size, Problem *problem)
{
    if (size <= sections->reserved)
        return limits_check(sections->limits, problem);
    if (!limits_reserve(sections->limits, size - sections->reserved, "the mesh", problem))
        return false;
    sections->reserved = size;
    return true;
}

bool sections_move_on(Sections *sections, Problem *problem)
{
    size_t total = 0, held = 0, listed = 0;
    sections->written = 0;
    for (size_t i = 0; i < sections->count; i++) {
        const Section *each = &sections->items[i];
        total += each->gone + each->tail.size;
        held += each->tail.size;
        listed += each->part_count * sizeof(ScratchPart);
    }
    if (total > (size_t)MAX_FILE_GIB << 30)
        return failure(problem, PROBLEM_TOO_LARGE,
                       "the mesh is past the limit of %d GiB; send the map in chunks",
                       MAX_FILE_GIB);
    if (!reserve(sections, held + listed, problem))
        return false;
    if (held > sections->most_held)
        put_all_aside(sections);
    for (size_t i = 0; i < sections->leading_count; i++)
        if (!send_tail(sections, &sections->items[i], problem))
            return false;
    return true;
}

static bool send_part(const Sections *sections, ScratchPart part, Buffer *room, Problem *problem)
{
    while (part.size > 0) {
        size_t wanted = part.size < READ_SIZE ? part.size : READ_SIZE;
        ssize_t got = pread(sections->scratch, buffer_reserve(room, wanted), wanted, part.offset);
        if (got <= 0)
            return failure_errno(problem, "the mesh's scratch file");
        if (!outlet_write(sections->out, (Bytes){room->data, (size_t)got}, sections->limits,
                          problem))
            return false;
        part = (ScratchPart){part.offset + (uint32_t)got, part.size - (uint32_t)got};
    }
    return true;
}

bool sections_finish(Sections *sections, Problem *problem)
{
    Buffer room = {0};
    bool ok = sections_move_on(sections, problem);
    for (size_t i = 0; ok && i < sections->count; i++) {
        Section *each = &sections->items[i];
        for (size_t j = 0; ok && j < each->part_count; j++)
            ok = send_part(sections, each->parts[j], &room, problem);
        size_t size = each->tail.size;
        ok = ok && send_tail(sections, each, problem);
        limits_release(sections->limits, size);
        sections->reserved -= size;
    }
    buffer_free(&room);
    return ok;
}
