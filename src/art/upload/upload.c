// The list of an upload's files, and their names.
#include "art/upload/upload.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "art/image/image.h"
#include "art/upload/intake.h"
#include "core/memory.h"
#include "core/text.h"

enum { MAX_PATH_LENGTH = 1024, FILE_OVERHEAD = 256, TAR_MAGIC_AT = 257 };

void intake_list(Upload *upload, const char *path, Bytes bytes)
{
    int32_t known = upload->paths.count;
    int32_t index = names_add(&upload->paths, path);
    if (index == known)
        upload->latest = xgrow(upload->latest, (size_t)known, sizeof *upload->latest);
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

char *intake_clean_path(const char *name)
{
    char *path = xstrndup(name, strnlen(name, MAX_PATH_LENGTH));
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
    text_make_printable(path);
    return path;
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

// Most bodies are small maps, which cost less to resolve than libarchive takes to turn them down.
static bool is_plainly_one_file(Bytes body)
{
    static const char tar_magic[] = "ustar";
    if (body.size >= TAR_MAGIC_AT + sizeof tar_magic &&
        memcmp(body.data + TAR_MAGIC_AT, tar_magic, sizeof tar_magic - 1) == 0)
        return false;
    return body.size == 0 || body.data[0] == '{' || image_is_png(body);
}

// Lists the files of `batch` under `folder`, which may be NULL, and takes over their memory.
static void take_batch(Upload *upload, Upload *batch, const char *folder)
{
    for (size_t i = 0; i < batch->count; i++) {
        const UploadFile *file = &batch->files[i];
        char *joined = xasprintf("%s/%s", folder ? folder : "", file->path);
        char *path = intake_clean_path(joined);
        if (!folder)
            intake_list(upload, file->path, file->bytes);
        else if (!intake_turns_away(upload, path))
            intake_list(upload, path, file->bytes);
        free(path);
        free(joined);
    }
    for (size_t i = 0; i < batch->block_count; i++)
        APPEND(upload->blocks, upload->block_count, batch->blocks[i]);
    batch->block_count = 0;
    if (batch->warnings && !upload->warnings)
        upload->warnings = json_array();
    json_array_extend(upload->warnings, batch->warnings);
    upload->has_archive |= batch->has_archive;
    upload->unpacked_bytes = batch->unpacked_bytes;
}

// The folder that a body's files go in, or NULL. Two archives that use the same paths, as bundles
// packed without a wrapping folder do, are kept apart.
static char *folder_for(const Upload *upload, const Upload *batch, const char *name,
                        const char *field)
{
    bool has_folder = false, has_image = false, clashes = false;
    for (size_t i = 0; i < batch->count; i++) {
        has_folder |= strchr(batch->files[i].path, '/') != NULL;
        has_image |= image_is_png(batch->files[i].bytes);
        clashes |= upload_find(upload, batch->files[i].path) != NULL;
    }
    if (field && *field && (has_image || strchr(field, '/')) && !has_folder) {
        char *folder = intake_clean_path(field);
        if (text_ends_with(folder, "[]")) // how web forms mark a field of several files
            folder[strlen(folder) - 2] = '\0';
        return folder;
    }
    if (batch->has_archive && clashes)
        return xasprintf("%s~%zu", upload_base_name(name), upload->count);
    return NULL;
}

static bool add_body(Upload *upload, const char *name, const char *field, Bytes body,
                     const Limits *limits, Problem *problem)
{
    bool plain = is_plainly_one_file(body);
    if (plain && !field) {
        intake_list(upload, name, body);
        return intake_check_files(upload->count, limits, problem);
    }
    Upload batch = {.unpacked_bytes = upload->unpacked_bytes};
    if (plain)
        intake_list(&batch, name, body);
    bool ok = (plain || archive_unpack(&batch, name, body, limits, problem)) &&
              intake_check_files(upload->count + batch.count, limits, problem);
    if (ok) {
        char *folder = folder_for(upload, &batch, name, field);
        take_batch(upload, &batch, folder && *folder ? folder : NULL);
        free(folder);
    }
    upload_free(&batch);
    return ok;
}

bool upload_add(Upload *upload, const char *name, Bytes body, const Limits *limits,
                Problem *problem)
{
    char *label = xstrdup(name);
    text_make_printable(label);
    bool ok = add_body(upload, label, NULL, body, limits, problem);
    free(label);
    return ok;
}

bool upload_add_part(Upload *upload, const char *field, const char *file_name, Bytes body,
                     bool field_is_folder, const Limits *limits, Problem *problem)
{
    bool field_is_name = field_is_folder && field && text_ends_with(field, ".json");
    const char *name = file_name && *file_name && !field_is_name ? file_name : field;
    char *path = intake_clean_path(name && *name ? name : "part");
    bool ok = (field_is_folder && intake_turns_away(upload, path)) ||
              add_body(upload, path, field_is_folder && !field_is_name ? field : NULL, body, limits,
                       problem);
    free(path);
    return ok;
}

static Bytes keep_copy(Upload *upload, Bytes bytes)
{
    uint8_t *copy = xmalloc(bytes.size + 1, 1);
    if (bytes.size)
        memcpy(copy, bytes.data, bytes.size);
    APPEND(upload->blocks, upload->block_count, copy);
    upload->unpacked_bytes += bytes.size;
    return (Bytes){copy, bytes.size};
}

void upload_put(Upload *upload, const char *path, Bytes bytes)
{
    int32_t index = names_find(&upload->paths, path);
    if (index >= 0)
        upload->files[upload->latest[index]].bytes = keep_copy(upload, bytes);
    else
        intake_list(upload, path, keep_copy(upload, bytes));
}

bool upload_copy(Upload *upload, const Upload *from, const Limits *limits, Problem *problem)
{
    size_t size = 0;
    for (size_t i = 0; i < from->count; i++)
        size += from->files[i].bytes.size + FILE_OVERHEAD;
    if (!limits_reserve(limits, size, "the tileset's files", problem))
        return false;
    for (size_t i = 0; i < from->count; i++)
        intake_list(upload, from->files[i].path, keep_copy(upload, from->files[i].bytes));
    return true;
}

const UploadFile *upload_find(const Upload *upload, const char *path)
{
    int32_t index = names_find(&upload->paths, path);
    return index < 0 ? NULL : &upload->files[upload->latest[index]];
}

const char *upload_base_name(const char *path)
{
    const char *slash = strrchr(path, '/');
    return slash ? slash + 1 : path;
}

void upload_free(Upload *upload)
{
    for (size_t i = 0; i < upload->block_count; i++)
        free(upload->blocks[i]);
    free(upload->blocks);
    free(upload->files);
    free(upload->latest);
    names_free(&upload->paths);
    names_free(&upload->litter);
    json_decref(upload->warnings);
    *upload = (Upload){0};
}
