// What every source of an upload's files does: cleans their names, counts them, and lists them.
#include "art/upload/intake.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "core/memory.h"
#include "core/noise.h"
#include "core/text.h"

enum { MAX_PATH_LENGTH = 1024, PATH_KEPT = MAX_PATH_LENGTH - 32 };

bool intake_is_own_file(const Upload *upload, const char *path)
{
    static const char *const names[] = {"pack.json", LEFT_OUT_FILE, HISTORY_FILE, TAGS_FILE};
    for (size_t i = 0; upload->own_files < COUNT_OF(names) && i < COUNT_OF(names); i++)
        if (strcasecmp(upload_base_name(path), names[i]) == 0)
            return true;
    return false;
}

locale_t intake_use_utf8(void)
{
    locale_t utf8 = newlocale(LC_CTYPE_MASK, "C.UTF-8", (locale_t)0);
    return utf8 ? uselocale(utf8) : (locale_t)0;
}

void intake_restore_locale(locale_t previous)
{
    if (previous)
        freelocale(uselocale(previous));
}

static void note_form(Upload *upload, const char *path)
{
    char *composed = text_compose(path);
    if (strcmp(composed, path) != 0) {
        if (!upload->composed)
            upload->composed = json_object();
        json_object_set_new(upload->composed, composed, json_string(path));
    }
    free(composed);
}

void intake_list(Upload *upload, const char *path, Bytes bytes)
{
    int32_t known = upload->paths.count;
    int32_t index = names_add(&upload->paths, path);
    if (index == known)
        upload->latest = xgrow(upload->latest, (size_t)known, sizeof *upload->latest);
    note_form(upload, path);
    upload->latest[index] = upload->count;
    APPEND(upload->files, upload->count, (UploadFile){upload->paths.items[index], bytes});
}

Bytes intake_keep(Upload *upload, Buffer *buffer)
{
    Bytes bytes = {xrealloc(buffer->data, buffer->size + 1, 1), buffer->size};
    APPEND(upload->blocks, upload->block_count, (void *)bytes.data);
    *buffer = (Buffer){0};
    return bytes;
}

bool intake_count_bytes(Upload *upload, size_t size, const Limits *limits, Problem *problem)
{
    if (size > limits->archive_bytes || upload->unpacked_bytes > limits->archive_bytes - size)
        return failure(problem, PROBLEM_TOO_LARGE,
                       "the archive unpacks to more than the limit of %zu bytes (--max-unpacked)",
                       limits->archive_bytes);
    upload->unpacked_bytes += size;
    return limits_reserve(limits, size + FILE_OVERHEAD, "the unpacked upload", problem);
}

bool intake_check_files(size_t count, const Limits *limits, Problem *problem)
{
    if (count > limits->archive_files)
        return failure(problem, PROBLEM_TOO_LARGE,
                       "the upload holds more than the limit of %zu files (--max-files)",
                       limits->archive_files);
    return true;
}

// Two paths stay two, however long they are and whatever bytes they hold.
static char *printable_path(const char *path)
{
    char *escaped = text_escape_unprintable(path);
    if (strlen(escaped) <= MAX_PATH_LENGTH)
        return escaped;
    char *cut = xasprintf("%.*s~%016" PRIx64, PATH_KEPT, escaped, hash_text(escaped));
    text_make_printable(cut);
    free(escaped);
    return cut;
}

char *intake_clean_path(const char *name)
{
    char *path = xstrdup(name);
    size_t length = 0;
    for (const char *part = path; *part;) {
        size_t size = strcspn(part, "/\\");
        const char *next = part + size + (part[size] != '\0');
        if (size > 1 || (size == 1 && *part != '.')) {
            if (length)
                path[length++] = '/';
            memmove(path + length, part, size);
            length += size;
        }
        part = next;
    }
    path[length] = '\0';
    char *printable = printable_path(path);
    free(path);
    return printable;
}

void intake_skip(Upload *upload, const char *path, const char *reason)
{
    if (!upload->warnings)
        upload->warnings = json_array();
    warnings_add(upload->warnings, "ignored %s: %s", path, reason);
}

static bool is_litter(const char *part, size_t size)
{
    static const char *const names[] = {"__MACOSX", ".DS_Store", "Thumbs.db", "desktop.ini",
                                        ".git",     ".svn",      ".hg"};
    for (size_t i = 0; i < COUNT_OF(names); i++)
        if (strlen(names[i]) == size && strncasecmp(part, names[i], size) == 0)
            return true;
    return strncmp(part, "._", 2) == 0;
}

bool intake_turns_away(Upload *upload, const char *path)
{
    if (!*path || strncmp(path, "../", 3) == 0 || strstr(path, "/../")) {
        intake_skip(upload, path, "its path leads out of the upload");
        return true;
    }
    for (const char *part = path; *part;) {
        size_t size = strcspn(part, "/");
        if (is_litter(part, size)) {
            int32_t known = upload->litter.count;
            if (names_add_span(&upload->litter, path, (size_t)(part - path) + size) == known)
                intake_skip(upload, upload->litter.items[known], "a system's or a tool's own data");
            return true;
        }
        part += size + (part[size] == '/');
    }
    return false;
}

const UploadFile *upload_find(const Upload *upload, const char *path)
{
    int32_t index = names_find(&upload->paths, path);
    return index < 0 ? NULL : &upload->files[upload->latest[index]];
}

const UploadFile *upload_find_in_any_form(const Upload *upload, const char *path)
{
    const UploadFile *file = upload_find(upload, path);
    if (file)
        return file;
    char *composed = text_compose(path);
    const char *other = json_string_value(json_object_get(upload->composed, composed));
    file = upload_find(upload, other ? other : composed);
    free(composed);
    return file;
}

const char *upload_base_name(const char *path)
{
    const char *slash = strrchr(path, '/');
    return slash ? slash + 1 : path;
}
