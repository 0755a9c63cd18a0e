// What the sources of an upload's files share. Private to upload.c, archive.c and disk.c.
#ifndef ART_UPLOAD_INTAKE_H
#define ART_UPLOAD_INTAKE_H

#include "art/upload/upload.h"

// Lists a file whose bytes are borrowed, or already belong to the upload.
void intake_list(Upload *upload, const char *path, Bytes bytes);

// Gives the buffer's memory to the upload, and returns its bytes.
Bytes intake_keep(Upload *upload, Buffer *buffer);

// Counts bytes, or a total of `count` files, against the limits on what is unpacked.
bool intake_count_bytes(Upload *upload, size_t size, const Limits *limits, Problem *problem);
bool intake_check_files(size_t count, const Limits *limits, Problem *problem);

// A copy of a name in the form that UploadFile promises.
char *intake_clean_path(const char *name);

// Whether a path climbs out, or is what a file manager or version control leaves behind; if so,
// warns once.
bool intake_turns_away(Upload *upload, const char *path);
void intake_skip(Upload *upload, const char *path, const char *reason);

// Adds what `body` holds if it is an archive, or else the one file, expanded if it is compressed.
bool archive_unpack(Upload *upload, const char *name, Bytes body, const Limits *limits,
                    Problem *problem);

#endif
