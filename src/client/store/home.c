// Who is playing, and the folders that hold what is theirs.
#include "client/store/home.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>
#include <wctype.h>

#include "client/store/lock.h"
#include "client/store/seats.h"
#include "core/file.h"
#include "core/memory.h"
#include "core/noise.h"
#include "core/text.h"
#include "core/xdg.h"

#define KEY_METHOD "publickey "

enum { SMALL_FILE_MAX = 64 * 1024 };

bool home_check_name(const char *name, Problem *problem)
{
    Bytes rest = bytes_of_text(name);
    int count = 0;
    for (; rest.size > 0; count++) {
        uint32_t sign;
        size_t length = utf8_decode(rest, &sign);
        bool joins = count > 0 && length == 1 && strchr(" -_.'", (int)sign);
        if (length == 0 || !(iswalnum(sign) || joins))
            return failure(problem, PROBLEM_INVALID,
                           "a name starts with a letter or digit, and may also hold spaces and "
                           "- _ . '");
        rest = bytes_skip(rest, length);
    }
    if (count == 0 || count > PLAYER_NAME_MAX)
        return failure(problem, PROBLEM_INVALID, "a name has 1 to %d characters", PLAYER_NAME_MAX);
    return true;
}

static bool find_root(Home *home, Problem *problem)
{
    *home = (Home){.root = xdg_path(XDG_STATE, "hexworld")};
    if (!home->root)
        return failure(problem, PROBLEM_INVALID, "nowhere to save: set HOME or XDG_STATE_HOME");
    home->scores = xasprintf("%s/scores.json", home->root);
    return true;
}

static void forget_folder(Home *home)
{
    free(home->folder);
    free(home->save);
    free(home->lock);
}

static void set_folder(Home *home, const char *group, const char *member)
{
    forget_folder(home);
    home->folder = xasprintf("%s/%s/%s", home->root, group, member);
    home->save = xasprintf("%s/save", home->folder);
    home->lock = xasprintf("%s/lock", home->folder);
}

bool home_of_player(Home *home, const char *name, Problem *problem)
{
    if (!find_root(home, problem) || !home_check_name(name, problem))
        return false;
    char *member = text_fold_case(name);
    set_folder(home, "players", member);
    free(member);
    snprintf(home->name, sizeof home->name, "%s", name);
    return true;
}

// Reads one of the visitor's small files; one that is missing reads as empty.
static bool read_note(const Home *home, const char *file, Buffer *out, Problem *problem)
{
    char *path = xasprintf("%s/%s", home->folder, file);
    out->size = 0;
    bool ok = file_read(path, SMALL_FILE_MAX, out, problem) || problem->kind == PROBLEM_NOT_FOUND;
    free(path);
    return ok;
}

static bool write_note(const Home *home, const char *file, const char *text, Problem *problem)
{
    char *path = xasprintf("%s/%s", home->folder, file);
    bool ok = file_make_folders(home->folder, 0700, problem) &&
              file_replace(path, bytes_of_text(text), 0600, problem);
    free(path);
    return ok;
}

// The folder is named by a hash that is not proof against forgery, so it also holds the key, and
// another key with the same hash gets the next folder.
static bool locate_key(Home *home, const char *key, bool *is_new, Problem *problem)
{
    Buffer owner = {0};
    bool ok = true, found = false;
    for (uint64_t hash = hash_text(key); ok && !found; hash++) {
        char member[32];
        snprintf(member, sizeof member, "%016" PRIx64, hash);
        set_folder(home, "visitors", member);
        ok = read_note(home, "key", &owner, problem);
        found = owner.size == 0 || strcmp(buffer_text(&owner), key) == 0;
    }
    *is_new = owner.size == 0;
    buffer_free(&owner);
    return ok;
}

static bool seat_key(Home *home, const char *key, int seats, Problem *problem)
{
    char *visitors = xasprintf("%s/visitors", home->root);
    char *door = xasprintf("%s.lock", visitors);
    int lock = file_make_folders(visitors, 0700, problem) ? lock_await(door, problem) : -1;
    bool is_new = false;
    bool ok = lock >= 0 && locate_key(home, key, &is_new, problem);
    if (ok && is_new)
        ok = seats_make_room(visitors, seats, problem) && write_note(home, "key", key, problem);
    if (ok) {
        home->seat = seat_occupy(home->folder, problem);
        ok = home->is_visitor = home->seat >= 0;
    }
    if (lock >= 0)
        close(lock);
    free(door);
    free(visitors);
    return ok;
}

bool home_of_visitor(Home *home, int seats, Problem *problem)
{
    if (!find_root(home, problem))
        return false;
    const char *path = getenv("SSH_USER_AUTH");
    Buffer text = {0};
    bool ok = path && file_read(path, SMALL_FILE_MAX, &text, problem) &&
              bytes_start_with(buffer_bytes(&text), KEY_METHOD);
    if (!ok)
        problem_set(problem, PROBLEM_INVALID,
                    "--public needs a login by public key, through an sshd with ExposeAuthInfo");
    ok = ok && seat_key(home, buffer_text(&text) + strlen(KEY_METHOD), seats, problem) &&
         read_note(home, "name", &text, problem);
    Problem ignored;
    if (ok && home_check_name(buffer_text(&text), &ignored))
        snprintf(home->name, sizeof home->name, "%s", buffer_text(&text));
    buffer_free(&text);
    return ok;
}

bool home_name_visitor(Home *home, const char *name, Problem *problem)
{
    if (!home_check_name(name, problem))
        return false;
    snprintf(home->name, sizeof home->name, "%s", name);
    return write_note(home, "name", name, problem);
}

void home_free(Home *home)
{
    if (home->is_visitor)
        close(home->seat);
    forget_folder(home);
    free(home->root);
    free(home->scores);
    *home = (Home){0};
}

char *home_keep(const Home *home, const char *stem, const char *suffix, Bytes contents,
                Problem *problem)
{
    char *path = xasprintf("%s/%s%s", home->folder, stem, suffix);
    for (int number = 2; access(path, F_OK) == 0; number++) {
        free(path);
        path = xasprintf("%s/%s-%d%s", home->folder, stem, number, suffix);
    }
    if (file_replace(path, contents, 0600, problem))
        return path;
    free(path);
    return NULL;
}
