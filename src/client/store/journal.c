// A save on disk: the whole state, synced, and then what each turn changed.
#include "client/store/journal.h"

#include <endian.h>
#include <errno.h>
#include <fcntl.h>
#include <string.h>
#include <unistd.h>

#include "core/file.h"
#include "core/noise.h"

#define MAGIC "hexworld save "
#define FIRST_LINE MAGIC "2\n"

enum {
    NUMBER = 4,
    VERSION_AT = sizeof MAGIC - 1,
    EXTENT_AT = sizeof FIRST_LINE - 1,
    EXTENT_SIZE = 2 * NUMBER,
    RECORD_HEAD = 3 * NUMBER,
    GRAIN = 16,   // bytes compared at a time where something changed
    STRIDE = 512, // and where nothing did
    LONG_TAIL = 1 << 20,
};

static uint32_t number_at(const uint8_t *at)
{
    uint32_t number;
    memcpy(&number, at, NUMBER);
    return le32toh(number);
}

static void set_number(uint8_t *at, size_t value)
{
    uint32_t number = htole32((uint32_t)value);
    memcpy(at, &number, NUMBER);
}

static void append_number(Buffer *out, size_t value)
{
    set_number(buffer_reserve(out, NUMBER), value);
    out->size += NUMBER;
}

static void set_extent(uint8_t *at, size_t file_size)
{
    set_number(at, file_size);
    set_number(at + NUMBER, ~file_size);
}

static bool unchanged(Bytes before, Bytes after, size_t at, size_t length)
{
    return at + length <= before.size && at + length <= after.size &&
           memcmp(before.data + at, after.data + at, length) == 0;
}

static void append_record(Buffer *out, Bytes before, Bytes after)
{
    size_t head = out->size, body = head + RECORD_HEAD;
    buffer_append(out, (uint8_t[RECORD_HEAD]){0}, RECORD_HEAD);
    append_number(out, after.size);
    for (size_t at = 0; at < after.size;) {
        while (unchanged(before, after, at, STRIDE))
            at += STRIDE;
        while (unchanged(before, after, at, GRAIN))
            at += GRAIN;
        size_t start = at;
        if (at >= before.size)
            at = after.size;
        while (at < after.size && !unchanged(before, after, at, GRAIN))
            at += after.size - at < GRAIN ? after.size - at : GRAIN;
        append_number(out, start);
        append_number(out, at - start);
        buffer_append(out, after.data + start, at - start);
    }
    size_t length = out->size - body;
    set_number(out->data + head, length);
    set_number(out->data + head + NUMBER, ~length);
    set_number(out->data + head + 2 * NUMBER, hash_bytes((Bytes){out->data + body, length}));
}

// With no `state`, only checks that the runs fit.
static bool apply_runs(Bytes body, uint8_t *state, size_t state_size)
{
    for (size_t at = NUMBER; at < body.size;) {
        if (body.size - at < 2 * NUMBER)
            return false;
        size_t start = number_at(body.data + at), length = number_at(body.data + at + NUMBER);
        at += 2 * NUMBER;
        if (length > body.size - at || start > state_size || length > state_size - start)
            return false;
        if (state)
            memcpy(state + start, body.data + at, length);
        at += length;
    }
    return true;
}

typedef enum { RECORD_APPLIED, RECORD_CUT_SHORT, RECORD_DAMAGED } RecordFate;

static RecordFate apply_record(Bytes *rest, Buffer *state)
{
    if (rest->size < RECORD_HEAD)
        return RECORD_CUT_SHORT;
    Bytes body = {rest->data + RECORD_HEAD, number_at(rest->data)};
    if (number_at(rest->data + NUMBER) != (uint32_t)~body.size || body.size < NUMBER)
        return RECORD_DAMAGED;
    if (body.size > rest->size - RECORD_HEAD)
        return RECORD_CUT_SHORT;
    size_t size = number_at(body.data);
    if (number_at(rest->data + 2 * NUMBER) != (uint32_t)hash_bytes(body) ||
        size > state->size + body.size || !apply_runs(body, NULL, size))
        return RECORD_DAMAGED;
    if (size > state->size)
        memset(buffer_reserve(state, size - state->size), 0, size - state->size);
    state->size = size;
    apply_runs(body, state->data, size);
    *rest = (Bytes){body.data + body.size, rest->size - RECORD_HEAD - body.size};
    return RECORD_APPLIED;
}

// The version that the first line gives, or 0.
static int read_version(Bytes file)
{
    if (file.size < EXTENT_AT || !bytes_start_with(file, MAGIC) || file.data[EXTENT_AT - 1] != '\n')
        return 0;
    int digit = file.data[VERSION_AT];
    return digit >= '1' && digit <= '9' ? digit - '0' : 0;
}

// Whether the file once held whole records past `good_size`. Version 1 did not record its size,
// so there any part of a record counts as a loss.
static bool has_lost_its_tail(Bytes file, int version, size_t good_size)
{
    if (version == 1)
        return good_size < file.size;
    uint32_t extent = number_at(file.data + EXTENT_AT);
    return extent > good_size || number_at(file.data + EXTENT_AT + NUMBER) != (uint32_t)~extent;
}

bool journal_replay(Bytes file, JournalReplay *replay, Problem *problem)
{
    int version = replay->version = read_version(file);
    if (version > JOURNAL_VERSION)
        return failure(problem, PROBLEM_INVALID, "it was saved by a newer hexworld");
    if (version == 0)
        return failure(problem, PROBLEM_MALFORMED, "the save is damaged: its first line is wrong");
    size_t skip = version == 1 ? EXTENT_AT : EXTENT_AT + EXTENT_SIZE;
    if (file.size < skip)
        return failure(problem, PROBLEM_MALFORMED, "the save is damaged: it is cut short");
    Bytes rest = {file.data + skip, file.size - skip};
    RecordFate fate = apply_record(&rest, &replay->state);
    if (fate != RECORD_APPLIED)
        return failure(problem, PROBLEM_MALFORMED, "the save is damaged: %s",
                       fate == RECORD_CUT_SHORT ? "it is cut short" : "its checksum is wrong");
    replay->whole_size = file.size - rest.size;
    while (fate == RECORD_APPLIED)
        fate = apply_record(&rest, &replay->state);
    replay->size = file.size - rest.size;
    replay->is_corrupt = fate == RECORD_DAMAGED;
    replay->lost_turns = replay->is_corrupt || has_lost_its_tail(file, version, replay->size);
    return true;
}

Journal journal_at(const char *path)
{
    return (Journal){.path = path, .descriptor = -1};
}

static void close_file(Journal *journal)
{
    if (journal->descriptor >= 0)
        close(journal->descriptor);
    journal->descriptor = -1;
}

static bool open_file(Journal *journal)
{
    journal->descriptor = open(journal->path, O_WRONLY | O_CLOEXEC);
    return journal->descriptor >= 0;
}

// Nothing may follow half a record.
static void drop_torn_record(Journal *journal)
{
    if (ftruncate(journal->descriptor, (off_t)journal->size) != 0)
        close_file(journal);
}

void journal_resume(Journal *journal, JournalReplay *replay)
{
    journal->whole_size = replay->whole_size;
    journal->size = replay->size;
    buffer_free(&journal->state);
    journal->state = replay->state;
    replay->state = (Buffer){0};
    if (replay->version == JOURNAL_VERSION && open_file(journal))
        drop_torn_record(journal);
}

static bool write_whole(Journal *journal, Bytes state, Problem *problem)
{
    Buffer file = {0};
    buffer_append_text(&file, FIRST_LINE);
    buffer_append(&file, (uint8_t[EXTENT_SIZE]){0}, EXTENT_SIZE);
    append_record(&file, (Bytes){0}, state);
    set_extent(file.data + EXTENT_AT, file.size);
    close_file(journal);
    bool is_written = file_replace(journal->path, buffer_bytes(&file), 0600, problem);
    if (is_written)
        journal->size = journal->whole_size = file.size;
    buffer_free(&file);
    return is_written && (open_file(journal) || failure_errno(problem, journal->path));
}

static bool write_at(const Journal *journal, size_t offset, Bytes bytes)
{
    return lseek(journal->descriptor, (off_t)offset, SEEK_SET) >= 0 &&
           file_write_all(journal->descriptor, bytes);
}

// The size is written second, so that a crash in the middle of a record does not look like a loss.
static bool write_change(Journal *journal, Bytes state, Problem *problem)
{
    Buffer *record = &journal->record;
    record->size = 0;
    append_record(record, buffer_bytes(&journal->state), state);
    uint8_t extent[EXTENT_SIZE];
    set_extent(extent, journal->size + record->size);
    if (write_at(journal, journal->size, buffer_bytes(record)) &&
        write_at(journal, EXTENT_AT, (Bytes){extent, sizeof extent})) {
        journal->size += record->size;
        apply_record(&(Bytes){record->data, record->size}, &journal->state);
        return true;
    }
    problem_set_errno(problem, journal->path);
    drop_torn_record(journal);
    return false;
}

bool journal_record(Journal *journal, Bytes state, Problem *problem)
{
    if (journal->descriptor >= 0)
        return bytes_equal(state, buffer_bytes(&journal->state)) ||
               write_change(journal, state, problem);
    if (!write_whole(journal, state, problem))
        return false;
    journal->state.size = 0;
    buffer_append(&journal->state, state.data, state.size);
    return true;
}

bool journal_compact(Journal *journal, Problem *problem)
{
    return journal->descriptor < 0 || journal->size == journal->whole_size ||
           write_whole(journal, buffer_bytes(&journal->state), problem);
}

bool journal_is_long(const Journal *journal)
{
    return journal->descriptor >= 0 && journal->size - journal->whole_size > LONG_TAIL;
}

bool journal_delete(Journal *journal, Problem *problem)
{
    close_file(journal);
    if (unlink(journal->path) != 0 && errno != ENOENT)
        return failure_errno(problem, journal->path);
    return file_sync_parent(journal->path, problem);
}

void journal_close(Journal *journal)
{
    close_file(journal);
    buffer_free(&journal->state);
    buffer_free(&journal->record);
}
