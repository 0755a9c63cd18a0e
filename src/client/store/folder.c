// What a folder holds.
#include "client/store/folder.h"

#include <dirent.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "core/memory.h"

static int compare_age(const void *first, const void *second)
{
    const FolderEntry *a = first, *b = second;
    if (a->changed.tv_sec != b->changed.tv_sec)
        return a->changed.tv_sec > b->changed.tv_sec ? -1 : 1;
    if (a->changed.tv_nsec != b->changed.tv_nsec)
        return a->changed.tv_nsec > b->changed.tv_nsec ? -1 : 1;
    return strcmp(b->name, a->name);
}

FolderListing folder_list(const char *path)
{
    FolderListing listing = {0};
    DIR *folder = opendir(path);
    if (!folder)
        return listing;
    for (const struct dirent *found; (found = readdir(folder));) {
        struct stat status;
        if (strcmp(found->d_name, ".") == 0 || strcmp(found->d_name, "..") == 0 ||
            fstatat(dirfd(folder), found->d_name, &status, AT_SYMLINK_NOFOLLOW) != 0)
            continue;
        char *whole = xasprintf("%s/%s", path, found->d_name);
        FolderEntry entry = {whole, whole + strlen(path) + 1, (size_t)status.st_size,
                             status.st_mtim};
        APPEND(listing.entries, listing.count, entry);
        listing.size += entry.size;
    }
    closedir(folder);
    if (listing.count > 0)
        qsort(listing.entries, (size_t)listing.count, sizeof(FolderEntry), compare_age);
    return listing;
}

void folder_listing_free(FolderListing *listing)
{
    for (int i = 0; i < listing->count; i++)
        free(listing->entries[i].path);
    free(listing->entries);
    *listing = (FolderListing){0};
}

void folder_delete(const char *path)
{
    FolderListing files = folder_list(path);
    for (int i = 0; i < files.count; i++)
        unlink(files.entries[i].path);
    folder_listing_free(&files);
    rmdir(path);
}
