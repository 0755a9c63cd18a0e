// A save on disk: the whole state, synced, and then what each turn changed.
//
// The file is the line "hexworld save 2", the file's size after its last whole record, that size
// inverted, and records. Version 1 lacks the two sizes. A record is its body's length, that length
// inverted and the body's hash, then the body: the state's new size, and runs of offset, length and
// bytes. Numbers are 32 bits, low byte first. The first record starts from nothing.
#ifndef CLIENT_STORE_JOURNAL_H
#define CLIENT_STORE_JOURNAL_H

#include "core/buffer.h"

enum { JOURNAL_VERSION = 2, JOURNAL_MAX_BYTES = 64 << 20 };

typedef struct {
    const char *path;
    int descriptor; // -1 until the file has been written whole
    size_t whole_size, size;
    Buffer state;  // as the file has it
    Buffer record; // scratch
} Journal;

// Starts as {0}, and the caller frees its state.
typedef struct {
    Buffer state;
    int version;
    size_t whole_size; // of the file, to the end of its first record
    size_t size;       // to the end of its last good one
    bool lost_turns;   // to damage or a cut; a last record that a crash cut short was never shown
    bool is_corrupt;   // a record is wrong, and not merely cut off
} JournalReplay;

// Plays a file's records. A damaged start is PROBLEM_MALFORMED.
bool journal_replay(Bytes file, JournalReplay *replay, Problem *problem);

// The path must outlive the journal.
Journal journal_at(const char *path);

// Goes on from the file that was replayed, and takes over its state. If it is old, or that fails,
// the next record writes it whole.
void journal_resume(Journal *journal, JournalReplay *replay);

// Once this returns true, the state survives the process. On failure the file is as it was.
bool journal_record(Journal *journal, Bytes state, Problem *problem);

// Writes the file again as one record, which also survives a power cut.
bool journal_compact(Journal *journal, Problem *problem);
bool journal_is_long(const Journal *journal);
bool journal_delete(Journal *journal, Problem *problem);
void journal_close(Journal *journal);

#endif
