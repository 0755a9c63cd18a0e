// Work that a hangup or a signal cut short.
#include "client/editor/rescue.h"

#include <inttypes.h>
#include <libgen.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "client/store/folder.h"
#include "core/file.h"
#include "core/memory.h"
#include "core/noise.h"
#include "core/xdg.h"

#define SUFFIX ".unsaved"

enum { PLACES = 2 };

// Where work is kept: a folder, and the name in it, which a number follows after the first.
typedef struct {
    char *folder, *name;
} RescuePlace;

static void find_places(const char *map_path, RescuePlace places[PLACES])
{
    char *copy = xstrdup(map_path);
    const char *slash = strrchr(map_path, '/'), *name = slash ? slash + 1 : map_path;
    places[0] = (RescuePlace){xstrdup(dirname(copy)), xasprintf("%s" SUFFIX, name)};
    char *absolute = realpath(places[0].folder, NULL);
    uint64_t hash = hash_text(absolute ? absolute : places[0].folder) * 31 + hash_text(name);
    places[1] = (RescuePlace){xdg_path(XDG_STATE, "hexworld/unsaved"),
                              xasprintf("%016" PRIx64 SUFFIX, hash)};
    free(absolute);
    free(copy);
}

static void free_places(RescuePlace places[PLACES])
{
    for (int i = 0; i < PLACES; i++) {
        free(places[i].folder);
        free(places[i].name);
    }
}

static char *unused_path(const RescuePlace *place)
{
    char *path = xasprintf("%s/%s", place->folder, place->name);
    for (int number = 2; access(path, F_OK) == 0; number++) {
        free(path);
        path = xasprintf("%s/%s%d", place->folder, place->name, number);
    }
    return path;
}

char *rescue_write(MapFile *file, Problem *problem)
{
    Buffer text = {0};
    map_file_text(file, &text);
    struct stat own; // a private map's copy is private too
    mode_t mode = stat(file->path, &own) == 0 ? (own.st_mode & 0666) | 0600 : 0666;
    RescuePlace places[PLACES];
    find_places(file->path, places);
    char *path = NULL;
    for (int i = 0; !path && i < PLACES && places[i].folder; i++) {
        path = unused_path(&places[i]);
        if (!file_make_folders(places[i].folder, 0700, problem) ||
            !file_replace(path, buffer_bytes(&text), mode, problem)) {
            free(path);
            path = NULL;
        }
    }
    free_places(places);
    buffer_free(&text);
    return path;
}

static bool is_named_for(const RescuePlace *place, const char *name)
{
    if (!bytes_start_with(bytes_of_text(name), place->name))
        return false;
    const char *number = name + strlen(place->name);
    return strspn(number, "0123456789") == strlen(number);
}

static void search(const RescuePlace *place, Rescue *newest)
{
    FolderListing files = folder_list(place->folder);
    for (int i = 0; i < files.count; i++) {
        const FolderEntry *file = &files.entries[i];
        if (is_named_for(place, file->name) &&
            (!newest->path || file->changed.tv_sec > newest->when)) {
            rescue_free(newest);
            *newest = (Rescue){.path = xstrdup(file->path), .when = file->changed.tv_sec};
        }
    }
    folder_listing_free(&files);
}

Rescue rescue_find(const char *map_path)
{
    Rescue newest = {0};
    RescuePlace places[PLACES];
    find_places(map_path, places);
    for (int i = 0; i < PLACES && places[i].folder; i++)
        search(&places[i], &newest);
    free_places(places);
    struct stat own;
    newest.is_outdated = newest.path && stat(map_path, &own) == 0 && own.st_mtime > newest.when;
    return newest;
}

bool rescue_restore(const Rescue *rescue, MapFile *file, Problem *problem)
{
    MapFile kept;
    bool ok = map_file_open(&kept, rescue->path, NULL, problem);
    if (ok) {
        MapFile replaced = *file;
        file->map = kept.map;
        file->world = kept.world;
        kept = replaced;
    }
    map_file_close(&kept);
    return ok;
}

void rescue_delete(Rescue *rescue)
{
    if (rescue->path)
        unlink(rescue->path);
    rescue_free(rescue);
}

void rescue_free(Rescue *rescue)
{
    free(rescue->path);
    *rescue = (Rescue){0};
}
