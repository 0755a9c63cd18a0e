// A file that is written in many places at once. Faces arrive in the order of the strips but files
// group them, so a writer appends to numbered sections. The leading ones leave as they are written.
// The rest wait for the end, and once they are large, in a scratch file.
#ifndef ART_MESH_SECTIONS_H
#define ART_MESH_SECTIONS_H

#include "core/outlet.h"

typedef struct {
    uint32_t offset, size;
} ScratchPart;

typedef struct {
    ScratchPart *parts;
    size_t part_count;
    size_t gone; // bytes in the parts, or sent
    Buffer tail; // what follows them
} Section;

typedef struct {
    Section *items;
    size_t count;
    size_t leading_count; // all but the last of these are complete before any other is begun
    size_t written;       // by section_close, since sections_move_on
    Outlet *out;
    const Limits *limits;
    size_t reserved;
    size_t most_held;    // in the tails, before they go to the scratch file
    int scratch;         // -1 until it is needed
    MemoryLease on_disk; // its size
} Sections;

void sections_init(Sections *sections, size_t count, size_t leading_count, Outlet *out,
                   const Limits *limits);
void sections_free(Sections *sections);

// Sends, or puts aside, what has been written. Call it whenever `written` passes SECTIONS_STEP.
enum { SECTIONS_STEP = 1 << 19 };
bool sections_move_on(Sections *sections, Problem *problem);

// Sends all that remains.
bool sections_finish(Sections *sections, Problem *problem);

static inline Buffer *section_tail(const Sections *sections, int section)
{
    return &sections->items[section].tail;
}

static inline size_t section_size(const Sections *sections, int section)
{
    return sections->items[section].gone + sections->items[section].tail.size;
}

// Room for `size` bytes at the end of a section. Hand the end of what was put there to
// section_close.
static inline char *section_open(const Sections *sections, int section, size_t size)
{
    Buffer *tail = section_tail(sections, section);
    if (size < tail->capacity - tail->size)
        return (char *)tail->data + tail->size;
    return (char *)buffer_reserve(tail, size);
}

static inline void section_close(Sections *sections, int section, const char *end)
{
    Buffer *tail = section_tail(sections, section);
    size_t size = (size_t)(end - (char *)tail->data);
    sections->written += size - tail->size;
    tail->size = size;
}

#endif
