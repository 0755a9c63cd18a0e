// The command line.
#include "client/setup/options.h"

#include <string.h>

#include "client/setup/config.h"
#include "client/store/home.h"
#include "core/arguments.h"
#include "core/memory.h"
#include "core/text.h"
#include "game/rules/game.h"

// What the options fill in. The flags are then settled into the command line.
typedef struct {
    CommandLine line;
    bool ascii, daily;
    bool runs[RUN_VERSION + 1];
} GivenOptions;

bool options_check_seed(const char *seed, Problem *problem)
{
    if (!*seed || strlen(seed) >= SEED_SIZE)
        return failure(problem, PROBLEM_INVALID, "a seed has 1 to %d bytes", SEED_SIZE - 1);
    char printable[SEED_SIZE];
    memcpy(printable, seed, strlen(seed) + 1);
    text_make_printable(printable);
    return strcmp(printable, seed) == 0 ||
           failure(problem, PROBLEM_INVALID, "a seed is UTF-8 text without control characters");
}

static bool parse_seed(const char *text, void *field, Problem *problem)
{
    *(const char **)field = text;
    return options_check_seed(text, problem);
}

static bool parse_player(const char *text, void *field, Problem *problem)
{
    *(const char **)field = text;
    return home_check_name(text, problem);
}

static bool parse_colours(const char *text, void *field, Problem *problem)
{
    return config_parse_colours(text, field, problem);
}

#define AT(member) offsetof(GivenOptions, member)

static const Option table[] = {
    {"seed", OPTION_CUSTOM, AT(line.seed), "play the world of this name", "NAME",
     .parse = parse_seed},
    {"daily", OPTION_FLAG, AT(daily), .help = "play today's world, which everyone shares"},
    {"watch", OPTION_CUSTOM, AT(line.watch), "watch that player's game, live", "PLAYER",
     .parse = parse_player},
    {"map", OPTION_TEXT, AT(line.map), "play a map document instead of a generated world",
     .value = "FILE"},
    {"mode", OPTION_WORD, AT(line.difficulty), "gentle, standard (the default) or harsh", "MODE",
     OPTION_WORDS(difficulty_names)},
    {"free", OPTION_FLAG, AT(line.free_mode),
     .help = "nothing costs anything, and there is no score"},
    {"ascii", OPTION_FLAG, AT(ascii), .help = "monochrome ASCII; the same as --colors none"},
    {"colors", OPTION_CUSTOM, AT(line.colours), "auto, direct, 256, 16, 8 or none", "MODE",
     .may_be_empty = true, .parse = parse_colours},
    {"player", OPTION_CUSTOM, AT(line.player), "whose save to use, and the name in the scores",
     "NAME", .may_be_empty = true, .parse = parse_player},
    {"data", OPTION_TEXT, AT(line.data), "files here replace the built-in data of that name",
     .value = "DIR"},
    {"config", OPTION_TEXT, AT(line.config), "read settings and keys from this file",
     .value = "FILE"},
    {"edit", OPTION_TEXT, AT(line.edit), "edit a map; a new one is blank, or --seed's world",
     .value = "FILE"},
    {"export-map", OPTION_FLAG, AT(runs[RUN_EXPORT_MAP]),
     .help = "print --seed's world as a map document"},
    {"autoplay", OPTION_FLAG, AT(runs[RUN_AUTOPLAY]),
     .help = "let the bot play, and print how it went"},
    {"strategy", OPTION_WORD, AT(line.strategy),
     "the bot lives as hunter, fisher, farmer or trader", "WAY", OPTION_WORDS(living_names)},
    {"status", OPTION_FLAG, AT(runs[RUN_STATUS]),
     .help = "print the saved game's seed, turn and position"},
    {"scores", OPTION_FLAG, AT(runs[RUN_SCORES]), .help = "print the score table"},
    {"print-config", OPTION_FLAG, AT(runs[RUN_PRINT_CONFIG]),
     .help = "print the settings and keys as a config file"},
    {"public", OPTION_FLAG, AT(runs[RUN_PUBLIC]),
     .help = "serve an SSH visitor, whose key picks the save"},
    {"help", OPTION_FLAG, AT(runs[RUN_HELP]), .help = "print this"},
    {"version", OPTION_FLAG, AT(runs[RUN_VERSION]), .help = "print the version"},
    OPTION_END,
};

static bool choose_run(GivenOptions *given, Problem *problem)
{
    static const char *const flags[RUN_HELP] = {[RUN_PUBLIC] = "public",
                                                [RUN_EDIT] = "edit",
                                                [RUN_EXPORT_MAP] = "export-map",
                                                [RUN_AUTOPLAY] = "autoplay",
                                                [RUN_STATUS] = "status",
                                                [RUN_SCORES] = "scores",
                                                [RUN_PRINT_CONFIG] = "print-config"};
    RunMode *chosen = &given->line.mode;
    given->runs[RUN_EDIT] = given->line.edit != NULL;
    for (RunMode mode = RUN_PUBLIC; mode <= RUN_VERSION; mode++) {
        if (given->runs[mode] && *chosen != RUN_PLAY && mode < RUN_HELP)
            return failure(problem, PROBLEM_INVALID, "--%s cannot go with --%s", flags[*chosen],
                           flags[mode]);
        if (given->runs[mode])
            *chosen = mode;
    }
    return true;
}

static bool check_together(const CommandLine *options, Problem *problem)
{
    bool is_daily = options->daily.text[0] != '\0';
    bool shapes_game = options->seed || options->map || options->free_mode ||
                       options->difficulty != DIFFICULTY_STANDARD;
    if (is_daily && shapes_game)
        return failure(problem, PROBLEM_INVALID,
                       "--daily is the same for everyone, so it cannot go with --seed, --map, "
                       "--mode or --free");
    if (options->watch && (is_daily || shapes_game || options->mode > RUN_PUBLIC) &&
        options->mode < RUN_HELP)
        return failure(problem, PROBLEM_INVALID,
                       "--watch cannot go with an option that starts a game or prints");
    if (options->mode == RUN_EXPORT_MAP && !options->seed && !options->map && !is_daily)
        return failure(problem, PROBLEM_INVALID, "--export-map needs --seed, --daily or --map");
    if (options->strategy && options->mode != RUN_AUTOPLAY)
        return failure(problem, PROBLEM_INVALID, "--strategy needs --autoplay");
    if (options->mode == RUN_EDIT && options->map)
        return failure(problem, PROBLEM_INVALID, "--map cannot go with --edit");
    if (options->mode == RUN_PUBLIC &&
        (options->player || options->seed || options->map || options->free_mode))
        return failure(problem, PROBLEM_INVALID,
                       "--public cannot go with --player, --seed, --map or --free");
    return true;
}

bool options_parse(char *const *words, CommandLine *options, Problem *problem)
{
    GivenOptions given = {.line.difficulty = DIFFICULTY_STANDARD};
    Arguments arguments = {0};
    bool ok = arguments_parse(words, (OptionTarget[]){{table, &given}, {0}}, &arguments, problem);
    if (ok && arguments.operand_count > 0)
        ok = failure(problem, PROBLEM_INVALID, "unexpected argument \"%s\"", arguments.operands[0]);
    given.runs[RUN_HELP] |= arguments.wants_help;
    given.line.has_colours = given.ascii || names_find(&arguments.given, "colors") >= 0;
    arguments_free(&arguments);
    if (given.ascii)
        given.line.colours = COLOURS_NONE;
    if (given.daily)
        given.line.daily = daily_seed_today();
    if (!ok || !choose_run(&given, problem) || !check_together(&given.line, problem))
        return false;
    *options = given.line;
    if (given.daily)
        options->seed = options->daily.text;
    return true;
}

void options_help(Buffer *out)
{
    buffer_append_text(out,
                       "usage: hexworld [OPTION...]\n\n"
                       "A survival roguelike on hexes. Resumes the saved game, or shows the "
                       "title screen.\nIn the game, ? lists the keys. See also hexworld(6).\n\n");
    option_write_help(table, out);
}
