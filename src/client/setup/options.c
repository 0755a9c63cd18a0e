// The command line.
#include "client/setup/options.h"

#include <getopt.h>
#include <string.h>

#include "client/setup/config.h"
#include "client/store/home.h"
#include "core/memory.h"
#include "core/text.h"
#include "game/rules/game.h"

typedef enum {
    OPTION_SEED = 256, // above any short option
    OPTION_DAILY,
    OPTION_WATCH,
    OPTION_MAP,
    OPTION_DIFFICULTY,
    OPTION_STRATEGY,
    OPTION_FREE,
    OPTION_ASCII,
    OPTION_COLORS,
    OPTION_PLAYER,
    OPTION_DATA,
    OPTION_CONFIG,
    OPTION_RUN,
} OptionKind;

typedef struct {
    const char *name, *argument, *help;
    OptionKind kind;
    RunMode mode;
} Option;

static const Option table[] = {
    {"seed", "NAME", "play the world of this name", OPTION_SEED, 0},
    {"daily", NULL, "play today's world, which is the same for everyone", OPTION_DAILY, 0},
    {"watch", "PLAYER", "watch that player's game, live", OPTION_WATCH, 0},
    {"map", "FILE", "play a map document instead of a generated world", OPTION_MAP, 0},
    {"mode", "MODE", "of a new game: gentle, standard (the default) or harsh", OPTION_DIFFICULTY,
     0},
    {"free", NULL, "free mode: nothing costs anything, and there is no score", OPTION_FREE, 0},
    {"ascii", NULL, "monochrome ASCII; the same as --colors none", OPTION_ASCII, 0},
    {"colors", "MODE", "auto, direct, 256, 16, 8 or none", OPTION_COLORS, 0},
    {"player", "NAME", "whose save to use, and the name in the score table", OPTION_PLAYER, 0},
    {"data", "DIR", "files here replace the built-in data of the same name", OPTION_DATA, 0},
    {"config", "FILE", "read settings and keys from this file", OPTION_CONFIG, 0},
    {"edit", "FILE", "edit a map; a new one is blank, or --seed's world", OPTION_RUN, RUN_EDIT},
    {"export-map", NULL, "print --seed's world as a map document", OPTION_RUN, RUN_EXPORT_MAP},
    {"autoplay", NULL, "let the bot play, and print how it went", OPTION_RUN, RUN_AUTOPLAY},
    {"strategy", "WAY", "hold the bot to living as hunter, fisher, farmer or trader",
     OPTION_STRATEGY, 0},
    {"status", NULL, "print the saved game's seed, turn and position", OPTION_RUN, RUN_STATUS},
    {"scores", NULL, "print the score table", OPTION_RUN, RUN_SCORES},
    {"print-config", NULL, "print the settings and keys as a config file", OPTION_RUN,
     RUN_PRINT_CONFIG},
    {"public", NULL, "serve an SSH visitor, whose key picks the save", OPTION_RUN, RUN_PUBLIC},
    {"help", NULL, "print this", OPTION_RUN, RUN_HELP},
    {"version", NULL, "print the version", OPTION_RUN, RUN_VERSION},
};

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

static bool choose_mode(CommandLine *options, RunMode mode, const char *argument, Problem *problem)
{
    for (size_t i = 0; i < COUNT_OF(table); i++)
        if (options->mode != RUN_PLAY && table[i].mode == options->mode && mode < RUN_HELP &&
            mode != options->mode)
            return failure(problem, PROBLEM_INVALID, "cannot go with --%s", table[i].name);
    options->mode = mode;
    options->edit = argument;
    return true;
}

static bool parse_difficulty(const char *word, Difficulty *difficulty, Problem *problem)
{
    int found = text_find_word(word, difficulty_names, DIFFICULTY_COUNT);
    if (found < 0)
        return failure(problem, PROBLEM_INVALID, "\"%s\" is not gentle, standard or harsh", word);
    *difficulty = (Difficulty)found;
    return true;
}

static bool parse_strategy(const char *word, Living *living, Problem *problem)
{
    int found = text_find_word(word, living_names, LIVING_COUNT);
    if (found <= LIVING_ANY)
        return failure(problem, PROBLEM_INVALID, "\"%s\" is not hunter, fisher, farmer or trader",
                       word);
    *living = (Living)found;
    return true;
}

static bool apply(CommandLine *options, const Option *option, const char *argument,
                  Problem *problem)
{
    switch (option->kind) {
    case OPTION_SEED:
        return options_check_seed(options->seed = argument, problem);
    case OPTION_PLAYER:
        return player_name_check(options->player = argument, problem);
    case OPTION_WATCH:
        return player_name_check(options->watch = argument, problem);
    case OPTION_ASCII:
    case OPTION_COLORS:
        options->has_colours = true;
        return config_parse_colours(argument ? argument : "none", &options->colours, problem);
    case OPTION_RUN:
        return choose_mode(options, option->mode, argument, problem);
    case OPTION_DIFFICULTY:
        return parse_difficulty(argument, &options->difficulty, problem);
    case OPTION_STRATEGY:
        return parse_strategy(argument, &options->strategy, problem);
    case OPTION_MAP:
        options->map = argument;
        break;
    case OPTION_DATA:
        options->data = argument;
        break;
    case OPTION_CONFIG:
        options->config = argument;
        break;
    case OPTION_DAILY:
        options->daily = daily_seed_today();
        break;
    case OPTION_FREE:
        options->free_mode = true;
        break;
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

bool options_parse(int argc, char **argv, CommandLine *options, Problem *problem)
{
    *options = (CommandLine){.difficulty = DIFFICULTY_STANDARD};
    struct option known[COUNT_OF(table) + 1] = {{0}};
    for (size_t i = 0; i < COUNT_OF(table); i++)
        known[i] =
            (struct option){table[i].name, table[i].argument != NULL, NULL, OPTION_SEED + (int)i};
    opterr = 0;
    for (int code; (code = getopt_long(argc, argv, ":h", known, NULL)) != -1;) {
        if (code == ':')
            return failure(problem, PROBLEM_INVALID, "%s needs a value", argv[optind - 1]);
        if (code == '?' && optopt > 0 && optopt < OPTION_SEED)
            return failure(problem, PROBLEM_INVALID, "unknown option -%c", optopt);
        if (code == '?')
            return failure(problem, PROBLEM_INVALID, "unknown option %s", argv[optind - 1]);
        if (code == 'h') {
            options->mode = RUN_HELP;
            continue;
        }
        const Option *option = &table[code - OPTION_SEED];
        if (!apply(options, option, option->argument ? optarg : NULL, problem))
            return failure_within(problem, "--%s", option->name);
    }
    if (optind < argc)
        return failure(problem, PROBLEM_INVALID, "unexpected argument \"%s\"", argv[optind]);
    if (!check_together(options, problem))
        return false;
    if (options->daily.text[0])
        options->seed = options->daily.text;
    return true;
}

void options_help(Buffer *out)
{
    enum { HELP_COLUMN = 19 };
    buffer_append_text(out,
                       "usage: hexworld [OPTION...]\n\n"
                       "A survival roguelike on hexes. Resumes the saved game, or shows the "
                       "title screen.\nIn the game, ? lists the keys. See also hexworld(6).\n\n");
    for (size_t i = 0; i < COUNT_OF(table); i++) {
        const Option *option = &table[i];
        int padding = HELP_COLUMN - (int)strlen("  -- ") - (int)strlen(option->name);
        buffer_printf(out, "  --%s %-*s%s\n", option->name, padding,
                      option->argument ? option->argument : "", option->help);
    }
}
