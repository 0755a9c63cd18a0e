// Tilesets by name, ready to use.
#include "daemon/library.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "art/demo/demo.h"
#include "core/memory.h"

enum { CACHE_SHARE = 4, CACHE_MAX_REVISIONS = 64 };

void library_init(Library *library, const Store *store, MemoryPool *pool)
{
    *library = (Library){.store = store, .pool = pool};
    pthread_mutex_init(&library->mutex, NULL);
    pthread_mutex_init(&library->loading, NULL);
}

void library_release(TilesetRevision *revision)
{
    if (!revision || atomic_fetch_sub(&revision->holders, 1) > 1)
        return;
    if (revision->file >= 0)
        close(revision->file);
    memory_lease_end(&revision->lease);
    tileset_free(revision->tileset);
    free(revision->path);
    free(revision);
}

static void release_chain(TilesetRevision *revision)
{
    while (revision) {
        TilesetRevision *next = revision->next;
        library_release(revision);
        revision = next;
    }
}

void library_empty_cache(Library *library)
{
    pthread_mutex_lock(&library->mutex);
    TilesetRevision *revisions = library->cache;
    library->cache = NULL;
    pthread_mutex_unlock(&library->mutex);
    release_chain(revisions);
}

void library_free(Library *library)
{
    release_chain(library->cache);
    pthread_mutex_destroy(&library->mutex);
    pthread_mutex_destroy(&library->loading);
}

// Takes the name out of the cache, whose mutex is held.
static TilesetRevision *unlink_revision(Library *library, const char *name)
{
    for (TilesetRevision **link = &library->cache; *link; link = &(*link)->next) {
        TilesetRevision *revision = *link;
        if (strcmp(revision->name, name) == 0) {
            *link = revision->next;
            return revision;
        }
    }
    return NULL;
}

static void forget(Library *library, const char *name)
{
    pthread_mutex_lock(&library->mutex);
    TilesetRevision *revision = unlink_revision(library, name);
    pthread_mutex_unlock(&library->mutex);
    library_release(revision);
}

// Cuts the least recently used off the cache, whose mutex is held. The newest always stays.
static TilesetRevision *cut_excess(Library *library)
{
    size_t room = library->pool->capacity / CACHE_SHARE;
    size_t bytes = memory_lease_size(&library->cache->lease);
    TilesetRevision *last = library->cache;
    for (int count = 1; last->next && count < CACHE_MAX_REVISIONS; count++) {
        bytes += memory_lease_size(&last->next->lease);
        if (bytes > room)
            break;
        last = last->next;
    }
    TilesetRevision *excess = last->next;
    last->next = NULL;
    return excess;
}

static void remember(Library *library, TilesetRevision *revision)
{
    revision->holders++;
    pthread_mutex_lock(&library->mutex);
    TilesetRevision *replaced = unlink_revision(library, revision->name);
    revision->next = library->cache;
    library->cache = revision;
    TilesetRevision *excess = cut_excess(library);
    pthread_mutex_unlock(&library->mutex);
    library_release(replaced);
    release_chain(excess);
}

// Another daemon may have replaced or removed the file.
static bool is_current(const TilesetRevision *revision)
{
    if (!revision->path)
        return true;
    const struct stat *then = &revision->status;
    struct stat now;
    if (stat(revision->path, &now) != 0)
        return false;
    return now.st_ino == then->st_ino && now.st_size == then->st_size &&
           now.st_mtim.tv_sec == then->st_mtim.tv_sec &&
           now.st_mtim.tv_nsec == then->st_mtim.tv_nsec;
}

static TilesetRevision *recall(Library *library, const char *name)
{
    pthread_mutex_lock(&library->mutex);
    TilesetRevision *revision = unlink_revision(library, name);
    if (revision) {
        revision->holders++;
        revision->next = library->cache;
        library->cache = revision;
    }
    pthread_mutex_unlock(&library->mutex);
    if (!revision || is_current(revision))
        return revision;
    library_release(revision);
    forget(library, name);
    return NULL;
}

static TilesetRevision *new_revision(const Library *library, const char *name)
{
    TilesetRevision *revision = xcalloc(1, sizeof *revision);
    snprintf(revision->name, sizeof revision->name, "%s", name);
    revision->file = -1;
    revision->lease.pool = library->pool;
    revision->holders = 1;
    return revision;
}

// The tileset outlives the request that made it, so its memory moves to a lease of its own.
static void take_over_memory(TilesetRevision *revision, const Limits *limits, size_t held_before)
{
    memory_lease_adopt(&revision->lease, tileset_size(revision->tileset));
    limits_release_to(limits, held_before);
}

static bool open_file(const Library *library, TilesetRevision *revision, Problem *problem)
{
    revision->path = store_path(library->store, revision->name);
    revision->file = store_open(library->store, revision->name, problem);
    return revision->file >= 0 && (fstat(revision->file, &revision->status) == 0 ||
                                   failure_errno(problem, revision->name));
}

static bool load_stored(TilesetRevision *revision, const Limits *limits, Problem *problem)
{
    // What was accepted once must open under whatever limits are set now.
    Limits lenient = *limits;
    lenient.body_bytes = lenient.archive_bytes = lenient.archive_files = SIZE_MAX >> 1;
    lenient.image_side = INT16_MAX + 1;

    Buffer archive = {0};
    Upload upload = {.is_stored = true};
    if (store_read(revision->file, limits, &archive, problem) &&
        upload_add(&upload, revision->name, buffer_bytes(&archive), &lenient, problem))
        revision->tileset = tileset_load(&upload, &(TilesetOptions){0}, &lenient, problem);
    revision->etag = etag_of(buffer_bytes(&archive));
    upload_free(&upload);
    buffer_free(&archive);
    if (revision->tileset)
        return true;
    if (problem->kind != PROBLEM_BUSY && problem->kind != PROBLEM_TOO_LARGE)
        problem->kind = PROBLEM_SYSTEM;
    return failure_within(problem, "the stored tileset \"%s\" does not open", revision->name);
}

static bool load_demo(TilesetRevision *revision, Problem *problem)
{
    revision->tileset = demo_tileset(problem);
    revision->etag = etag_of(bytes_of_text(PACKAGE_STRING));
    return revision->tileset;
}

static TilesetRevision *load(Library *library, const char *name, const Limits *limits,
                             Problem *problem)
{
    size_t held_before = limits_held(limits);
    TilesetRevision *revision = new_revision(library, name);
    bool loaded = strcmp(name, DEMO_NAME) == 0 ? load_demo(revision, problem)
                                               : open_file(library, revision, problem) &&
                                                     load_stored(revision, limits, problem);
    if (!loaded) {
        library_release(revision);
        return NULL;
    }
    take_over_memory(revision, limits, held_before);
    remember(library, revision);
    return revision;
}

TilesetRevision *library_get(Library *library, const char *name, const Limits *limits,
                             Problem *problem)
{
    TilesetRevision *revision = recall(library, name);
    if (revision || !store_check_name(name, problem))
        return revision;
    pthread_mutex_lock(&library->loading);
    revision = recall(library, name);
    if (!revision)
        revision = load(library, name, limits, problem);
    pthread_mutex_unlock(&library->loading);
    return revision;
}

static bool check_can_be_put_back(size_t size, const Limits *limits, Problem *problem)
{
    return size <= limits->body_bytes ||
           failure(problem, PROBLEM_TOO_LARGE,
                   "as stored, the tileset would be %zu bytes, past the limit of %zu (--max-body), "
                   "so a copy of it could not be sent back",
                   size, limits->body_bytes);
}

TilesetRevision *library_put(Library *library, const char *name, Tileset *tileset,
                             const Limits *limits, Problem *problem)
{
    TilesetRevision *revision = new_revision(library, name);
    revision->tileset = tileset;
    size_t held_before = limits_held(limits);
    Buffer archive = {0};
    bool stored = limits_reserve(limits, tileset_size(tileset), "the tileset's archive", problem) &&
                  tileset_write_archive(tileset, limits, &archive, problem) &&
                  check_can_be_put_back(archive.size, limits, problem) &&
                  store_write(library->store, name, buffer_bytes(&archive), problem) &&
                  open_file(library, revision, problem);
    revision->etag = etag_of(buffer_bytes(&archive));
    buffer_free(&archive);
    if (!stored) {
        library_release(revision);
        return NULL;
    }
    take_over_memory(revision, limits, held_before);
    remember(library, revision);
    return revision;
}

bool library_remove(Library *library, const char *name, Problem *problem)
{
    forget(library, name);
    return store_remove(library->store, name, problem);
}
