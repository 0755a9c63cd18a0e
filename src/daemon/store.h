// Tilesets on disk: STATE-DIR/tilesets/v1/NAME.tar, each replaced whole or not at all. Several
// daemons may share the folder.
#ifndef DAEMON_STORE_H
#define DAEMON_STORE_H

#include <time.h>

#include "core/buffer.h"
#include "core/limits.h"

#define DEMO_NAME "demo"

enum { STORE_NAME_MAX = 64, ETAG_SIZE = 19 };

typedef struct {
    char *folder;
    size_t quota;
} Store;

// With its quotes, as a header has it.
typedef struct {
    char text[ETAG_SIZE];
} ETag;

typedef struct {
    char name[STORE_NAME_MAX + 1];
    size_t bytes;
    time_t modified;
} StoreItem;

typedef struct {
    StoreItem *items; // sorted by name; the caller frees them
    size_t count;
    size_t total_bytes;
} StoreListing;

// Touches nothing on disk. A NULL `state_dir` is the user's own, under the XDG state folder.
bool store_init(Store *store, const char *state_dir, size_t quota, Problem *problem);
void store_free(Store *store);

// Makes the folder, proves that it can be written, and clears what a crash left half done.
bool store_prepare(const Store *store, Problem *problem);

// Only a name that passes becomes part of a path; the other functions expect one that did.
bool store_check_name(const char *name, Problem *problem);
char *store_path(const Store *store, const char *name);
bool store_list(const Store *store, StoreListing *listing, Problem *problem);

ETag etag_of(Bytes archive);

// Opens the current version, which stays whole while it is open. Returns -1 with a problem.
int store_open(const Store *store, const char *name, Problem *problem);
bool store_read(int file, const Limits *limits, Buffer *archive, Problem *problem);

// Changes are made under one lock, across threads and daemons. Returns a descriptor whose closing
// unlocks, or -1 with a problem.
int store_lock(const Store *store, Problem *problem);

// Under the lock. Once either returns true, the change survives a crash.
bool store_write(const Store *store, const char *name, Bytes archive, Problem *problem);
bool store_remove(const Store *store, const char *name, Problem *problem);

#endif
