// What a folder holds.
#ifndef CLIENT_STORE_FOLDER_H
#define CLIENT_STORE_FOLDER_H

#include <stddef.h>
#include <time.h>

typedef struct {
    char *path;
    const char *name; // the end of the path
    size_t size;
    struct timespec changed;
} FolderEntry;

typedef struct {
    FolderEntry *entries; // newest first
    int count;
    size_t size; // of them all
} FolderListing;

// A folder that cannot be read is empty.
FolderListing folder_list(const char *path);
void folder_listing_free(FolderListing *listing);

// Deletes a folder that holds only files.
void folder_delete(const char *path);

#endif
