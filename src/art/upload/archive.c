// Uploads from and to zip and tar, through libarchive.
#include <archive.h>
#include <archive_entry.h>
#include <locale.h>
#include <stdlib.h>
#include <string.h>

#include "art/upload/intake.h"
#include "core/memory.h"

enum {
    READ_STEP = 1 << 16,
    ENTRIES_PER_FILE = 4,  // folders and litter are not files, but must not go on for ever
    DOS_EPOCH = 315619200, // the earliest time that a zip can hold in every time zone
};

typedef struct {
    struct archive *archive;
    Upload *upload;
    const Limits *limits;
    Problem *problem;
} Unpacking;

// libarchive converts names through the thread's locale, and loses those that it cannot hold.
static locale_t use_utf8(void)
{
    locale_t utf8 = newlocale(LC_CTYPE_MASK, "C.UTF-8", (locale_t)0);
    return utf8 ? uselocale(utf8) : (locale_t)0;
}

static void restore_locale(locale_t previous)
{
    if (previous)
        freelocale(uselocale(previous));
}

static bool damaged(const Unpacking *unpacking)
{
    const char *cause = archive_error_string(unpacking->archive);
    return failure(unpacking->problem, PROBLEM_MALFORMED,
                   "the archive is damaged, cut short or encrypted (%s)",
                   cause ? cause : "cause unknown");
}

// A declared size may be absent or false, so bytes are counted as they come.
static bool read_data(const Unpacking *unpacking, struct archive_entry *entry, Buffer *data)
{
    size_t counted = archive_entry_size(entry) > 0 ? (size_t)archive_entry_size(entry) : 0;
    if (!intake_count_bytes(unpacking->upload, counted, unpacking->limits, unpacking->problem))
        return false;
    for (;;) {
        size_t room = data->size <= counted && counted - data->size < READ_STEP
                          ? counted - data->size + 1
                          : READ_STEP;
        la_ssize_t got = archive_read_data(unpacking->archive, buffer_reserve(data, room), room);
        if (got <= 0)
            return got == 0 || damaged(unpacking);
        data->size += (size_t)got;
        if (data->size > counted && !intake_count_bytes(unpacking->upload, data->size - counted,
                                                        unpacking->limits, unpacking->problem))
            return false;
        if (data->size > counted)
            counted = data->size;
    }
}

// tar stores the second of two hard-linked files as a reference to the first.
static bool add_hard_link(const Unpacking *unpacking, const char *path, const char *target_name)
{
    char *target_path = intake_clean_path(target_name);
    const UploadFile *target = upload_find(unpacking->upload, target_path);
    free(target_path);
    if (!target) {
        intake_skip(unpacking->upload, path, "a link");
        return true;
    }
    Bytes bytes = target->bytes;
    intake_list(unpacking->upload, path, bytes);
    return intake_count_bytes(unpacking->upload, bytes.size, unpacking->limits, unpacking->problem);
}

static bool add_entry(const Unpacking *unpacking, struct archive_entry *entry, const char *path)
{
    Upload *upload = unpacking->upload;
    Buffer data = {0};
    bool ok = read_data(unpacking, entry, &data);
    if (!ok)
        problem_prefix(unpacking->problem, "%s", path);
    else if (archive_entry_filetype(entry) == AE_IFDIR || intake_turns_away(upload, path))
        ok = true;
    else if (archive_entry_hardlink(entry))
        ok = add_hard_link(unpacking, path, archive_entry_hardlink(entry));
    else if (archive_entry_filetype(entry) != AE_IFREG)
        intake_skip(upload, path, "a link or a special file");
    else
        intake_list(upload, path, intake_keep(upload, &data));
    buffer_free(&data);
    return ok && intake_check_files(upload->count, unpacking->limits, unpacking->problem);
}

static bool add_lone_file(const Unpacking *unpacking, struct archive_entry *entry, const char *name,
                          Bytes body)
{
    Buffer data = {0};
    bool compressed = archive_filter_code(unpacking->archive, 0) != ARCHIVE_FILTER_NONE;
    bool ok = !compressed || read_data(unpacking, entry, &data);
    if (ok)
        intake_list(unpacking->upload, name,
                    compressed ? intake_keep(unpacking->upload, &data) : body);
    buffer_free(&data);
    return ok;
}

static bool add_entries(const Unpacking *unpacking, const char *name, Bytes body)
{
    if (archive_read_open_memory(unpacking->archive, body.data, body.size) < ARCHIVE_WARN)
        return damaged(unpacking);
    for (size_t seen = 0;; seen++) {
        struct archive_entry *entry;
        int status = archive_read_next_header(unpacking->archive, &entry);
        if (status != ARCHIVE_OK && status != ARCHIVE_WARN && status != ARCHIVE_EOF)
            return damaged(unpacking);
        if (status == ARCHIVE_EOF)
            return true;
        if (archive_format(unpacking->archive) == ARCHIVE_FORMAT_RAW)
            return add_lone_file(unpacking, entry, name, body);
        unpacking->upload->has_archive = true;
        const char *stored = archive_entry_pathname(entry);
        char *path = intake_clean_path(stored ? stored : "?");
        bool ok = add_entry(unpacking, entry, path);
        free(path);
        if (!ok ||
            !intake_check_files(seen / ENTRIES_PER_FILE, unpacking->limits, unpacking->problem))
            return false;
    }
}

bool archive_unpack(Upload *upload, const char *name, Bytes body, const Limits *limits,
                    Problem *problem)
{
    // Named one by one: libarchive's other filters run outside programs.
    static int (*const readers[])(struct archive *) = {
        archive_read_support_filter_gzip,  archive_read_support_filter_bzip2,
        archive_read_support_filter_xz,    archive_read_support_filter_zstd,
        archive_read_support_filter_lz4,   archive_read_support_filter_lzip,
        archive_read_support_format_tar,   archive_read_support_format_zip,
        archive_read_support_format_empty, archive_read_support_format_raw,
    };
    locale_t previous = use_utf8();
    Unpacking unpacking = {archive_read_new(), upload, limits, problem};
    for (size_t i = 0; i < COUNT_OF(readers); i++)
        readers[i](unpacking.archive);
    bool ok = add_entries(&unpacking, name, body) || failure_within(problem, "%s", name);
    archive_read_free(unpacking.archive);
    restore_locale(previous);
    return ok;
}

static la_ssize_t append_block(__attribute__((unused)) struct archive *archive, void *out,
                               const void *data, size_t size)
{
    buffer_append(out, data, size);
    return (la_ssize_t)size;
}

static bool write_file(struct archive *archive, const UploadFile *file)
{
    struct archive_entry *entry = archive_entry_new();
    archive_entry_set_pathname(entry, file->path);
    archive_entry_set_mode(entry, AE_IFREG | 0644);
    archive_entry_set_mtime(entry, DOS_EPOCH, 0);
    archive_entry_set_size(entry, (la_int64_t)file->bytes.size);
    bool ok = archive_write_header(archive, entry) >= ARCHIVE_WARN &&
              (file->bytes.size == 0 ||
               archive_write_data(archive, file->bytes.data, file->bytes.size) >= 0);
    archive_entry_free(entry);
    return ok;
}

bool upload_write_archive(const Upload *upload, ArchiveKind kind, Buffer *out, Problem *problem)
{
    locale_t previous = use_utf8();
    struct archive *archive = archive_write_new();
    // GNU tar's names are plain bytes of any length, which come back exactly as they went in.
    archive_write_set_format(archive, kind == ARCHIVE_AS_ZIP ? ARCHIVE_FORMAT_ZIP
                                                             : ARCHIVE_FORMAT_TAR_GNUTAR);
    archive_write_set_bytes_in_last_block(archive, 1);
    bool ok = archive_write_open(archive, out, NULL, append_block, NULL) == ARCHIVE_OK;
    for (size_t i = 0; ok && i < upload->count; i++)
        ok = write_file(archive, &upload->files[i]);
    if (!ok || archive_write_close(archive) != ARCHIVE_OK)
        ok = failure(problem, PROBLEM_SYSTEM, "cannot write an archive: %s",
                     archive_error_string(archive));
    archive_write_free(archive);
    restore_locale(previous);
    return ok;
}
