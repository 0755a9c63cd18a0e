// For the command line: gathers from the disk the files that a Tiled file names.
#include <dirent.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#include "art/tiled/kinds.h"
#include "art/tiled/paths.h"
#include "art/tiled/tiled.h"
#include "art/tiled/tree.h"
#include "core/file.h"
#include "core/memory.h"

// One file under both its names.
typedef struct {
    char *on_disk, *in_upload;
} FilePaths;

typedef struct {
    Upload *upload;
    bool images;
    const Limits *limits;
    size_t bytes_left;
} Collector;

// Appends the folder's entry that is `name` in any letter case, as on the system that made the map.
static void append_entry(Buffer *path, const char *name)
{
    size_t folder_length = path->size;
    DIR *folder = opendir(folder_length ? buffer_text(path) : ".");
    buffer_append_text(path, name);
    struct stat status;
    bool found = stat(buffer_text(path), &status) == 0;
    for (const struct dirent *entry; folder && !found && (entry = readdir(folder));) {
        found = strcasecmp(entry->d_name, name) == 0;
        if (found)
            memcpy(path->data + folder_length, entry->d_name, strlen(name));
    }
    if (folder)
        closedir(folder);
}

// The path as the disk spells it, or NULL if that is no plain file.
static char *find_on_disk(const char *from, const char *source)
{
    char *wanted = tiled_sibling_path(from, source);
    Buffer path = {0};
    for (char *rest = wanted; rest;) {
        append_entry(&path, strsep(&rest, "/"));
        buffer_append_text(&path, rest ? "/" : "");
    }
    struct stat status;
    bool is_file = stat(buffer_text(&path), &status) == 0 && S_ISREG(status.st_mode);
    char *found = is_file ? xstrdup(buffer_text(&path)) : NULL;
    buffer_free(&path);
    free(wanted);
    return found;
}

// Returns what was added, or NULL. The caller frees the paths either way.
static const UploadFile *add_file(Collector *collector, FilePaths from, const char *source,
                                  FilePaths *paths)
{
    paths->in_upload = tiled_sibling_path(from.in_upload, source);
    paths->on_disk = find_on_disk(from.on_disk, source);
    // A path from another machine: the file, or its folders, may have come along beside this one.
    for (const char *end = paths->in_upload; !paths->on_disk && (end = tiled_shorter_path(end));)
        paths->on_disk = find_on_disk(from.on_disk, end);
    Buffer bytes = {0};
    Problem ignored;
    bool is_new = paths->on_disk && !upload_find(collector->upload, paths->in_upload) &&
                  file_read(paths->on_disk, collector->bytes_left, &bytes, &ignored);
    if (is_new) {
        upload_put(collector->upload, paths->in_upload, buffer_bytes(&bytes));
        collector->bytes_left -= bytes.size;
    }
    buffer_free(&bytes);
    return is_new ? upload_find(collector->upload, paths->in_upload) : NULL;
}

static void add_image(Collector *collector, FilePaths from, const json_t *owner)
{
    FilePaths paths = {0};
    if (tiled_text(owner, "image"))
        add_file(collector, from, tiled_text(owner, "image"), &paths);
    free(paths.on_disk);
    free(paths.in_upload);
}

static void add_images(Collector *collector, FilePaths from, const json_t *tileset)
{
    if (!collector->images)
        return;
    add_image(collector, from, tileset);
    Problem ignored;
    json_t *tiles = tiled_index_tiles(tileset, &ignored);
    for (void *at = json_object_iter(tiles); at; at = json_object_iter_next(tiles, at))
        add_image(collector, from, json_object_iter_value(at));
    json_decref(tiles);
}

static void add_external(Collector *collector, FilePaths from, const char *source)
{
    FilePaths paths = {0};
    const UploadFile *file = add_file(collector, from, source, &paths);
    if (file && collector->images) {
        Problem ignored;
        json_t *tileset = tiled_parse(file->bytes, collector->limits, &ignored);
        add_images(collector, paths, tileset);
        json_decref(tileset);
    }
    free(paths.on_disk);
    free(paths.in_upload);
}

void tiled_add_from_disk(Upload *upload, const char *path, bool images, const Limits *limits)
{
    if (upload->count == 0 || upload->has_archive || strcmp(path, "-") == 0)
        return;
    const UploadFile *file = &upload->files[upload->count - 1];
    FileKind kind = tiled_file_kind(file);
    if (kind != FILE_TILED_TILESET && kind != FILE_TILED_MAP)
        return;
    Problem ignored;
    json_t *tree = tiled_parse(file->bytes, limits, &ignored);
    Collector collector = {upload, images, limits, limits->archive_bytes};
    FilePaths from = {xstrdup(path), xstrdup(file->path)};
    add_images(&collector, from, tree);
    const json_t *tilesets = json_object_get(tree, "tilesets");
    for (size_t i = 0; i < json_array_size(tilesets); i++) {
        const json_t *tileset = json_array_get(tilesets, i);
        if (tiled_text(tileset, "source"))
            add_external(&collector, from, tiled_text(tileset, "source"));
        else
            add_images(&collector, from, tileset);
    }
    free(from.on_disk);
    free(from.in_upload);
    json_decref(tree);
}
