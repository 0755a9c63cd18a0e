// What the sources of an upload's files share. Private to this folder.
#ifndef ART_UPLOAD_INTAKE_H
#define ART_UPLOAD_INTAKE_H

#include <locale.h>

#include "art/upload/upload.h"

enum {
    FILE_OVERHEAD = 256,
    TAR_BLOCK = 512,
    DOS_EPOCH = 315619200, // the earliest time that a zip can hold in every time zone
};

// Lists a file whose bytes are borrowed, or already belong to the upload.
void intake_list(Upload *upload, const char *path, Bytes bytes);

// Gives the buffer's memory to the upload, and returns its bytes.
Bytes intake_keep(Upload *upload, Buffer *buffer);

// Counts bytes, or a total of `count` files, against the limits on what is unpacked.
bool intake_count_bytes(Upload *upload, size_t size, const Limits *limits, Problem *problem);
bool intake_check_files(size_t count, const Limits *limits, Problem *problem);

// Whether this is one of the few files that storing a tileset may add. They do not count against
// the limits on the others, so that a tileset stored at those limits can be sent again.
bool intake_is_own_file(const Upload *upload, const char *path);

// libarchive converts names through the thread's locale, and loses those that it cannot hold.
locale_t intake_use_utf8(void);
void intake_restore_locale(locale_t previous);

// Adds a checksum to a tar; checks it and leaves it off the body, if there is one.
void seal_append(Buffer *tar);
bool seal_remove(Bytes *body, Problem *problem);

// A copy of a name in the form that UploadFile promises.
char *intake_clean_path(const char *name);

// Whether a path climbs out, or is what a file manager or version control leaves behind; if so,
// warns once.
bool intake_turns_away(Upload *upload, const char *path);
void intake_skip(Upload *upload, const char *path, const char *reason);

// Adds what `body` holds if it is an archive, or else the one file, expanded if it is compressed.
// With no charset, it stops at a zip's first name that is not UTF-8, and sets has_legacy_names.
bool archive_unpack(Upload *upload, const char *name, Bytes body, const Limits *limits,
                    Problem *problem);

#endif
