// An operation goes from an upload and options to bytes or a problem. HTTP and the command line
// both run it through its descriptor, on any thread, so it keeps no state and does no I/O.
#ifndef DAEMON_OPERATION_H
#define DAEMON_OPERATION_H

#include "core/buffer.h"
#include "core/limits.h"
#include "daemon/option.h"

struct Upload;  // art/tileset/upload.h
struct Tileset; // art/tileset/tileset.h

#define MEDIA_JSON "application/json"
#define MEDIA_PNG "image/png"

typedef struct {
    const struct Upload *upload;   // the body, or the files named on the command line
    const void *settings;          // the operation's own struct, filled in from its option table
    const struct Tileset *tileset; // what `tileset=` chose, if the operation uses one
    const Limits *limits;
} Request;

// Starts as {0}, and the caller frees it whether or not the operation succeeds. The body goes to
// the socket as it is, without a copy.
typedef struct {
    Buffer body;
    const char *media_type; // static; NULL means MEDIA_JSON
    json_t *warnings;       // optional, for a body with no room for them: a header, or stderr
} Reply;

typedef struct {
    const char *name;      // the subcommand, and the endpoint POST /v1/NAME
    const char *summary;   // one sentence
    const char *arguments; // as the usage line shows them: "MAP|-"
    const Option *options;
    size_t settings_size;
    const void *defaults; // the settings before any option; NULL means zeros
    bool uses_tileset;    // adds the option `tileset`
    bool (*run)(const Request *request, Reply *reply, Problem *problem);
} Operation;

// Each is defined in op_NAME.c, and listed in operation.c.
extern const Operation scan_operation, resolve_operation, render_operation, mesh_operation;

// Ends with NULL.
extern const Operation *const operations[];

#endif
