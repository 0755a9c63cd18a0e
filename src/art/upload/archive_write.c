// Uploads written as zip and tar, through libarchive.
#include "art/upload/intake.h"
#include "art/upload/libarchive.h"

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
    locale_t previous = intake_use_utf8();
    struct archive *archive = archive_write_new();
    // GNU tar's names are plain bytes of any length, which come back exactly as they went in.
    archive_write_set_format(archive, kind == ARCHIVE_AS_ZIP ? ARCHIVE_FORMAT_ZIP
                                                             : ARCHIVE_FORMAT_TAR_GNUTAR);
    if (kind == ARCHIVE_AS_TAR_XZ) {
        archive_write_add_filter_xz(archive);
        archive_write_set_filter_option(archive, "xz", "compression-level", "1");
    }
    if (kind == ARCHIVE_AS_ZIP) // the default takes five times as long over a map
        archive_write_set_format_option(archive, "zip", "compression-level", "2");
    archive_write_set_bytes_in_last_block(archive, 1);
    bool ok = archive_write_open(archive, out, NULL, append_block, NULL) == ARCHIVE_OK;
    for (size_t i = 0; ok && i < upload->count; i++)
        ok = write_file(archive, &upload->files[i]);
    if (!ok || archive_write_close(archive) != ARCHIVE_OK)
        ok = failure(problem, PROBLEM_SYSTEM, "cannot write an archive: %s",
                     archive_error_string(archive));
    archive_write_free(archive);
    intake_restore_locale(previous);
    return ok;
}

bool upload_write_for_store(const Upload *upload, size_t most, Buffer *out, Problem *problem)
{
    if (!upload_write_archive(upload, ARCHIVE_AS_TAR, out, problem))
        return false;
    seal_append(out);
    if (out->size <= most)
        return true;
    out->size = 0; // xz has a checksum of its own
    return upload_write_archive(upload, ARCHIVE_AS_TAR_XZ, out, problem);
}
