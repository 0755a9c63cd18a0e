// The player's config file.
#include "client/setup/config.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "client/store/seats.h"
#include "core/file.h"
#include "core/settings.h"
#include "core/text.h"
#include "core/xdg.h"

#define KEY_PREFIX "key."

enum { CONFIG_MAX_BYTES = 1 << 20, DEFAULT_PACE_MS = 35, MAX_PACE_MS = 1000, MAX_SEATS = 100000 };

bool config_parse_colours(const char *text, ColourMode *mode, Problem *problem)
{
    int found = text_find_word(text, colour_mode_names, COLOUR_MODE_COUNT);
    if (found < 0 && strcasecmp(text, "auto") != 0)
        return failure(problem, PROBLEM_INVALID,
                       "\"%s\" is not one of auto, direct, 256, 16, 8 and none", text);
    *mode = found < 0 ? COLOURS_AUTO : (ColourMode)found;
    return true;
}

static bool read_number(const char *name, const char *value, int most, const char *unit, int *out,
                        Problem *problem)
{
    int64_t number;
    if (!text_to_integer(value, 0, most, &number))
        return failure(problem, PROBLEM_INVALID, "%s is 0 to %d %s, not \"%s\"", name, most, unit,
                       value);
    *out = (int)number;
    return true;
}

static bool read_layout(PlayerConfig *config, const char *value, Problem *problem)
{
    int found = text_find_word(value, key_layout_names, KEY_LAYOUT_COUNT);
    if (found < 0)
        return failure(problem, PROBLEM_INVALID,
                       "layout is qwerty, vi, azerty or colemak, not \"%s\"", value);
    config->layout = (KeyLayout)found;
    commands_set_layout(&config->keymap, config->layout);
    return true;
}

static bool read_flag(const char *name, const char *value, bool *out, Problem *problem)
{
    return text_to_flag(value, out) ||
           failure(problem, PROBLEM_INVALID, "%s is yes or no, not \"%s\"", name, value);
}

static bool apply_setting(void *context, const char *name, const char *value, Problem *problem)
{
    PlayerConfig *config = context;
    if (strncmp(name, KEY_PREFIX, strlen(KEY_PREFIX)) == 0)
        return keymap_rebind(&config->keymap, name + strlen(KEY_PREFIX), value, problem);
    if (strcmp(name, "colors") == 0 || strcmp(name, "colours") == 0)
        return config_parse_colours(value, &config->colours, problem);
    if (strcmp(name, "layout") == 0)
        return read_layout(config, value, problem);
    if (strcmp(name, "mouse") == 0)
        return read_flag(name, value, &config->mouse, problem);
    if (strcmp(name, "history") == 0)
        return read_flag(name, value, &config->history, problem);
    if (strcmp(name, "watchers") == 0)
        return read_flag(name, value, &config->watchers, problem);
    if (strcmp(name, "seats") == 0)
        return read_number(name, value, MAX_SEATS, "keys", &config->seats, problem);
    if (strcmp(name, "pace") != 0)
        return failure(problem, PROBLEM_INVALID,
                       "\"%s\" is not one of colors, mouse, history, pace, seats, watchers, layout "
                       "and key.COMMAND",
                       name);
    return read_number(name, value, MAX_PACE_MS, "milliseconds", &config->pace_ms, problem);
}

bool config_load(PlayerConfig *config, const char *path, Problem *problem)
{
    *config = (PlayerConfig){.colours = COLOURS_AUTO,
                             .mouse = true,
                             .history = true,
                             .watchers = true,
                             .pace_ms = DEFAULT_PACE_MS,
                             .seats = SEATS_DEFAULT};
    commands_set_layout(&config->keymap, KEYS_QWERTY);
    char *usual = path ? NULL : xdg_path(XDG_CONFIG, "hexworld/config");
    path = path ? path : usual;
    Buffer file = {0};
    bool ok = true;
    if (path && file_read(path, CONFIG_MAX_BYTES, &file, problem))
        ok = settings_parse(buffer_bytes(&file), apply_setting, config, problem) ||
             failure_within(problem, "%s", path);
    else if (path)
        ok = usual && problem->kind == PROBLEM_NOT_FOUND;
    buffer_free(&file);
    free(usual);
    return ok;
}

// Outside quotes, a '#' after a space would be read back as a comment.
static const char *quote_for(const char *value)
{
    if (!strstr(value, " #"))
        return "";
    return strchr(value, '"') ? "'" : "\"";
}

void config_write(const PlayerConfig *config, Buffer *out)
{
    buffer_printf(out, "colors = %s\nmouse = %s\nhistory = %s\npace = %d\nseats = %d\n",
                  config->colours == COLOURS_AUTO ? "auto" : colour_mode_names[config->colours],
                  config->mouse ? "yes" : "no", config->history ? "yes" : "no", config->pace_ms,
                  config->seats);
    buffer_printf(out, "watchers = %s\nlayout = %s\n", config->watchers ? "yes" : "no",
                  key_layout_names[config->layout]);
    for (int command = 0; command < BINDING_COUNT; command++) {
        const Binding *binding = &command_bindings[command];
        if (binding->heading)
            buffer_printf(out, "\n## %s\n", binding->heading);
        KeyList keys = keymap_list(&config->keymap, command);
        const char *quote = quote_for(keys.text);
        buffer_printf(out, "# %s\n" KEY_PREFIX "%s = %s%s%s\n", binding->help, binding->name, quote,
                      keys.text, quote);
    }
}

// As when a layout is named in a file that --print-config wrote.
static bool overrides_layout(const PlayerConfig *config)
{
    Keymap pure = {0};
    commands_set_layout(&pure, config->layout);
    bool differs = false;
    for (int command = COMMAND_NORTH; command <= COMMAND_NORTH_WEST; command++) {
        if (!config->keymap.rebound[command])
            return false;
        differs |= config->keymap.keys[command][0] != pure.keys[command][0];
    }
    return differs;
}

void config_describe_clashes(const PlayerConfig *config, Buffer *out)
{
    if (config->layout != KEYS_QWERTY && overrides_layout(config))
        buffer_printf(out, "The config file's key lines override layout = %s.\n",
                      key_layout_names[config->layout]);
    keymap_describe_clashes(&config->keymap, out);
}
