// Tilesets on disk.
#include "daemon/store.h"

#include <ctype.h>
#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include "core/file.h"
#include "core/memory.h"
#include "core/noise.h"
#include "core/xdg.h"

#define FORMAT_FOLDER "tilesets/v1"
#define SUFFIX ".tar"
#define INCOMING ".incoming"
#define NAME_CHARACTERS "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789._-"

// Replies say this in place of the path, which is no client's business.
#define PLACE "the tileset store"

bool store_init(Store *store, const char *state_dir, size_t quota, Problem *problem)
{
    store->folder = state_dir ? xasprintf("%s/" FORMAT_FOLDER, state_dir)
                              : xdg_path(XDG_STATE, "autotiled/" FORMAT_FOLDER);
    store->quota = quota;
    return store->folder ||
           failure(problem, PROBLEM_SYSTEM, "this user has no home folder; give --state-dir");
}

void store_free(Store *store)
{
    free(store->folder);
    store->folder = NULL;
}

// Only the lock's holder writes, so a half-written file that it finds is one that a crash left.
static void remove_leftovers(const Store *store)
{
    DIR *folder = opendir(store->folder);
    if (!folder)
        return;
    for (const struct dirent *entry; (entry = readdir(folder));)
        if (strncmp(entry->d_name, INCOMING, strlen(INCOMING)) == 0)
            unlinkat(dirfd(folder), entry->d_name, 0);
    closedir(folder);
}

bool store_prepare(const Store *store, Problem *problem)
{
    if (!file_make_folders(store->folder, 0700, problem))
        return false;
    if (access(store->folder, R_OK | W_OK | X_OK) != 0)
        return failure_errno(problem, store->folder);
    int lock = store_lock(store, problem);
    if (lock < 0)
        return failure_within(problem, "%s", store->folder);
    remove_leftovers(store);
    close(lock);
    return true;
}

static bool is_name(const char *text, size_t length)
{
    return length <= STORE_NAME_MAX && isalnum((unsigned char)text[0]) &&
           strspn(text, NAME_CHARACTERS) >= length;
}

bool store_check_name(const char *name, Problem *problem)
{
    return is_name(name, strlen(name)) ||
           failure(problem, PROBLEM_MALFORMED,
                   "\"%.100s\" is not a tileset's name, which is up to %d letters, digits, '.', "
                   "'_' and '-', and starts with a letter or a digit",
                   name, STORE_NAME_MAX);
}

char *store_path(const Store *store, const char *name)
{
    return xasprintf("%s/%s" SUFFIX, store->folder, name);
}

static bool read_item(DIR *folder, const char *file, StoreItem *item)
{
    const char *suffix = strrchr(file, '.');
    struct stat status;
    if (!suffix || strcmp(suffix, SUFFIX) != 0 || !is_name(file, (size_t)(suffix - file)) ||
        fstatat(dirfd(folder), file, &status, 0) != 0)
        return false;
    *item = (StoreItem){.bytes = (size_t)status.st_size, .modified = status.st_mtime};
    memcpy(item->name, file, (size_t)(suffix - file));
    return true;
}

static int compare_items(const void *a, const void *b)
{
    return strcmp(((const StoreItem *)a)->name, ((const StoreItem *)b)->name);
}

// Whatever errno says, a failure of the store is not the request's fault.
static void report_errno(Problem *problem)
{
    problem_set_errno(problem, PLACE);
    if (problem->kind != PROBLEM_NO_SPACE)
        problem->kind = PROBLEM_SYSTEM;
}

bool store_list(const Store *store, StoreListing *listing, Problem *problem)
{
    *listing = (StoreListing){0};
    DIR *folder = opendir(store->folder);
    if (!folder && errno == ENOENT)
        return true;
    if (!folder) {
        report_errno(problem);
        return false;
    }
    for (const struct dirent *entry; (entry = readdir(folder));) {
        StoreItem item;
        if (!read_item(folder, entry->d_name, &item))
            continue;
        APPEND(listing->items, listing->count, item);
        listing->total_bytes += item.bytes;
    }
    closedir(folder);
    if (listing->items)
        qsort(listing->items, listing->count, sizeof *listing->items, compare_items);
    return true;
}

ETag etag_of(Bytes archive)
{
    ETag etag;
    snprintf(etag.text, sizeof etag.text, "\"%016" PRIx64 "\"", hash_bytes(archive));
    return etag;
}

static void report_access(const char *name, Problem *problem)
{
    if (errno == ENOENT)
        problem_set(problem, PROBLEM_NOT_FOUND, "there is no tileset \"%s\"", name);
    else
        report_errno(problem);
}

int store_open(const Store *store, const char *name, Problem *problem)
{
    char *path = store_path(store, name);
    int file = open(path, O_RDONLY | O_CLOEXEC);
    if (file < 0)
        report_access(name, problem);
    free(path);
    return file;
}

bool store_read(int file, const Limits *limits, Buffer *archive, Problem *problem)
{
    struct stat status;
    if (fstat(file, &status) != 0)
        return failure_errno(problem, PLACE);
    size_t size = (size_t)status.st_size;
    if (!limits_reserve(limits, size, "the stored tileset", problem))
        return false;
    uint8_t *data = buffer_reserve(archive, size);
    while (archive->size < size) {
        ssize_t got = pread(file, data + archive->size, size - archive->size, (off_t)archive->size);
        if (got <= 0)
            return failure(problem, PROBLEM_SYSTEM, PLACE ": a file cannot be read");
        archive->size += (size_t)got;
    }
    return true;
}

int store_lock(const Store *store, Problem *problem)
{
    char *path = xasprintf("%s/.lock", store->folder);
    int lock = open(path, O_RDWR | O_CREAT | O_CLOEXEC, 0600);
    if (lock < 0) {
        report_errno(problem);
    } else if (flock(lock, LOCK_EX) != 0) {
        report_errno(problem);
        close(lock);
        lock = -1;
    }
    free(path);
    return lock;
}

static bool check_quota(const Store *store, const char *name, size_t size, Problem *problem)
{
    StoreListing listing;
    if (!store_list(store, &listing, problem))
        return false;
    size_t replaced = 0;
    for (size_t i = 0; i < listing.count; i++)
        if (strcmp(listing.items[i].name, name) == 0)
            replaced = listing.items[i].bytes;
    free(listing.items);
    size_t others = listing.total_bytes - replaced;
    return size <= replaced || others + size <= store->quota ||
           failure(problem, PROBLEM_TOO_LARGE,
                   "this tileset's %zu bytes and the others' %zu are past the store's quota of %zu "
                   "(--quota)",
                   size, others, store->quota);
}

// By way of a name that no tileset can have, so that remove_leftovers need not guess.
static bool install(const char *incoming, const char *path, Bytes archive, Problem *problem)
{
    if (file_replace(incoming, archive, 0600, problem) && rename(incoming, path) == 0 &&
        file_sync_parent(path, problem))
        return true;
    report_errno(problem);
    unlink(incoming);
    return false;
}

bool store_write(const Store *store, const char *name, Bytes archive, Problem *problem)
{
    if (!check_quota(store, name, archive.size, problem))
        return false;
    char *incoming = xasprintf("%s/" INCOMING, store->folder);
    char *path = store_path(store, name);
    bool installed = install(incoming, path, archive, problem);
    free(path);
    free(incoming);
    return installed;
}

bool store_remove(const Store *store, const char *name, Problem *problem)
{
    char *path = store_path(store, name);
    bool removed = unlink(path) == 0 && file_sync_parent(path, problem);
    if (!removed)
        report_access(name, problem);
    free(path);
    return removed;
}
