// Tilesets by name, ready to use.
#include "daemon/library.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "art/demo/demo.h"
#include "core/memory.h"

enum { CACHE_SHARE = 4, CACHE_MAX_EDITIONS = 64 };

void library_init(Library *library, const Store *store, MemoryPool *pool)
{
    *library = (Library){.store = store, .pool = pool};
    pthread_mutex_init(&library->mutex, NULL);
    pthread_mutex_init(&library->loading, NULL);
}

void edition_release(TilesetVersion *edition)
{
    if (!edition || atomic_fetch_sub(&edition->holders, 1) > 1)
        return;
    if (edition->file >= 0)
        close(edition->file);
    memory_lease_end(&edition->lease);
    tileset_free(edition->tileset);
    free(edition->path);
    free(edition);
}

static void release_chain(TilesetVersion *edition)
{
    while (edition) {
        TilesetVersion *next = edition->next;
        edition_release(edition);
        edition = next;
    }
}

void library_empty_cache(Library *library)
{
    pthread_mutex_lock(&library->mutex);
    TilesetVersion *editions = library->cache;
    library->cache = NULL;
    pthread_mutex_unlock(&library->mutex);
    release_chain(editions);
}

void library_free(Library *library)
{
    release_chain(library->cache);
    pthread_mutex_destroy(&library->mutex);
    pthread_mutex_destroy(&library->loading);
}

// Takes the name out of the cache, whose mutex is held.
static TilesetVersion *unlink_edition(Library *library, const char *name)
{
    for (TilesetVersion **link = &library->cache; *link; link = &(*link)->next) {
        TilesetVersion *edition = *link;
        if (strcmp(edition->name, name) == 0) {
            *link = edition->next;
            return edition;
        }
    }
    return NULL;
}

static void forget(Library *library, const char *name)
{
    pthread_mutex_lock(&library->mutex);
    TilesetVersion *edition = unlink_edition(library, name);
    pthread_mutex_unlock(&library->mutex);
    edition_release(edition);
}

// Cuts the least recently used off the cache, whose mutex is held. The newest always stays.
static TilesetVersion *cut_excess(Library *library)
{
    size_t room = library->pool->capacity / CACHE_SHARE;
    size_t bytes = memory_lease_size(&library->cache->lease);
    TilesetVersion *last = library->cache;
    for (int count = 1; last->next && count < CACHE_MAX_EDITIONS; count++) {
        bytes += memory_lease_size(&last->next->lease);
        if (bytes > room)
            break;
        last = last->next;
    }
    TilesetVersion *excess = last->next;
    last->next = NULL;
    return excess;
}

static void remember(Library *library, TilesetVersion *edition)
{
    edition->holders++;
    pthread_mutex_lock(&library->mutex);
    TilesetVersion *replaced = unlink_edition(library, edition->name);
    edition->next = library->cache;
    library->cache = edition;
    TilesetVersion *excess = cut_excess(library);
    pthread_mutex_unlock(&library->mutex);
    edition_release(replaced);
    release_chain(excess);
}

// Another daemon may have replaced or removed the file.
static bool is_current(const TilesetVersion *edition)
{
    struct stat now;
    return !edition->path ||
           (stat(edition->path, &now) == 0 && now.st_ino == edition->status.st_ino &&
            now.st_size == edition->status.st_size && now.st_mtime == edition->status.st_mtime);
}

static TilesetVersion *recall(Library *library, const char *name)
{
    pthread_mutex_lock(&library->mutex);
    TilesetVersion *edition = unlink_edition(library, name);
    if (edition) {
        edition->holders++;
        edition->next = library->cache;
        library->cache = edition;
    }
    pthread_mutex_unlock(&library->mutex);
    if (!edition || is_current(edition))
        return edition;
    edition_release(edition);
    forget(library, name);
    return NULL;
}

static TilesetVersion *new_edition(const Library *library, const char *name)
{
    TilesetVersion *edition = xcalloc(1, sizeof *edition);
    snprintf(edition->name, sizeof edition->name, "%s", name);
    edition->file = -1;
    edition->lease.pool = library->pool;
    edition->holders = 1;
    return edition;
}

// The tileset outlives the request that made it, so its memory moves to a lease of its own.
static void take_over_memory(TilesetVersion *edition, const Limits *limits, size_t held_before)
{
    memory_lease_adopt(&edition->lease, tileset_size(edition->tileset));
    limits_release_to(limits, held_before);
}

static bool open_file(const Library *library, TilesetVersion *edition, Problem *problem)
{
    edition->path = store_path(library->store, edition->name);
    edition->file = store_open(library->store, edition->name, problem);
    return edition->file >= 0 &&
           (fstat(edition->file, &edition->status) == 0 || failure_errno(problem, edition->name));
}

static bool load_stored(TilesetVersion *edition, const Limits *limits, Problem *problem)
{
    // What was accepted once must open under whatever limits are set now.
    Limits lenient = *limits;
    lenient.body_bytes = lenient.archive_bytes = lenient.archive_files = SIZE_MAX >> 1;
    lenient.image_side = INT16_MAX + 1;

    Buffer archive = {0};
    Upload upload = {.is_stored = true};
    if (store_read(edition->file, limits, &archive, problem) &&
        upload_add(&upload, edition->name, buffer_bytes(&archive), &lenient, problem))
        edition->tileset = tileset_load(&upload, &(TilesetOptions){0}, &lenient, problem);
    edition->etag = etag_of(buffer_bytes(&archive));
    upload_free(&upload);
    buffer_free(&archive);
    if (edition->tileset)
        return true;
    if (problem->kind != PROBLEM_BUSY && problem->kind != PROBLEM_TOO_LARGE)
        problem->kind = PROBLEM_SYSTEM;
    return failure_within(problem, "the stored tileset \"%s\"", edition->name);
}

static bool load_demo(TilesetVersion *edition, Problem *problem)
{
    edition->tileset = demo_tileset(problem);
    edition->etag = etag_of(bytes_of_text(PACKAGE_STRING));
    return edition->tileset;
}

static TilesetVersion *load(Library *library, const char *name, const Limits *limits,
                            Problem *problem)
{
    size_t held_before = limits_held(limits);
    TilesetVersion *edition = new_edition(library, name);
    bool loaded = strcmp(name, DEMO_NAME) == 0 ? load_demo(edition, problem)
                                               : open_file(library, edition, problem) &&
                                                     load_stored(edition, limits, problem);
    if (!loaded) {
        edition_release(edition);
        return NULL;
    }
    take_over_memory(edition, limits, held_before);
    remember(library, edition);
    return edition;
}

TilesetVersion *library_get(Library *library, const char *name, const Limits *limits,
                            Problem *problem)
{
    TilesetVersion *edition = recall(library, name);
    if (edition || !store_check_name(name, problem))
        return edition;
    pthread_mutex_lock(&library->loading);
    edition = recall(library, name);
    if (!edition)
        edition = load(library, name, limits, problem);
    pthread_mutex_unlock(&library->loading);
    return edition;
}

static bool check_can_be_put_back(size_t size, const Limits *limits, Problem *problem)
{
    return size <= limits->body_bytes ||
           failure(problem, PROBLEM_TOO_LARGE,
                   "as stored, the tileset would be %zu bytes, past the limit of %zu (--max-body), "
                   "so a copy of it could not be sent back",
                   size, limits->body_bytes);
}

TilesetVersion *library_put(Library *library, const char *name, Tileset *tileset,
                            const Limits *limits, Problem *problem)
{
    TilesetVersion *edition = new_edition(library, name);
    edition->tileset = tileset;
    size_t held_before = limits_held(limits);
    Buffer archive = {0};
    bool stored = limits_reserve(limits, tileset_size(tileset), "the tileset's archive", problem) &&
                  tileset_write_archive(tileset, limits, &archive, problem) &&
                  check_can_be_put_back(archive.size, limits, problem) &&
                  store_write(library->store, name, buffer_bytes(&archive), problem) &&
                  open_file(library, edition, problem);
    edition->etag = etag_of(buffer_bytes(&archive));
    buffer_free(&archive);
    if (!stored) {
        edition_release(edition);
        return NULL;
    }
    take_over_memory(edition, limits, held_before);
    remember(library, edition);
    return edition;
}

bool library_remove(Library *library, const char *name, Problem *problem)
{
    forget(library, name);
    return store_remove(library->store, name, problem);
}
