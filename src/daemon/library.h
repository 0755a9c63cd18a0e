// Tilesets by name, ready to use: the built-in one, and a cache of those in the store. Any limits
// given here have a lease.
#ifndef DAEMON_LIBRARY_H
#define DAEMON_LIBRARY_H

#include <pthread.h>
#include <sys/stat.h>

#include "art/tileset/tileset.h"
#include "daemon/store.h"

// One version of a tileset. Whoever holds it sees that version, whatever happens to the store.
typedef struct TilesetRevision {
    Tileset *tileset;
    ETag etag;
    char name[STORE_NAME_MAX + 1];
    char *path; // NULL for the built-in one
    int file;   // held open so that no later version can have the same inode
    struct stat status;
    MemoryLease lease;
    atomic_int holders;
    struct TilesetRevision *next; // in the cache, most recently used first
} TilesetRevision;

typedef struct {
    const Store *store;
    MemoryPool *pool;        // of which the cache takes up to a quarter
    pthread_mutex_t mutex;   // over `cache`
    pthread_mutex_t loading; // so that a crowd asking for one tileset scans it once
    TilesetRevision *cache;
} Library;

void library_init(Library *library, const Store *store, MemoryPool *pool);
void library_free(Library *library);
void library_empty_cache(Library *library);

// The current version, to be released; or NULL with a problem.
TilesetRevision *library_get(Library *library, const char *name, const Limits *limits,
                             Problem *problem);
void library_release(TilesetRevision *revision);

// Under the store's lock. Takes over `tileset`, stores it, and returns it as library_get would.
TilesetRevision *library_put(Library *library, const char *name, Tileset *tileset,
                             const Limits *limits, Problem *problem);
bool library_remove(Library *library, const char *name, Problem *problem);

#endif
