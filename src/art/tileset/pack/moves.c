// Where the images of one upload are in the next.
#include "art/tileset/pack/moves.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "art/image/image.h"
#include "art/tileset/pack/place.h"
#include "core/memory.h"
#include "core/noise.h"
#include "core/text.h"

enum { WHOLE_PATH = 1024, LONGEST_END = 4 };

// What two images must share to be one tile.
typedef struct {
    int parts; // of the path, from its end
    bool bytes;
    bool follows_folder; // the old path is first taken to where its neighbours went
} Likeness;

// From the surest to the least.
static const Likeness LIKENESSES[] = {
    {WHOLE_PATH, .bytes = true},
    {2, .bytes = true},
    {1, .bytes = true},
    {0, .bytes = true},
    {WHOLE_PATH, .follows_folder = true},
    {.parts = WHOLE_PATH},
    {.parts = 3},
    {.parts = 2},
};

typedef struct {
    const char *path;
    uint64_t hash;
    bool is_matched;
} Entry;

typedef struct {
    Entry *items;
    size_t count;
} Entries;

static const char *path_end(const char *path, int parts)
{
    const char *end = path + strlen(path);
    while (parts > 0 && end > path && (end[-1] != '/' || --parts > 0))
        end--;
    return end;
}

// A key that is set twice, to different paths, means neither.
static void set_once(json_t *index, const char *key, const char *path)
{
    const json_t *known = json_object_get(index, key);
    bool clashes = known && (!json_is_string(known) || strcmp(json_string_value(known), path) != 0);
    json_object_set_new(index, key, clashes ? json_null() : json_string(path));
}

static Entries list_images(const Upload *upload, json_t *paths)
{
    Entries entries = {0};
    for (size_t i = 0; i < upload->count; i++) {
        const UploadFile *file = &upload->files[i];
        if (!image_is_png(file->bytes))
            continue;
        APPEND(entries.items, entries.count, (Entry){file->path, hash_bytes(file->bytes), false});
        char *folded = text_fold_case(file->path);
        for (int parts = 2; parts <= LONGEST_END; parts++)
            set_once(paths, path_end(folded, parts), file->path);
        set_once(paths, folded, file->path);
        free(folded);
    }
    for (size_t i = 0; i < entries.count; i++)
        json_object_set_new(paths, entries.items[i].path, json_string(entries.items[i].path));
    return entries;
}

static char *folder_of(const char *path)
{
    return xstrndup(path, (size_t)(upload_base_name(path) - path));
}

// `folders` says where the images of each folder went, or is NULL.
static char *likeness_key(const Entry *entry, Likeness likeness, const json_t *folders)
{
    char *folder = folder_of(entry->path);
    const char *went = json_string_value(json_object_get(folders, folder));
    char *path = xasprintf("%s%s", went ? went : folder, upload_base_name(entry->path));
    char *end = likeness.parts == WHOLE_PATH ? xstrdup(path)
                                             : text_fold_name(path_end(path, likeness.parts));
    char *key = xasprintf("%" PRIx64 " %s", likeness.bytes ? entry->hash : 0, end);
    free(end);
    free(path);
    free(folder);
    return key;
}

// Each key to the place of the one unmatched entry that has it, or to null if several do.
static json_t *index_entries(Entries entries, Likeness likeness, const json_t *folders)
{
    json_t *index = json_object();
    for (size_t i = 0; i < entries.count; i++) {
        if (entries.items[i].is_matched)
            continue;
        char *key = likeness_key(&entries.items[i], likeness, folders);
        json_object_set_new(
            index, key, json_object_get(index, key) ? json_null() : json_integer((json_int_t)i));
        free(key);
    }
    return index;
}

static void match(Moves *moves, Entries before, Entries after, Likeness likeness, json_t *folders)
{
    json_t *olds = index_entries(before, likeness, likeness.follows_folder ? folders : NULL);
    json_t *news = index_entries(after, likeness, NULL), *place;
    const char *key;
    json_object_foreach (olds, key, place) {
        const json_t *new_place = json_object_get(news, key);
        if (!json_is_integer(place) || !json_is_integer(new_place))
            continue;
        Entry *old = &before.items[json_integer_value(place)];
        Entry *new = &after.items[json_integer_value(new_place)];
        old->is_matched = new->is_matched = true;
        json_object_set_new(moves->moved, old->path, json_string(new->path));
        char *from = folder_of(old->path), *to = folder_of(new->path);
        set_once(folders, from, to);
        free(from);
        free(to);
    }
    json_decref(olds);
    json_decref(news);
}

// The folded name of the folder that a path counts as lying in.
static char *folder_key(const char *path)
{
    Place place = place_of(path);
    char *key = text_fold_name(place.name ? place.name : "");
    free(place.name);
    return key;
}

static void find_renamed_folders(Moves *moves, Entries after)
{
    const char *path;
    json_t *went;
    json_object_foreach (moves->moved, path, went) {
        char *key = folder_key(path);
        Place place = place_of(json_string_value(went));
        if (*key && place.name && !json_object_get(moves->folders, key))
            json_object_set_new(moves->folders, key, json_string(place.name));
        free(place.name);
        free(key);
    }
    for (size_t i = 0; i < after.count; i++) {
        char *key = folder_key(after.items[i].path);
        json_object_del(moves->folders, key);
        free(key);
    }
}

Moves moves_find(const Upload *before, const Upload *after, json_t *earlier)
{
    Moves moves = {json_object(), json_object(), json_object(), earlier, json_object()};
    Entries olds = list_images(before, moves.old_paths), news = list_images(after, moves.new_paths);
    json_t *folders = json_object();
    for (size_t i = 0; olds.count && news.count && i < COUNT_OF(LIKENESSES); i++)
        match(&moves, olds, news, LIKENESSES[i], folders);
    find_renamed_folders(&moves, news);
    json_decref(folders);
    free(olds.items);
    free(news.items);
    return moves;
}

void moves_free(Moves *moves)
{
    json_decref(moves->old_paths);
    json_decref(moves->new_paths);
    json_decref(moves->moved);
    json_decref(moves->folders);
}

static const char *look_up(const json_t *index, const char *key)
{
    return key ? json_string_value(json_object_get(index, key)) : NULL;
}

static const char *find_path(const json_t *paths, const char *name)
{
    const char *exact = look_up(paths, name);
    char *folded = text_fold_case(name);
    const char *path = exact ? exact : look_up(paths, folded);
    free(folded);
    return path;
}

static const char *new_path(const Moves *moves, const char *name, Written written)
{
    const char *old = find_path(moves->old_paths, name);
    const char *followed = look_up(moves->moved, old ? old : look_up(moves->earlier, name));
    const char *present = find_path(moves->new_paths, name);
    if (present && (written == WRITTEN_AFTER || !followed))
        return present;
    return followed || old ? followed : find_path(moves->new_paths, path_end(name, 2));
}

char *moves_tile_name(const Moves *moves, const char *name, Written written)
{
    const char *frame = strrchr(name, '#');
    if (!frame || frame[1 + strspn(frame + 1, "0123456789")] != '\0')
        frame = name + strlen(name);
    char *file = xstrndup(name, (size_t)(frame - name));
    const char *path = new_path(moves, file, written);
    char *full = xasprintf("%s%s", path ? path : file, frame);
    free(file);
    return full;
}

const char *moves_folder_name(const Moves *moves, const char *name)
{
    char *path = xasprintf("%s/", name);
    char *key = folder_key(path);
    const char *renamed = look_up(moves->folders, key);
    free(key);
    free(path);
    return renamed;
}
