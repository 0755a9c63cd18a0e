// The subcommands.
#include "daemon/command.h"

#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "art/tiled/tiled.h"
#include "core/memory.h"
#include "core/text.h"
#include "daemon/describe.h"
#include "daemon/output.h"
#include "daemon/report.h"
#include "daemon/shared_options.h"
#include "daemon/tileset_source.h"

typedef struct {
    const char *output;
    TilesetSource source;
    Bounds bounds;
    Arguments arguments;

    MemoryPool pool, scratch;
    MemoryLease lease;
    Reply reply;
    Outlet outlet;
    CommandOutput destination;
    bool has_warned;
} Command;

static const Option common_options[] = {
    {"output", OPTION_TEXT, offsetof(Command, output), .value = "FILE",
     .help = "write the reply here instead of to standard output; also -o"},
    {.kind = OPTION_GROUP, .offset = offsetof(Command, bounds), .group = bound_options},
    OPTION_END,
};

static bool add_paths(Upload *upload, const char *const *paths, size_t count, bool keeps_folders,
                      const Limits *limits, Problem *problem)
{
    for (size_t i = 0; i < count; i++)
        if (!upload_add_path(upload, paths[i], keeps_folders, limits, problem))
            return false;
    return true;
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
    const Tileset *loaded = command->source.loaded;
    if (loaded && tileset_pack_json(loaded))
        print_warnings(tileset_warnings(loaded));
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

// A map may be replaced by what is made from it, but art cannot be made again.
static bool check_output_is_no_art(const Command *command, const Operation *about, Problem *problem)
{
    const char *const *art = command->arguments.operands;
    size_t count = command->arguments.operand_count;
    if (about->uses_tileset) {
        art = command->source.paths;
        count = command->source.path_count;
    }
    struct stat output, input;
    if (!command->output || stat(command->output, &output) != 0 || !S_ISREG(output.st_mode))
        return true;
    for (size_t i = 0; i < count; i++)
        if (stat(art[i], &input) == 0 && input.st_dev == output.st_dev &&
            input.st_ino == output.st_ino)
            return failure(problem, PROBLEM_INVALID,
                           "option output: it would replace %s, which is being read", art[i]);
    return true;
}

static bool run_bounded(Command *command, const Operation *about, void *settings, CommandBody *body,
                        Problem *problem)
{
    if (!check_output_is_no_art(command, about, problem))
        return false;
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

static int explain_failure(const Command *command, Problem *problem)
{
    const TilesetSource *source = &command->source;
    // A terrain may be lacking because its sheet was left out.
    if (!command->has_warned && source->loaded && tileset_tags(source->loaded))
        print_warnings(tileset_warnings(source->loaded));
    if (source->stored && source->path_count == 0 && strstr(problem->detail, "the tileset"))
        problem_set(problem, problem->kind,
                    "%s. That tileset is the built-in demo; for another, give --tileset",
                    problem->detail);
    return report_failure(problem);
}

static int run_command(const Operation *about, const Option *source_table, CommandBody *body,
                       char *const *words)
{
    Command command = {.bounds = bounds_default()};
    void *settings = operation_new_settings(about);
    const OptionTarget targets[] = {{about->options, settings},
                                    {source_table, &command.source},
                                    {common_options, &command},
                                    {0}};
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
        status = explain_failure(&command, &problem);
    }
    reply_free(&command.reply);
    tileset_source_free(&command.source);
    arguments_free(&command.arguments);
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

// -o terrain.tsx needs no --format. An ending that is no format of the operation's changes nothing.
static void take_format_from_output(const Command *command, const Operation *operation,
                                    void *settings)
{
    const char *dot = command->output ? strrchr(command->output, '.') : NULL;
    if (!dot || names_find(&command->arguments.given, "format") >= 0)
        return;
    const char *format = text_same_name(dot, ".tres") ? "godot" : dot + 1;
    const OptionTarget targets[] = {{operation->options, settings}, {0}};
    Problem ignored;
    options_set(targets, "format", format, &ignored);
}

static bool run_operation(Command *command, const Operation *operation, void *settings,
                          Problem *problem)
{
    Upload upload = {0};
    CommandPaths paths = {command->arguments.operands, command->arguments.operand_count,
                          command->output};
    if (operation->uses_tileset)
        paths = (CommandPaths){command->source.paths, command->source.path_count, command->output};
    Request request = {.upload = &upload,
                       .settings = settings,
                       .limits = &command->bounds.each,
                       .paths = &paths,
                       .outlet = &command->outlet};
    take_format_from_output(command, operation, settings);
    bool done = read_operands(command, operation, &upload, problem);
    if (done && operation->uses_tileset) {
        request.tileset = tileset_source_open(&command->source, request.limits, problem);
        done = request.tileset != NULL;
    }
    done = done && operation->run(&request, &command->reply, problem);
    upload_free(&upload);
    return done;
}

int command_run_operation(const Operation *operation, char *const *words)
{
    return run_command(operation, operation->uses_tileset ? source_choice_options : no_options,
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
        tileset_source_add(&command->source, command->arguments.operands[i]);
    bool is_stored = tileset_source_is_stored(&command->source);
    if (!is_stored)
        command->source.load.shape = describe->shape;
    const Tileset *tileset = tileset_source_open(&command->source, &command->bounds.each, problem);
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
