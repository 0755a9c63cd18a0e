// A compressed body, expanded a block at a time. Private to this folder.
#ifndef ART_UPLOAD_EXPANSION_H
#define ART_UPLOAD_EXPANSION_H

#include "art/upload/libarchive.h"
#include "core/buffer.h"

typedef struct Expansion Expansion;

// NULL if the body is not compressed. It borrows the body.
Expansion *expansion_new(Bytes body);
void expansion_free(Expansion *expansion);

// An archive_read_callback, whose context is the expansion.
la_ssize_t expansion_give_block(struct archive *reader, void *context, const void **block);

// A checksum comes last, after where a tar's reader stops. This reads on to it.
bool expansion_finish(Expansion *expansion);

// What is wrong with the compression, or NULL.
const char *expansion_fault(const Expansion *expansion);

#endif
