// An operation goes from an upload and options to bytes or a problem. HTTP and the command line
// both run it through its descriptor, on any thread, so it keeps no state and does no I/O.
#ifndef DAEMON_OPERATION_H
#define DAEMON_OPERATION_H

#include "art/tileset/tileset.h"
#include "core/option.h"
#include "core/outlet.h"
#include "daemon/references.h"

#define MEDIA_JSON "application/json"
#define MEDIA_PNG "image/png"
#define MEDIA_ZIP "application/zip"

typedef struct {
    const Upload *upload;   // the body, or the files named on the command line
    const void *settings;   // the operation's own struct, filled in from its option table
    const Tileset *tileset; // what `tileset=` chose, if the operation uses one
    const Limits *limits;
    const CommandPaths *paths; // of the tileset, or else of the upload; NULL over HTTP
    Outlet *outlet; // to the reply's body, if that may be long; fill in the rest of it first
} Request;

// Starts as {0}, and the caller frees it whether or not the operation succeeds. The body goes to
// the socket as it is, without a copy.
typedef struct {
    Buffer body;
    const char *media_type; // static; NULL means MEDIA_JSON
    json_t *warnings;       // optional, for a body with no room for them: a header, or stderr
    bool is_placed;         // a picture of a tile or a map
    Spot offset;            // its top left, from that of its first cell's box
} Reply;

typedef struct {
    const char *name;      // the subcommand, and the endpoint POST /v1/NAME
    const char *summary;   // one sentence
    const char *arguments; // as the usage line shows them: "MAP|-"
    const Option *options;
    size_t settings_size;
    const void *defaults; // the settings before any option; NULL means zeros
    bool uses_tileset;    // adds the option `tileset`
    bool is_quick;        // a small upload takes microseconds, so it need not yield to others
    bool (*run)(const Request *request, Reply *reply, Problem *problem);
} Operation;

// What `uses_tileset` adds.
typedef struct {
    const char *name;
} TilesetChoice;

extern const Option tileset_choice_options[];

// The settings before any option; the caller frees them.
void *operation_new_settings(const Operation *operation);
const Operation *operation_find(const char *name);
void reply_free(Reply *reply);

// Each is defined in op_NAME.c, and listed in operation.c.
extern const Operation scan_operation, tag_operation, resolve_operation, render_operation,
    mesh_operation, map_operation;

// Ends with NULL.
extern const Operation *const operations[];

#endif
