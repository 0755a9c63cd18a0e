// Adds bodies and multipart parts to an upload.
#include "art/upload/upload.h"

#include <stdlib.h>
#include <string.h>

#include "art/image/image.h"
#include "art/upload/intake.h"
#include "core/memory.h"
#include "core/text.h"

enum { TAR_MAGIC_AT = 257 };

// Most bodies are small maps, which cost less to resolve than libarchive takes to turn them down.
static bool is_plainly_one_file(Bytes body)
{
    static const char tar_magic[] = "ustar";
    if (body.size >= TAR_MAGIC_AT + sizeof tar_magic &&
        memcmp(body.data + TAR_MAGIC_AT, tar_magic, sizeof tar_magic - 1) == 0)
        return false;
    return body.size == 0 || body.data[0] == '{' || body.data[0] == '<' || image_is_png(body);
}

// Lists the files of `batch` under `folder`, which may be NULL, and takes over their memory.
static void take_batch(Upload *upload, Upload *batch, const char *folder)
{
    upload->is_first_store = batch->is_first_store && upload->count == 0;
    for (size_t i = 0; i < batch->count; i++) {
        const UploadFile *file = &batch->files[i];
        char *joined = xasprintf("%s/%s", folder ? folder : "", file->path);
        char *path = intake_clean_path(joined);
        if (!folder)
            intake_list(upload, file->path, file->bytes);
        else if (!intake_turns_away(upload, path))
            intake_list(upload, path, file->bytes);
        else if (batch->own_files > upload->own_files)
            batch->own_files--;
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
    upload->own_files = batch->own_files;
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
    // Bundles find each other by their folders' names, so one with none takes its archive's.
    const char *base = upload_base_name(name);
    if (!upload->is_stored && strchr(base, '.') && batch->has_archive &&
        upload_find(batch, "bundle.json")) {
        char *folder = xstrndup(base, strcspn(base, "."));
        char *manifest = xasprintf("%s/bundle.json", folder);
        clashes = upload_find(upload, manifest) != NULL;
        free(manifest);
        if (!clashes)
            return folder;
        free(folder);
    }
    if (batch->has_archive && clashes)
        return xasprintf("%s~%zu", upload_base_name(name), upload->count);
    return NULL;
}

// A zip does not say which code page its old-style names are in. Western Europe's has all the
// letters of the one that the format names, and keeps any two names apart.
static bool unpack(Upload *batch, const char *name, Bytes body, const Limits *limits,
                   Problem *problem)
{
    Upload again = *batch;
    if (!archive_unpack(batch, name, body, limits, problem))
        return false;
    if (!batch->has_legacy_names || batch->charset)
        return true;
    limits_release(limits, batch->unpacked_bytes - again.unpacked_bytes);
    upload_free(batch);
    *batch = again;
    batch->charset = "CP850";
    batch->warnings = json_array();
    warnings_add(batch->warnings, "the zip's names are not Unicode, and were read as CP850; if "
                                  "they look wrong, set charset, as to CP866 or CP932");
    return archive_unpack(batch, name, body, limits, problem);
}

static bool add_body(Upload *upload, const char *name, const char *field, Bytes body,
                     const Limits *limits, Problem *problem)
{
    bool plain = is_plainly_one_file(body);
    if (plain && !field) {
        intake_list(upload, name, body);
        return intake_check_files(upload->count - upload->own_files, limits, problem);
    }
    Upload batch = {.charset = upload->charset,
                    .is_stored = upload->is_stored,
                    .own_files = upload->own_files,
                    .unpacked_bytes = upload->unpacked_bytes};
    if (plain)
        intake_list(&batch, name, body);
    bool ok = (plain || unpack(&batch, name, body, limits, problem)) &&
              intake_check_files(upload->count + batch.count - batch.own_files, limits, problem);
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
    upload->is_first_store = from->is_first_store;
    for (size_t i = 0; i < from->count; i++)
        intake_list(upload, from->files[i].path, keep_copy(upload, from->files[i].bytes));
    return true;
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
    json_decref(upload->composed);
    json_decref(upload->warnings);
    *upload = (Upload){0};
}
