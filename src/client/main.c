// hexworld: picks the mode, and reports how it went.
#include <locale.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#include "client/editor/editor.h"
#include "client/report.h"
#include "client/session/session.h"
#include "client/setup/start.h"
#include "core/arguments.h"
#include "core/file.h"

static bool load_config(const CommandLine *options, PlayerConfig *config, Problem *problem)
{
    if (!config_load(config, options->config, problem))
        return false;
    if (options->has_colours)
        config->colours = options->colours;
    Buffer clashes = {0};
    config_describe_clashes(config, &clashes);
    fputs(buffer_text(&clashes), stderr);
    buffer_free(&clashes);
    return true;
}

static bool run_with_content(const CommandLine *options, Buffer *out, Problem *problem)
{
    Content *content = start_content(options, problem);
    if (!content)
        return false;
    bool ok;
    if (options->mode == RUN_EXPORT_MAP)
        ok = report_map(options, out, problem);
    else if (options->mode == RUN_AUTOPLAY)
        ok = report_autoplay(options, content, out, problem);
    else
        ok = report_status(options, content, out, problem);
    content_free(content);
    return ok;
}

static bool run(const CommandLine *options, Buffer *out, Problem *problem)
{
    PlayerConfig config;
    switch (options->mode) {
    case RUN_HELP:
        options_help(out);
        return true;
    case RUN_VERSION:
        buffer_append_text(out, "hexworld " PACKAGE_VERSION "\n");
        return true;
    case RUN_SCORES:
        return report_scores(options, out, problem);
    case RUN_PLAY:
    case RUN_PUBLIC:
        return load_config(options, &config, problem) && session_run(options, &config, problem);
    case RUN_EDIT:
        return load_config(options, &config, problem) && editor_run(options, &config, problem);
    case RUN_PRINT_CONFIG:
        if (!load_config(options, &config, problem))
            return false;
        config_write(&config, out);
        return true;
    default:
        return run_with_content(options, out, problem);
    }
}

int main(int argc, char **argv)
{
    // For the kinds of characters: the user's own locale may not be installed here.
    if (!setlocale(LC_CTYPE, "C.UTF-8"))
        setlocale(LC_CTYPE, "");
    CommandLine options;
    Problem problem = {0};
    if (!options_parse(argv + (argc > 0), &options, &problem)) {
        fprintf(stderr, "hexworld: %s\nTry hexworld --help.\n", problem.detail);
        return EXIT_USAGE;
    }
    Buffer out = {0};
    bool ok = run(&options, &out, &problem) && (file_write_all(STDOUT_FILENO, buffer_bytes(&out)) ||
                                                failure_errno(&problem, "standard output"));
    buffer_free(&out);
    if (!ok)
        fprintf(stderr, "hexworld: %s\n", problem.detail);
    return ok ? EXIT_SUCCESS : EXIT_FAILURE;
}
