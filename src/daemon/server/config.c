// The server's settings, from its flags and its configuration file.
#include "daemon/server/config.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "core/file.h"
#include "core/memory.h"
#include "core/settings.h"
#include "core/text.h"
#include "daemon/server/process.h"

enum { LARGEST_FILE = 1 << 20 };

static bool parse_mode(const char *text, void *field, Problem *problem)
{
    char *end = NULL;
    unsigned long mode = strtoul(text, &end, 8);
    *(unsigned *)field = (unsigned)mode;
    return (!*end && mode <= 0777) ||
           failure(problem, PROBLEM_MALFORMED, "\"%s\" is not an octal mode such as 660", text);
}

#define AT(field) offsetof(Config, field)

const Option config_options[] = {
    {"config", OPTION_TEXT, AT(config_file), .value = "FILE",
     .help = "read these options from lines of NAME = VALUE; flags win"},
    {"listen", OPTION_LIST, AT(listen), .value = "HOST:PORT|unix:PATH",
     .help = "where to listen; may be repeated (default " DEFAULT_ADDRESS ")"},
    {"socket-mode", OPTION_CUSTOM, AT(socket_mode), .value = "MODE", .parse = parse_mode,
     .help = "who may use a unix socket (default 660)"},
    {"state-dir", OPTION_TEXT, AT(state_dir), .value = "DIR",
     .help = "where tilesets are stored (default ~/.local/state/autotiled)"},
    {"daemon", OPTION_FLAG, AT(daemon), .help = "detach once ready, and log to syslog"},
    {"pidfile", OPTION_TEXT, AT(pidfile), .value = "FILE",
     .help = "lock this file and write the process id to it"},
    {"user", OPTION_TEXT, AT(user), .value = "NAME", .help = "become this user once listening"},
    {"access-log", OPTION_TEXT, AT(access_log), .value = "FILE|-",
     .help = "write a line for each request; - is the server's own log"},
    {"token-file", OPTION_TEXT, AT(token_file), .value = "FILE",
     .help = "changes need the bearer token in this file, on every listener"},
    {"token", OPTION_TEXT, AT(token), .value = "TOKEN",
     .help = "the token itself; as a flag, other users can see it"},
    {"private", OPTION_FLAG, AT(is_private), .help = "reading needs the token too"},
    {"allow-host", OPTION_LIST, AT(allowed_hosts), .value = "NAME",
     .help = "answer to this host name too; may be repeated"},
    {"allow-origin", OPTION_LIST, AT(allowed_origins), .value = "ORIGIN",
     .help = "let web pages from here, or * for anywhere, use the API; may be repeated"},
    {"quota", OPTION_SIZE, AT(quota), .high = LARGEST_SIZE,
     .help = "most that stored tilesets may take (default 4G)"},
    {"max-connections", OPTION_INTEGER, AT(max_connections), .low = 1, .high = 16384,
     .help = "most connections at once (default 256)"},
    {"timeout", OPTION_INTEGER, AT(timeout), .low = 1, .high = 86400, .value = "SECONDS",
     .help = "how long a client may be idle, send headers, or lag --min-rate (default 30)"},
    {"min-rate", OPTION_SIZE, AT(min_rate), .low = 1, .high = 1 << 30,
     .help = "fewest bytes a second for a body or a reply (default 16K)"},
    {.kind = OPTION_GROUP, .offset = AT(bounds), .group = bound_options},
    OPTION_END,
};

bool config_read_flags(Config *config, char *const *words, Arguments *arguments, Problem *problem)
{
    *config = (Config){
        .socket_mode = 0660,
        .bounds = bounds_default(),
        .quota = UINT32_MAX < SIZE_MAX ? (size_t)UINT32_MAX + 1 : SIZE_MAX,
        .min_rate = 16 << 10,
        .max_connections = 256,
        .timeout = 30,
    };
    const OptionTarget targets[] = {{config_options, config}, {0}};
    if (!arguments_parse(words, targets, arguments, problem))
        return false;
    return arguments->operand_count == 0 ||
           failure(problem, PROBLEM_MALFORMED, "\"%s\" is neither a subcommand nor an option",
                   arguments->operands[0]);
}

static const char *keep(Config *config, const char *text)
{
    int32_t index = names_add(&config->texts, text);
    return config->texts.items[index];
}

typedef struct {
    Config *config;
    const Names *flags;
} FileReader;

static bool read_setting(void *context, const char *written, const char *value, Problem *problem)
{
    const FileReader *reader = context;
    char *name = xstrdup(written + strspn(written, "-"));
    for (char *gap; (gap = strpbrk(name, "_ "));)
        *gap = '-';
    const OptionTarget targets[] = {{config_options, reader->config}, {0}};
    bool accepted = true;
    if (strcmp(name, "config") == 0)
        accepted = failure(problem, PROBLEM_INVALID, "one file cannot name another");
    else if (names_find(reader->flags, name) < 0)
        accepted = options_set(targets, name, keep(reader->config, value), problem);
    free(name);
    return accepted;
}

static bool read_config_file(Config *config, const Names *flags, Problem *problem)
{
    Buffer file = {0};
    FileReader reader = {config, flags};
    bool done = file_read(config->config_file, LARGEST_FILE, &file, problem) &&
                (settings_parse(buffer_bytes(&file), read_setting, &reader, problem) ||
                 failure_within(problem, "%s", config->config_file));
    buffer_free(&file);
    return done;
}

static bool read_token_file(Config *config, Problem *problem)
{
    Buffer file = {0};
    Buffer decoded = {0};
    Bytes text;
    bool done = file_read(config->token_file, LARGEST_FILE, &file, problem) &&
                text_decode(buffer_bytes(&file), &decoded, &text, problem);
    if (done) {
        char *copy = text.size ? xstrndup((const char *)text.data, text.size) : xstrdup("");
        config->token = keep(config, text_trim(copy));
        free(copy);
    }
    buffer_free(&decoded);
    buffer_free(&file);
    return done || failure_within(problem, "option token-file");
}

static bool settle_token(Config *config, Problem *problem)
{
    if (config->token && config->token_file)
        return failure(problem, PROBLEM_INVALID, "give the option token or token-file, not both");
    if (config->token_file && !read_token_file(config, problem))
        return false;
    if (!config->token)
        return !config->is_private ||
               failure(problem, PROBLEM_INVALID, "option private needs token-file or token");
    const char *end = config->token;
    while (isgraph((unsigned char)*end))
        end++;
    return (end > config->token && !*end) ||
           failure(problem, PROBLEM_INVALID, "%s: a token is one word of printable ASCII",
                   config->token_file ? config->token_file : "option token");
}

// A mistake in these would otherwise show only as refused requests.
static bool check_allowed(const Config *config, Problem *problem)
{
    for (int32_t i = 0; i < config->allowed_hosts.count; i++) {
        const char *host = config->allowed_hosts.items[i];
        if (strpbrk(host, "/* "))
            return failure(problem, PROBLEM_INVALID,
                           "option allow-host: \"%s\" is not a name such as tiles.example.org",
                           host);
    }
    for (int32_t i = 0; i < config->allowed_origins.count; i++) {
        const char *origin = config->allowed_origins.items[i];
        const char *host = strstr(origin, "://");
        const char *path = host ? strpbrk(host + 3, "/* ") : NULL;
        if (strcmp(origin, "*") != 0 && (!host || (path && strcmp(path, "/") != 0)))
            return failure(problem, PROBLEM_INVALID,
                           "option allow-origin: \"%s\" is not an origin such as "
                           "https://example.org:8080",
                           origin);
    }
    return true;
}

static bool make_absolute(Config *config, const char **path, Problem *problem)
{
    if (!*path || **path == '/' || strcmp(*path, "-") == 0)
        return true;
    char *absolute = process_absolute_path(*path, problem);
    if (absolute)
        *path = keep(config, absolute);
    bool done = absolute;
    free(absolute);
    return done;
}

bool config_complete(Config *config, const Arguments *arguments, Problem *problem)
{
    return (!config->config_file || read_config_file(config, &arguments->given, problem)) &&
           settle_token(config, problem) && check_allowed(config, problem) &&
           make_absolute(config, &config->state_dir, problem) &&
           make_absolute(config, &config->pidfile, problem) &&
           make_absolute(config, &config->access_log, problem);
}

void config_free(Config *config)
{
    names_free(&config->listen);
    names_free(&config->allowed_hosts);
    names_free(&config->allowed_origins);
    names_free(&config->texts);
}
