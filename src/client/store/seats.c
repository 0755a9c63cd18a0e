// The bounds on a public server's disk.
#include "client/store/seats.h"

#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <sys/statvfs.h>
#include <unistd.h>

#include "client/store/folder.h"
#include "core/buffer.h"
#include "core/memory.h"

enum {
    SHARED_BYTES = 24 << 20, // kept free for the score tables
    SEAT_FILES = SEAT_RECORDS + 12,
};

static int open_folder(const char *path)
{
    return open(path, O_RDONLY | O_DIRECTORY | O_CLOEXEC);
}

int seat_occupy(const char *folder, Problem *problem)
{
    int descriptor = open_folder(folder);
    if (descriptor >= 0 && flock(descriptor, LOCK_SH) == 0) {
        futimens(descriptor, NULL); // seats are freed in the order of their last use
        return descriptor;
    }
    problem_set_errno(problem, folder);
    if (descriptor >= 0)
        close(descriptor);
    return -1;
}

static bool is_vacant(const char *folder)
{
    int descriptor = open_folder(folder);
    if (descriptor < 0)
        return false;
    bool vacant =
        flock(descriptor, LOCK_EX | LOCK_NB) == 0 && faccessat(descriptor, "save", F_OK, 0) != 0;
    close(descriptor);
    return vacant;
}

// How many full seats the disk could hold, counting what these take now as free.
static int seats_that_fit(const char *visitors, const FolderListing *seats, int most)
{
    struct statvfs disk;
    if (statvfs(visitors, &disk) != 0 || disk.f_blocks == 0)
        return most;
    uint64_t bytes = (uint64_t)disk.f_bavail * disk.f_frsize, files = disk.f_favail;
    for (int i = 0; i < seats->count; i++) {
        FolderListing held = folder_list(seats->entries[i].path);
        bytes += held.size < SEAT_BYTES ? held.size : SEAT_BYTES;
        files += (uint64_t)held.count;
        folder_listing_free(&held);
    }
    uint64_t fit = bytes > SHARED_BYTES ? (bytes - SHARED_BYTES) / SEAT_BYTES : 0;
    if (disk.f_files > 0 && files / SEAT_FILES < fit) // some file systems do not count files
        fit = files / SEAT_FILES;
    return fit < (uint64_t)most ? (int)fit : most;
}

bool seats_make_room(const char *visitors, int most, Problem *problem)
{
    FolderListing seats = folder_list(visitors);
    int excess = seats.count + 1 - seats_that_fit(visitors, &seats, most);
    int *vacant = xcalloc((size_t)seats.count + 1, sizeof *vacant), found = 0;
    for (int i = seats.count - 1; i >= 0 && found < excess; i--)
        if (is_vacant(seats.entries[i].path))
            vacant[found++] = i;
    bool ok = found >= excess;
    for (int i = 0; ok && i < found; i++)
        folder_delete(seats.entries[vacant[i]].path);
    free(vacant);
    folder_listing_free(&seats);
    return ok || failure(problem, PROBLEM_NO_SPACE,
                         "this server is full: it has no room for a new player's games");
}

static bool is_record(const char *name)
{
    Bytes text = bytes_of_text(name);
    return bytes_start_with(text, "morgue-") || bytes_start_with(text, "replay-") ||
           bytes_start_with(text, "save-damaged");
}

void seat_trim(const char *folder, const char *spared)
{
    FolderListing files = folder_list(folder);
    size_t bytes = 0;
    for (int i = 0, count = 0; i < files.count; i++) {
        const FolderEntry *file = &files.entries[i];
        bool is_draft = strstr(file->name, ".tmp-") != NULL; // left by a game that was killed
        if (!is_draft && (!is_record(file->name) || strcmp(file->name, spared) == 0))
            continue;
        bytes += file->size;
        if (is_draft || ++count > SEAT_RECORDS || bytes > SEAT_RECORD_BYTES)
            unlink(file->path);
    }
    folder_listing_free(&files);
}
