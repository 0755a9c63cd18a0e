// The bounds on a public server's disk.
//
// Each key has a seat: a folder that never holds more than SEAT_BYTES. A new key gets one only if
// the disk could hold every seat full, so nothing that a visitor does can keep another's game from
// saving.
#ifndef CLIENT_STORE_SEATS_H
#define CLIENT_STORE_SEATS_H

#include "core/problem.h"

enum {
    SEAT_BYTES =
        3 << 20, // a save with its journal, a second copy while it is rewritten, and records
    SEAT_RECORD_BYTES = 640 << 10,
    SEAT_RECORDS = 20, // morgue files, replays and copies of damaged saves
    SEATS_DEFAULT = 1000,
};

// Makes room in the folder `visitors` for one more seat, of at most `most`. It frees the seats that
// have no living game and nobody present, longest unused first; failing that, the server is full.
// Only one process at a time may call this or seat_occupy.
bool seats_make_room(const char *visitors, int most, Problem *problem);

// Keeps the seat from being freed until the descriptor is closed. -1 on failure.
int seat_occupy(const char *folder, Problem *problem);

// Deletes the oldest records that are past the bounds, but never the file named `spared`.
void seat_trim(const char *folder, const char *spared);

#endif
