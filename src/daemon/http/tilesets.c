// The endpoints under /v1/tilesets.
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "core/json.h"
#include "core/memory.h"
#include "daemon/describe.h"
#include "daemon/http/conditions.h"
#include "daemon/http/handlers.h"
#include "daemon/http/merge_patch.h"

const Option tile_options[] = {
    {"name", OPTION_TEXT, offsetof(TileSettings, tile), .value = "TILE", .is_required = true,
     .help = "the tile, as the description or a resolved map names it"},
    {"shape", OPTION_TEXT, offsetof(TileSettings, shape), .value = "hex-flat|hex-pointy|square",
     .help = "which shape, where a tileset covers several"},
    OPTION_END,
};

bool handle_list_tilesets(Exchange *exchange, Problem *problem)
{
    const Store *store = exchange->service->library.store;
    StoreListing listing;
    if (!store_list(store, &listing, problem))
        return false;
    json_t *tilesets = json_pack("[{ss sb}]", "name", DEMO_NAME, "built_in", true);
    for (size_t i = 0; i < listing.count; i++) {
        const StoreItem *item = &listing.items[i];
        char modified[32];
        struct tm parts;
        strftime(modified, sizeof modified, "%FT%TZ", gmtime_r(&item->modified, &parts));
        json_array_append_new(tilesets,
                              json_pack("{ss sb sI ss}", "name", item->name, "built_in", false,
                                        "bytes", (json_int_t)item->bytes, "modified", modified));
    }
    free(listing.items);
    response_set_json(&exchange->response, json_pack("{so sI sI}", "tilesets", tilesets, "bytes",
                                                     (json_int_t)listing.total_bytes, "quota",
                                                     (json_int_t)store->quota));
    return true;
}

typedef bool TilesetReader(Exchange *exchange, const Tileset *tileset, Problem *problem);

static bool read_tileset(Exchange *exchange, TilesetReader *reader, Problem *problem)
{
    Response *response = &exchange->response;
    const TilesetRevision *revision = exchange_take_tileset(exchange, exchange->name, problem);
    bool done = revision && conditions_check_if_match(exchange, &revision->etag, problem);
    if (done && conditions_client_has(exchange, &revision->etag))
        response->status = MHD_HTTP_NOT_MODIFIED;
    else if (done)
        done = reader(exchange, revision->tileset, problem);
    if (done) {
        response_add_header(response, MHD_HTTP_HEADER_ETAG, revision->etag.text);
        response_add_header(response, MHD_HTTP_HEADER_CACHE_CONTROL, "no-cache");
    }
    return done;
}

static bool read_description(Exchange *exchange, const Tileset *tileset, Problem *problem)
{
    return describe_tileset(tileset, exchange->name, exchange->settings, &exchange->limits,
                            &exchange->response.reply, problem);
}

bool handle_get_tileset(Exchange *exchange, Problem *problem)
{
    return read_tileset(exchange, read_description, problem);
}

static bool read_pack_json(Exchange *exchange, const Tileset *tileset, Problem *problem)
{
    const json_t *pack = tileset_pack_json(tileset);
    if (!pack)
        return failure(problem, PROBLEM_NOT_FOUND,
                       "the tileset \"%s\" is not a scanned pack, so it has no pack.json",
                       exchange->name);
    char *text = json_dumps(pack, JSON_INDENT(2));
    buffer_printf(&exchange->response.reply.body, "%s\n", text);
    free(text);
    return true;
}

bool handle_get_pack_json(Exchange *exchange, Problem *problem)
{
    return read_tileset(exchange, read_pack_json, problem);
}

static bool read_tile(Exchange *exchange, const Tileset *tileset, Problem *problem)
{
    const TileSettings *settings = exchange->settings;
    if (!settings->tile)
        return failure(problem, PROBLEM_MALFORMED, "the option name is needed");
    const Atlas *atlas = tileset_atlas_named(tileset, settings->shape, problem);
    if (!atlas)
        return false;
    Sprite sprite;
    if (!atlas_sprite_named(atlas, settings->tile, &exchange->limits, &sprite, problem))
        return failure_within(problem, "the tileset \"%s\"", exchange->name);
    exchange->response.reply.media_type = MEDIA_PNG;
    image_write_png(&sprite.image, &exchange->response.reply.body);
    image_free(&sprite.image);
    exchange->response.reply.is_placed = true;
    exchange->response.reply.offset = (Spot){sprite.x, sprite.y};
    return true;
}

bool handle_get_tile(Exchange *exchange, Problem *problem)
{
    return read_tileset(exchange, read_tile, problem);
}

// From the file alone, so that a tileset which no longer loads can be replaced or removed.
static bool check_conditions(Exchange *exchange, bool *exists, Problem *problem)
{
    int file = store_open(exchange->service->library.store, exchange->name, problem);
    *exists = file >= 0;
    if (!*exists)
        return problem->kind == PROBLEM_NOT_FOUND &&
               conditions_check_if_match(exchange, NULL, problem);
    bool is_conditional = exchange_header(exchange, MHD_HTTP_HEADER_IF_MATCH) ||
                          exchange_header(exchange, MHD_HTTP_HEADER_IF_NONE_MATCH);
    Buffer archive = {0};
    bool was_read = !is_conditional || store_read(file, &exchange->limits, &archive, problem);
    ETag etag = etag_of(buffer_bytes(&archive));
    limits_release(&exchange->limits, archive.size);
    buffer_free(&archive);
    close(file);
    return was_read && conditions_check_if_match(exchange, &etag, problem) &&
           (!conditions_client_has(exchange, &etag) ||
            exchange_refuse(exchange, MHD_HTTP_PRECONDITION_FAILED, problem,
                            "If-None-Match: the tileset \"%s\" exists", exchange->name));
}

typedef bool TilesetChange(Exchange *exchange, bool exists, Problem *problem);

// The lock spans the conditions, the old version that the new one draws on, and the write.
// Returns its descriptor, or -1.
static int lock_for_change(Exchange *exchange, Problem *problem)
{
    bool may_change =
        store_check_name(exchange->name, problem) &&
        (strcmp(exchange->name, DEMO_NAME) != 0 ||
         exchange_refuse(exchange, MHD_HTTP_CONFLICT, problem,
                         "the tileset \"" DEMO_NAME "\" is built in, and cannot change"));
    return may_change ? store_lock(exchange->service->library.store, problem) : -1;
}

static bool change_tileset(Exchange *exchange, TilesetChange *change, Problem *problem)
{
    int lock = lock_for_change(exchange, problem);
    if (lock < 0)
        return false;
    bool exists = false;
    bool done = check_conditions(exchange, &exists, problem) && change(exchange, exists, problem);
    close(lock);
    return done;
}

// Takes over `tileset`, which is NULL if making it failed. The reply is made first, so that nothing
// can fail once the store has changed.
static bool store_and_describe(Exchange *exchange, Tileset *tileset, Problem *problem)
{
    if (!tileset)
        return false;
    if (!describe_tileset(tileset, exchange->name, &(DescribeSettings){0}, &exchange->limits,
                          &exchange->response.reply, problem)) {
        tileset_free(tileset);
        return false;
    }
    TilesetRevision *revision = library_put(&exchange->service->library, exchange->name, tileset,
                                            &exchange->limits, problem);
    if (!revision)
        return false;
    response_add_header(&exchange->response, MHD_HTTP_HEADER_ETAG, revision->etag.text);
    library_release(revision);
    return true;
}

static bool replace_tileset(Exchange *exchange, bool exists, Problem *problem)
{
    const TilesetRevision *old =
        exists ? exchange_take_tileset(exchange, exchange->name, problem) : NULL;
    bool was_damaged = exists && !old;
    if (was_damaged && problem->kind != PROBLEM_SYSTEM)
        return false;
    TilesetOptions *options = exchange->settings;
    options->previous = old ? old->tileset : NULL;
    Upload upload = {.charset = options->charset};
    Tileset *tileset = exchange_read_upload(exchange, true, &upload, problem)
                           ? tileset_load(&upload, options, &exchange->limits, problem)
                           : NULL;
    upload_free(&upload);
    exchange_put_down_tileset(exchange);
    if (!store_and_describe(exchange, tileset, problem))
        return false;
    if (was_damaged)
        warnings_add(exchange->response.reply.warnings,
                     "the version before this did not open, so its corrections are gone");
    if (!exists) {
        char *location = xasprintf("/v1/tilesets/%s", exchange->name);
        response_add_header(&exchange->response, MHD_HTTP_HEADER_LOCATION, location);
        exchange->response.status = MHD_HTTP_CREATED;
        free(location);
    }
    return true;
}

bool handle_put_tileset(Exchange *exchange, Problem *problem)
{
    return change_tileset(exchange, replace_tileset, problem);
}

// Takes the stored version, and reads the one file of the body.
static bool begin_amendment(Exchange *exchange, Upload *upload, Problem *problem)
{
    return exchange_take_tileset(exchange, exchange->name, problem) &&
           exchange_read_upload(exchange, false, upload, problem) &&
           (upload->count == 1 ||
            failure(problem, PROBLEM_INVALID, "expected one file, not %zu", upload->count));
}

static bool finish_amendment(Exchange *exchange, Bytes pack_json, Problem *problem)
{
    Tileset *tileset =
        tileset_amend(exchange->revision->tileset, pack_json, &exchange->limits, problem);
    exchange_put_down_tileset(exchange);
    return store_and_describe(exchange, tileset, problem);
}

static bool amend_tileset(Exchange *exchange, __attribute__((unused)) bool exists, Problem *problem)
{
    Upload upload = {0};
    bool done = begin_amendment(exchange, &upload, problem) &&
                finish_amendment(exchange, upload.files[0].bytes, problem);
    upload_free(&upload);
    return done;
}

// The stored pack.json with the body merged in, or NULL.
static json_t *patched_pack_json(Exchange *exchange, Problem *problem)
{
    Upload upload = {0};
    json_t *patch = begin_amendment(exchange, &upload, problem)
                        ? json_parse(upload.files[0].bytes, &exchange->limits, problem)
                        : NULL;
    upload_free(&upload);
    json_t *pack = NULL;
    if (json_is_object(patch)) {
        pack = json_deep_copy(tileset_pack_json(exchange->revision->tileset)) ?: json_object();
        merge_patch_apply(pack, patch);
    } else if (patch) {
        problem_set(problem, PROBLEM_INVALID, "a patch of pack.json is an object");
    }
    json_decref(patch);
    return pack;
}

// One that changes nothing succeeds whatever its conditions, so that it can be sent again.
static bool patch_tileset(Exchange *exchange, Problem *problem)
{
    json_t *pack = patched_pack_json(exchange, problem);
    if (!pack)
        return false;
    const TilesetRevision *old = exchange->revision;
    Buffer text = {0};
    bool done;
    if (json_equal(pack, tileset_pack_json(old->tileset))) {
        response_add_header(&exchange->response, MHD_HTTP_HEADER_ETAG, old->etag.text);
        done = describe_tileset(old->tileset, exchange->name, &(DescribeSettings){0},
                                &exchange->limits, &exchange->response.reply, problem);
    } else {
        json_append(&text, pack);
        done = conditions_check_if_match(exchange, &old->etag, problem) &&
               finish_amendment(exchange, buffer_bytes(&text), problem);
    }
    buffer_free(&text);
    json_decref(pack);
    return done;
}

bool handle_patch_pack_json(Exchange *exchange, Problem *problem)
{
    int lock = lock_for_change(exchange, problem);
    if (lock < 0)
        return false;
    bool done = patch_tileset(exchange, problem);
    close(lock);
    return done;
}

bool handle_put_pack_json(Exchange *exchange, Problem *problem)
{
    return change_tileset(exchange, amend_tileset, problem);
}

static bool remove_tileset(Exchange *exchange, __attribute__((unused)) bool exists,
                           Problem *problem)
{
    if (!library_remove(&exchange->service->library, exchange->name, problem))
        return false;
    exchange->response.status = MHD_HTTP_NO_CONTENT;
    return true;
}

bool handle_delete_tileset(Exchange *exchange, Problem *problem)
{
    return change_tileset(exchange, remove_tileset, problem);
}
