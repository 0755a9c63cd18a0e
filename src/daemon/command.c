// The subcommands.
#include "daemon/command.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "art/tiled/tiled.h"
#include "core/memory.h"
#include "daemon/describe.h"
#include "daemon/library.h"
#include "daemon/output.h"
#include "daemon/report.h"
#include "daemon/shared_options.h"

typedef struct {
    const char **items;
    size_t count;
} Paths;

typedef struct {
    const char *output;
    const char *state_dir;
    Paths sources; // of the tileset
    TilesetOptions load;
    Bounds bounds;
    Arguments arguments;

    MemoryPool pool, cache_pool; // apart, or the work would be told to wait for its own tileset
    MemoryPool scratch;
    MemoryLease lease;
    TilesetRevision *stored; // one of these two holds the tileset
    Tileset *loaded;
    Reply reply;
    Outlet outlet;
    CommandOutput destination;
    bool has_warned;
} Command;

static bool add_source(const char *text, void *field, __attribute__((unused)) Problem *problem)
{
    Paths *sources = field;
    APPEND(sources->items, sources->count, text);
    return true;
}

static const Option common_options[] = {
    {"output", OPTION_TEXT, offsetof(Command, output), .value = "FILE",
     .help = "write the reply here instead of to standard output; also -o"},
    {.kind = OPTION_GROUP, .offset = offsetof(Command, bounds), .group = bound_options},
    OPTION_END,
};

static const Option source_options[] = {
    {"state-dir", OPTION_TEXT, offsetof(Command, state_dir), .value = "DIR",
     .help = "where named tilesets are stored (default ~/.local/state/autotiled)"},
    {.kind = OPTION_GROUP, .offset = offsetof(Command, load), .group = load_options},
    OPTION_END,
};

static const Option tileset_options[] = {
    {"tileset", OPTION_CUSTOM, offsetof(Command, sources), .value = "NAME|PATH",
     .parse = add_source,
     .help = "a stored tileset, or a folder, archive or file to load; repeat it for several "
             "sheets or bundles (default demo)"},
    {.kind = OPTION_GROUP, .group = source_options},
    OPTION_END,
};

static bool names_a_stored_tileset(const Paths *sources)
{
    if (sources->count != 1)
        return sources->count == 0;
    const char *source = sources->items[0];
    Problem ignored;
    return strcmp(source, DEMO_NAME) == 0 ||
           (store_check_name(source, &ignored) && access(source, F_OK) != 0);
}

static const Tileset *open_stored(Command *command, const char *name, Problem *problem)
{
    Option option;
    for (size_t i = 0; option_at(load_options, i, &option); i++) {
        if (*(const char **)((char *)&command->load + option.offset)) {
            problem_set(problem, PROBLEM_INVALID,
                        "option %s is for a tileset given as a path, and \"%s\" is not one",
                        option.name, name);
            return NULL;
        }
    }
    Store store;
    if (!store_init(&store, command->state_dir, 0, problem))
        return NULL;
    Library library;
    library_init(&library, &store, &command->cache_pool);
    command->stored = library_get(&library, name, &command->bounds.each, problem);
    if (!command->stored && problem->kind == PROBLEM_NOT_FOUND)
        problem_set(problem, PROBLEM_NOT_FOUND, "\"%s\" is neither a file nor a tileset in %s",
                    name, store.folder);
    library_free(&library);
    store_free(&store);
    return command->stored ? command->stored->tileset : NULL;
}

static bool add_paths(Upload *upload, const char *const *paths, size_t count, bool keeps_folders,
                      const Limits *limits, Problem *problem)
{
    for (size_t i = 0; i < count; i++)
        if (!upload_add_path(upload, paths[i], keeps_folders, limits, problem))
            return false;
    return true;
}

static const Tileset *open_tileset(Command *command, Problem *problem)
{
    const Paths *sources = &command->sources;
    if (names_a_stored_tileset(sources))
        return open_stored(command, sources->count ? sources->items[0] : DEMO_NAME, problem);
    Upload upload = {.charset = command->load.charset};
    bool ok = true;
    for (size_t i = 0; ok && i < sources->count; i++) {
        ok = upload_add_path(&upload, sources->items[i], false, &command->bounds.each, problem);
        if (ok)
            tiled_add_from_disk(&upload, sources->items[i], true, &command->bounds.each);
    }
    if (ok)
        command->loaded = tileset_load(&upload, &command->load, &command->bounds.each, problem);
    upload_free(&upload);
    return command->loaded;
}

static bool is_text(const char *media_type)
{
    return !media_type || strstr(media_type, "json") || strstr(media_type, "xml") ||
           strstr(media_type, "text/") || strstr(media_type, "/obj");
}

static void print_warnings(const json_t *warnings)
{
    for (size_t i = 0; i < json_array_size(warnings); i++)
        fprintf(stderr, "autotiled: warning: %s\n", json_string_value(json_array_get(warnings, i)));
}

static bool begin_reply(Command *command, Problem *problem)
{
    const Reply *reply = &command->reply;
    // A tileset loaded from a path has had no PUT to show its warnings. Selene's are left out,
    // since they are about tiles that the map may not use.
    if (command->loaded && tileset_pack_json(command->loaded))
        print_warnings(tileset_warnings(command->loaded));
    print_warnings(reply->warnings);
    command->has_warned = true;
    if (!command->output && !is_text(reply->media_type) && isatty(STDOUT_FILENO))
        return failure(problem, PROBLEM_INVALID,
                       "the reply is %s, which a terminal cannot show; give --output FILE",
                       reply->media_type);
    return output_open(&command->destination, command->output, problem);
}

static bool send_piece(void *context, Bytes piece, Problem *problem)
{
    Command *command = context;
    return (command->destination.is_open || begin_reply(command, problem)) &&
           output_write(&command->destination, piece, problem);
}

static int show_help(const Operation *about, const OptionTarget *targets)
{
    Buffer text = {0};
    buffer_printf(&text, "Usage: autotiled %s [OPTION...] %s\n%s\n", about->name, about->arguments,
                  about->summary);
    for (const OptionTarget *target = targets; target->table; target++) {
        if (target->table != no_options)
            buffer_append_text(&text, "\n");
        option_write_help(target->table, &text);
    }
    return print_help(&text);
}

typedef bool CommandBody(Command *command, const Operation *about, void *settings,
                         Problem *problem);

static bool run_bounded(Command *command, const Operation *about, void *settings, CommandBody *body,
                        Problem *problem)
{
    command->pool.capacity = command->bounds.memory;
    command->lease.pool = &command->pool;
    command->bounds.each.lease = &command->lease;
    output_prepare(&command->bounds.each);
    command->scratch.capacity = SIZE_MAX;
    command->outlet =
        (Outlet){&command->reply.body, send_piece, command, .scratch = &command->scratch};
    bool ok = body(command, about, settings, problem) && outlet_flush(&command->outlet, problem) &&
              output_finish(&command->destination, problem);
    output_close(&command->destination);
    return ok;
}

static int run_command(const Operation *about, const Option *source_table, CommandBody *body,
                       char *const *words)
{
    Command command = {.bounds = bounds_default()};
    void *settings = operation_new_settings(about);
    const OptionTarget targets[] = {
        {about->options, settings}, {source_table, &command}, {common_options, &command}, {0}};
    Problem problem = {0};
    int status = EXIT_SUCCESS;
    if (!arguments_parse(words, targets, &command.arguments, &problem)) {
        status = report_misuse(about->name, &problem);
    } else if (command.arguments.wants_help) {
        status = show_help(about, targets);
    } else if (command.arguments.operand_count == 0) {
        problem_set(&problem, PROBLEM_MALFORMED, "%s needs %s", about->name, about->arguments);
        status = report_misuse(about->name, &problem);
    } else if (!run_bounded(&command, about, settings, body, &problem)) {
        // A terrain may be lacking because its sheet was left out.
        if (!command.has_warned && command.loaded && tileset_tags(command.loaded))
            print_warnings(tileset_warnings(command.loaded));
        status = report_failure(&problem);
    }
    reply_free(&command.reply);
    library_release(command.stored);
    if (command.loaded)
        tileset_free(command.loaded);
    arguments_free(&command.arguments);
    free(command.sources.items);
    free(settings);
    return status;
}

static bool read_operands(const Command *command, const Operation *operation, Upload *upload,
                          Problem *problem)
{
    const Arguments *arguments = &command->arguments;
    if (!add_paths(upload, arguments->operands, arguments->operand_count,
                   arguments->operand_count > 1, &command->bounds.each, problem))
        return false;
    tiled_add_from_disk(upload, arguments->operands[0], operation == &tag_operation,
                        &command->bounds.each);
    return true;
}

static bool run_operation(Command *command, const Operation *operation, void *settings,
                          Problem *problem)
{
    Upload upload = {0};
    CommandPaths paths = {command->arguments.operands, command->arguments.operand_count,
                          command->output};
    if (operation->uses_tileset)
        paths = (CommandPaths){command->sources.items, command->sources.count, command->output};
    Request request = {.upload = &upload,
                       .settings = settings,
                       .limits = &command->bounds.each,
                       .paths = &paths,
                       .outlet = &command->outlet};
    bool done = read_operands(command, operation, &upload, problem) &&
                (!operation->uses_tileset || (request.tileset = open_tileset(command, problem))) &&
                operation->run(&request, &command->reply, problem);
    upload_free(&upload);
    return done;
}

int command_run_operation(const Operation *operation, char *const *words)
{
    return run_command(operation, operation->uses_tileset ? tileset_options : no_options,
                       run_operation, words);
}

// "art/forest.zip" and "art/forest/" are both called "forest".
static char *name_after(const char *source)
{
    char *path = realpath(source, NULL);
    const char *base = upload_base_name(path ? path : source);
    char *name = xstrndup(base, path ? strcspn(base, ".") : strlen(base));
    free(path);
    return name;
}

static bool run_describe(Command *command, __attribute__((unused)) const Operation *about,
                         void *settings, Problem *problem)
{
    DescribeSettings *describe = settings;
    for (size_t i = 0; i < command->arguments.operand_count; i++)
        add_source(command->arguments.operands[i], &command->sources, problem);
    bool is_stored = names_a_stored_tileset(&command->sources);
    if (!is_stored)
        command->load.shape = describe->shape;
    const Tileset *tileset = open_tileset(command, problem);
    const char *first = command->arguments.operands[0];
    char *name = is_stored ? xstrdup(first) : name_after(first);
    bool done = tileset && describe_tileset(tileset, name, describe, &command->bounds.each,
                                            &command->reply, problem);
    free(name);
    return done;
}

int command_describe(char *const *words)
{
    static const Operation about = {
        .name = "describe",
        .summary = "Describes or exports a tileset.",
        .arguments = DESCRIBE_ARGUMENTS,
        .options = describe_options,
        .settings_size = sizeof(DescribeSettings),
    };
    return run_command(&about, source_options, run_describe, words);
}
