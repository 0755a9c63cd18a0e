// A checksum for a tar, which has none over its files' contents. It is one more block after the
// end marker, where tar programs do not look.
#include <stdio.h>
#include <string.h>
#include <zlib.h>

#include "art/upload/intake.h"

#define SEAL_START "autotiled seal 1 crc32 "

static void make_seal(Bytes tar, char seal[TAR_BLOCK])
{
    memset(seal, 0, TAR_BLOCK);
    snprintf(seal, TAR_BLOCK, SEAL_START "%08lx\n", crc32_z(0, tar.data, tar.size));
}

void seal_append(Buffer *tar)
{
    char seal[TAR_BLOCK];
    make_seal(buffer_bytes(tar), seal);
    buffer_append(tar, seal, sizeof seal);
}

bool seal_remove(Bytes *body, Problem *problem)
{
    if (body->size < TAR_BLOCK)
        return true;
    Bytes tar = {body->data, body->size - TAR_BLOCK};
    Bytes last = {tar.data + tar.size, TAR_BLOCK};
    if (!bytes_start_with(last, SEAL_START))
        return true;
    char seal[TAR_BLOCK];
    make_seal(tar, seal);
    *body = tar;
    return memcmp(seal, last.data, TAR_BLOCK) == 0 ||
           failure(problem, PROBLEM_MALFORMED, "the archive is damaged (its checksum is wrong)");
}
