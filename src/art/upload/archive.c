// Uploads from zip and tar, through libarchive.
#include <stdlib.h>

#include "art/upload/expansion.h"
#include "art/upload/intake.h"
#include "core/memory.h"
#include "core/text.h"

#define ZIP_MAGIC "PK\3\4"

enum {
    READ_STEP = 1 << 16,
    MOST_WRAPPINGS = 8,
    ENTRIES_PER_FILE = 4, // folders and litter are not files, but must not go on for ever
};

typedef struct {
    struct archive *archive;
    Upload *upload;
    const Limits *limits;
    Problem *problem;
    Expansion *expansion; // NULL unless the body is compressed
    int wrappings;        // of compression, that were taken off before
} Unpacking;

static bool damaged(const Unpacking *unpacking)
{
    const char *cause = unpacking->expansion ? expansion_fault(unpacking->expansion) : NULL;
    if (!cause)
        cause = archive_error_string(unpacking->archive);
    return failure(unpacking->problem, PROBLEM_MALFORMED,
                   "the archive is damaged, cut short or encrypted (%s)",
                   cause ? cause : "cause unknown");
}

// A declared size may be absent or false, so bytes are counted as they come.
static bool read_data(const Unpacking *unpacking, struct archive_entry *entry, Buffer *data)
{
    size_t declared = archive_entry_size(entry) > 0 ? (size_t)archive_entry_size(entry) : 0;
    size_t counted = declared;
    if (!intake_count_bytes(unpacking->upload, counted, unpacking->limits, unpacking->problem))
        return false;
    for (;;) {
        size_t room = data->size <= declared && declared - data->size < READ_STEP
                          ? declared - data->size + 1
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

static bool read_own_file(const Unpacking *unpacking, struct archive_entry *entry, Buffer *data)
{
    Unpacking apart = *unpacking;
    Upload counter = {0};
    apart.upload = &counter;
    return read_data(&apart, entry, data);
}

static bool add_entry(const Unpacking *unpacking, struct archive_entry *entry, const char *path)
{
    Upload *upload = unpacking->upload;
    Buffer data = {0};
    bool is_own = intake_is_own_file(upload, path);
    size_t count = upload->count;
    bool ok = (is_own ? read_own_file : read_data)(unpacking, entry, &data);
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
    upload->own_files += is_own && upload->count > count;
    return ok && intake_check_files(upload->count - upload->own_files, unpacking->limits,
                                    unpacking->problem);
}

static bool unpack(Unpacking unpacking, const char *name, Bytes body);

// A zip is read from the index at its end: so one that was cut comes here as an unknown file, and
// one that was compressed again has to be expanded first.
static bool add_lone_file(const Unpacking *unpacking, struct archive_entry *entry, const char *name,
                          Bytes body)
{
    if (unpacking->expansion) {
        Buffer data = {0};
        bool ok = read_data(unpacking, entry, &data);
        body = intake_keep(unpacking->upload, &data);
        Unpacking inner = *unpacking;
        inner.wrappings++;
        return ok && unpack(inner, name, body);
    }
    if (bytes_start_with(body, ZIP_MAGIC))
        return failure(unpacking->problem, PROBLEM_MALFORMED,
                       "the archive is damaged or cut short (the zip has no index at its end)");
    intake_list(unpacking->upload, name, body);
    return true;
}

static bool is_format(const Unpacking *unpacking, int format)
{
    return (archive_format(unpacking->archive) & ARCHIVE_FORMAT_BASE_MASK) == format;
}

// libarchive takes the end of the input, or any blank block, for the end of a tar.
static bool check_tar_end(const Unpacking *unpacking, Bytes body)
{
    const Upload *upload = unpacking->upload;
    const char *last = upload->count ? upload->files[upload->count - 1].path : "its start";
    size_t end = (size_t)archive_read_header_position(unpacking->archive);
    if ((size_t)archive_filter_bytes(unpacking->archive, 0) < end + TAR_BLOCK)
        return failure(unpacking->problem, PROBLEM_MALFORMED,
                       "the archive is cut short after %s (the tar has no end marker)", last);
    if (unpacking->expansion)
        return true;
    Bytes rest = bytes_skip(body, end);
    // The store writes a marker of two blocks. Other programs may pad theirs.
    bool is_marker = rest.size == (size_t)2 * TAR_BLOCK;
    if (bytes_are_all(rest, 0) && (is_marker || !upload->is_stored))
        return true;
    return failure(
        unpacking->problem, PROBLEM_MALFORMED,
        "the archive is damaged after %s (the tar goes on past a blank block at byte %zu)", last,
        end);
}

// Every release has stored plain tars whose files all bear one time. Only the first had no seal.
static bool is_as_stored(const Unpacking *unpacking, struct archive_entry *entry)
{
    return is_format(unpacking, ARCHIVE_FORMAT_TAR) && !unpacking->expansion &&
           archive_entry_mtime(entry) == DOS_EPOCH;
}

static bool add_entries(const Unpacking *unpacking, const char *name, Bytes body)
{
    Upload *upload = unpacking->upload;
    for (size_t seen = 0;; seen++) {
        struct archive_entry *entry;
        int status = archive_read_next_header(unpacking->archive, &entry);
        if (status != ARCHIVE_OK && status != ARCHIVE_WARN && status != ARCHIVE_EOF)
            return damaged(unpacking);
        if (status == ARCHIVE_EOF)
            return !is_format(unpacking, ARCHIVE_FORMAT_TAR) || check_tar_end(unpacking, body);
        if (is_format(unpacking, ARCHIVE_FORMAT_RAW))
            return add_lone_file(unpacking, entry, name, body);
        upload->has_archive = true;
        upload->is_first_store =
            (seen == 0 || upload->is_first_store) && is_as_stored(unpacking, entry);
        const char *stored = archive_entry_pathname(entry);
        if (!stored)
            return failure(
                unpacking->problem, PROBLEM_MALFORMED,
                "the name of file %zu is not in %s; set charset to the archive's encoding",
                seen + 1, upload->charset ? upload->charset : "UTF-8");
        if (!upload->charset && is_format(unpacking, ARCHIVE_FORMAT_ZIP) &&
            !utf8_is_valid(stored)) {
            upload->has_legacy_names = true;
            return true;
        }
        char *path = intake_clean_path(stored);
        bool ok = add_entry(unpacking, entry, path);
        free(path);
        if (!ok ||
            !intake_check_files(seen / ENTRIES_PER_FILE, unpacking->limits, unpacking->problem))
            return false;
    }
}

static bool open_body(const Unpacking *unpacking, Bytes body)
{
    struct archive *archive = unpacking->archive;
    int status = unpacking->expansion ? archive_read_open(archive, unpacking->expansion, NULL,
                                                          expansion_give_block, NULL)
                                      : archive_read_open_memory(archive, body.data, body.size);
    return status >= ARCHIVE_WARN || damaged(unpacking);
}

static bool set_charset(const Unpacking *unpacking)
{
    const char *charset = unpacking->upload->charset;
    return !charset ||
           archive_read_set_format_option(unpacking->archive, NULL, "hdrcharset", charset) ==
               ARCHIVE_OK ||
           failure(unpacking->problem, PROBLEM_INVALID,
                   "charset: \"%.60s\" is not an encoding that iconv -l lists", charset);
}

static bool unpack(Unpacking unpacking, const char *name, Bytes body)
{
    if (unpacking.wrappings > MOST_WRAPPINGS)
        return failure(unpacking.problem, PROBLEM_TOO_LARGE,
                       "it is compressed more than the limit of %d times over", MOST_WRAPPINGS);
    unpacking.expansion = expansion_new(body);
    unpacking.archive = archive_read_new();
    archive_read_support_format_tar(unpacking.archive);
    archive_read_support_format_zip_seekable(unpacking.archive);
    archive_read_support_format_empty(unpacking.archive);
    archive_read_support_format_raw(unpacking.archive);
    bool ok =
        set_charset(&unpacking) && open_body(&unpacking, body) &&
        add_entries(&unpacking, name, body) &&
        (!unpacking.expansion || expansion_finish(unpacking.expansion) || damaged(&unpacking));
    archive_read_free(unpacking.archive);
    expansion_free(unpacking.expansion);
    return ok;
}

bool archive_unpack(Upload *upload, const char *name, Bytes body, const Limits *limits,
                    Problem *problem)
{
    locale_t previous = intake_use_utf8();
    size_t sealed_size = body.size;
    bool ok =
        seal_remove(&body, problem) &&
        unpack((Unpacking){.upload = upload, .limits = limits, .problem = problem}, name, body);
    upload->is_first_store &= body.size == sealed_size;
    intake_restore_locale(previous);
    return ok || failure_within(problem, "%s", name);
}
