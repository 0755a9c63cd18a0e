// Games that are being played now, and following one.
#include "client/store/live.h"

#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "client/store/folder.h"
#include "client/store/journal.h"
#include "client/store/lock.h"
#include "client/store/notes.h"
#include "core/json.h"
#include "core/memory.h"
#include "game/rules/save.h"

#define FILE_NAME "live.json"

static char *sign_path(const char *folder)
{
    return xasprintf("%s/" FILE_NAME, folder);
}

int live_announce(const Home *home, Problem *problem)
{
    if (!notes_write(home->folder, FILE_NAME, LIVE_VERSION,
                     json_pack("{so}", "name", json_text(home->name)), problem))
        return -1;
    char *path = sign_path(home->folder);
    int descriptor = lock_await(path, problem);
    free(path);
    return descriptor;
}

void live_withdraw(const Home *home, int descriptor)
{
    char *path = sign_path(home->folder);
    unlink(path);
    free(path);
    close(descriptor);
}

static bool is_live(const char *folder)
{
    char *path = sign_path(folder);
    bool held = lock_is_held(path);
    free(path);
    return held;
}

static void add_if_live(LiveList *list, const char *folder)
{
    Problem ignored;
    json_t *sign = is_live(folder) ? notes_read(folder, FILE_NAME, LIVE_VERSION, &ignored) : NULL;
    const char *name = json_string_value(json_object_get(sign, "name"));
    if (name && home_check_name(name, &ignored)) {
        LiveGame game = {.folder = xstrdup(folder)};
        snprintf(game.name, sizeof game.name, "%s", name);
        APPEND(list->games, list->count, game);
    }
    json_decref(sign);
}

LiveList live_list(const Home *home, bool is_playing)
{
    static const char *const groups[] = {"players", "visitors"};
    LiveList list = {0};
    for (size_t group = 0; group < COUNT_OF(groups); group++) {
        char *path = xasprintf("%s/%s", home->root, groups[group]);
        FolderListing folders = folder_list(path);
        for (int i = 0; i < folders.count; i++)
            if (!is_playing || strcmp(folders.entries[i].path, home->folder) != 0)
                add_if_live(&list, folders.entries[i].path);
        folder_listing_free(&folders);
        free(path);
    }
    return list;
}

void live_list_free(LiveList *list)
{
    for (int i = 0; i < list->count; i++)
        free(list->games[i].folder);
    free(list->games);
    *list = (LiveList){0};
}

LiveFeed live_feed_open(const LiveGame *source)
{
    return (LiveFeed){.source = source, .descriptor = -1};
}

void live_feed_close(LiveFeed *feed)
{
    if (feed->descriptor >= 0)
        close(feed->descriptor);
    *feed = live_feed_open(feed->source);
}

static Game *read_if_grown(LiveFeed *feed, const Content *content)
{
    struct stat status;
    if (feed->descriptor < 0 || fstat(feed->descriptor, &status) != 0 ||
        (size_t)status.st_size == feed->size || status.st_size > JOURNAL_MAX_BYTES)
        return NULL;
    uint8_t *file = xmalloc((size_t)status.st_size + 1, 1);
    ssize_t count = pread(feed->descriptor, file, (size_t)status.st_size, 0);
    feed->size = count > 0 ? (size_t)count : 0;
    JournalReplay replay = {0};
    Problem ignored; // a turn that is half written is whole at the next reading
    Game *game = NULL;
    if (journal_replay((Bytes){file, feed->size}, &replay, &ignored))
        game = game_load(content, buffer_bytes(&replay.state), &ignored);
    buffer_free(&replay.state);
    free(file);
    return game;
}

// A long journal is replaced by a new file.
static bool follow_replacement(LiveFeed *feed)
{
    struct stat status;
    if (feed->descriptor >= 0 && fstat(feed->descriptor, &status) == 0 && status.st_nlink > 0)
        return false;
    char *path = xasprintf("%s/save", feed->source->folder);
    int descriptor = open(path, O_RDONLY | O_CLOEXEC);
    free(path);
    if (descriptor < 0)
        return false;
    live_feed_close(feed);
    feed->descriptor = descriptor;
    return true;
}

Game *live_feed_next(LiveFeed *feed, const Content *content)
{
    Game *game = read_if_grown(feed, content);
    return !game && follow_replacement(feed) ? read_if_grown(feed, content) : game;
}

bool live_feed_is_on(const LiveFeed *feed)
{
    return is_live(feed->source->folder);
}
