// A multipart/form-data body, read in place. The HTTP library's reader would copy every part,
// and needs a Content-Type, which a body saved to a file has lost.
#ifndef DAEMON_HTTP_MULTIPART_H
#define DAEMON_HTTP_MULTIPART_H

#include "art/tileset/upload.h"

bool multipart_recognise(Bytes body);

// Adds each part of a body that was recognised; the upload borrows from it.
bool multipart_read(Bytes body, bool field_is_folder, const Limits *limits, Upload *upload,
                    Problem *problem);

#endif
