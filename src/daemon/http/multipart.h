// A multipart/form-data body, read in place. The HTTP library's reader would copy every part,
// and needs a Content-Type, which a body saved to a file has lost.
#ifndef DAEMON_HTTP_MULTIPART_H
#define DAEMON_HTTP_MULTIPART_H

#include "art/upload/upload.h"
#include "core/option.h"

bool multipart_recognise(Bytes body);

typedef struct {
    bool field_is_folder;        // see upload_add_part
    const OptionTarget *options; // a plain field named like one of these is a mistake
    const Limits *limits;
    Upload *upload;
} Form;

// Adds each part of a body that was recognised; the upload borrows from it.
bool multipart_read(Bytes body, const Form *form, Problem *problem);

#endif
