// An upload: named files in memory, from a lone file, an archive, multipart parts or a folder.
// Its paths are only labels. Nothing in an upload is ever looked for on the disk.
#ifndef ART_UPLOAD_UPLOAD_H
#define ART_UPLOAD_UPLOAD_H

#include "art/image/image.h"
#include "core/buffer.h"
#include "core/limits.h"
#include "core/names.h"

// Stored beside a tileset's files: what its upload left out, its pack.json's past, and the tags
// found in its sheets.
#define LEFT_OUT_FILE ".left-out.json"
#define HISTORY_FILE ".pack-history.json"
#define TAGS_FILE ".sheet-tags.json"

typedef struct {
    const char *path; // printable UTF-8, '/' between folders, no "./" or leading '/'
    Bytes bytes;
} UploadFile;

// Starts as {0}. Free it whether or not an addition succeeds.
typedef struct Upload {
    const char *charset; // set by the caller: of archives' names that do not say theirs; or NULL
    bool is_stored;      // set by the caller: the body is a file of the store

    UploadFile *files; // in upload order; a folder's are sorted by path
    size_t count;
    json_t *warnings;    // what was left out, such as links and __MACOSX; NULL if nothing was
    bool has_archive;    // an archive or a folder was unpacked, as opposed to files sent one by one
    bool has_typed_path; // a file was named on the command line, in whatever folder it lay
    bool has_legacy_names;
    bool is_first_store; // it came whole from a tar that release 1.0 stored
    size_t own_files;    // how many of the files the limits do not count
    Names paths;
    size_t *latest;   // for each of `paths`, the last file that has it
    json_t *composed; // paths that are not in composed form, by that form; NULL if there are none
    Names litter;     // already warned of
    void **blocks;
    size_t block_count;
    size_t unpacked_bytes;
} Upload;

// Adds a body. A zip or tar is unpacked and a compressed file expanded; anything else is added as
// one file called `name`, whose bytes are borrowed and must outlive the upload.
bool upload_add(Upload *upload, const char *name, Bytes body, const Limits *limits,
                Problem *problem);

// Adds a multipart part as upload_add does. Either name may be NULL. With `field_is_folder`, as
// for a pack, an image goes in a folder named after the field unless its own name has a folder.
// So does any file if the field is a path, and a field that ends with .json is the file's name.
bool upload_add_part(Upload *upload, const char *field, const char *file_name, Bytes body,
                     bool field_is_folder, const Limits *limits, Problem *problem);

// For the command line only: adds a file, an archive, "-" or a whole folder from the disk. A file
// keeps the path as given; a folder's files are named from inside it, as if it had been zipped,
// unless `keeps_folder`.
bool upload_add_path(Upload *upload, const char *path, bool keeps_folder, const Limits *limits,
                     Problem *problem);

// Adds a copy of `bytes` as it is, replacing any file of that path.
void upload_put(Upload *upload, const char *path, Bytes bytes);

// Adds copies of all of another upload's files.
bool upload_copy(Upload *upload, const Upload *from, const Limits *limits, Problem *problem);

// The last file of exactly that path, or NULL.
const UploadFile *upload_find(const Upload *upload, const char *path);

// The same, or else the last whose path is this one in another Unicode form, as from a Mac.
const UploadFile *upload_find_in_any_form(const Upload *upload, const char *path);

// For a file of a well-known kind that is no use here, "a JPEG image; save it as a PNG"; or NULL.
const char *upload_foreign_kind(Bytes file);

// Decodes the file. A problem names it, and what it is if that is not a PNG.
bool upload_read_png(const UploadFile *file, const Limits *limits, Image *image, Problem *problem);

// Says that a file is left out for not being a PNG.
void upload_warn_of_other_file(const UploadFile *file, json_t *warnings);

// What follows the last '/'.
const char *upload_base_name(const char *path);

// Appends the files as an archive. The same files give the same bytes.
typedef enum { ARCHIVE_AS_TAR, ARCHIVE_AS_TAR_XZ, ARCHIVE_AS_ZIP } ArchiveKind;
bool upload_write_archive(const Upload *upload, ArchiveKind kind, Buffer *out, Problem *problem);

// Fills an empty buffer with a tar that upload_add refuses if any of it is damaged. It is
// compressed if it would be more than `most` bytes.
bool upload_write_for_store(const Upload *upload, size_t most, Buffer *out, Problem *problem);

void upload_free(Upload *upload);

#endif
