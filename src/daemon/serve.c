// The server, from start-up to a graceful stop.
#include "daemon/serve.h"

#include <malloc.h>
#include <poll.h>
#include <signal.h>
#include <stdlib.h>
#include <sys/signalfd.h>
#include <unistd.h>

#include "core/late.h"
#include "core/memory.h"
#include "daemon/command.h"
#include "daemon/http/resident.h"
#include "daemon/http/transport.h"
#include "daemon/report.h"
#include "daemon/server/process.h"

enum { SPARE_DESCRIPTORS = 256, SWEEP_MS = 50, STOPPING_SWEEP_MS = 10 };

// Of the timeout, a stop leaves this long for work to end, and then for the process to.
#define CUT_SECONDS 0.4
#define EXIT_SECONDS 0.1

typedef struct {
    Config config;
    Listeners listeners;
    ServerLog log;
    Store store;
    int starter, pidfile, signals;
} Server;

static int show_help(void)
{
    Buffer text = {0};
    buffer_append_text(&text, "Usage: autotiled [serve] [OPTION...]\n");
    for (const Operation *const *each = operations; *each; each++)
        buffer_printf(&text, "       autotiled %s [OPTION...] %s\n", (*each)->name,
                      (*each)->arguments);
    buffer_append_text(&text, "       autotiled describe [OPTION...] " DESCRIBE_ARGUMENTS "\n"
                              "       autotiled --version\n"
                              "Tags tile art from its pixels and lays it on maps, over HTTP or as "
                              "subcommands:\n\n");
    for (const Operation *const *each = operations; *each; each++)
        buffer_printf(&text, "  %-8s %s\n", (*each)->name, (*each)->summary);
    buffer_append_text(&text, "  describe List a tileset's tiles, or write it for an engine.\n\n"
                              "Each has its own --help. The server's options are:\n\n");
    option_write_help(config_options, &text);
    return print_help(&text);
}

// Threads inherit the mask, so these signals arrive only through the descriptor.
static bool catch_signals(Server *server, Problem *problem)
{
    sigset_t signals;
    sigemptyset(&signals);
    sigaddset(&signals, SIGTERM);
    sigaddset(&signals, SIGINT);
    sigaddset(&signals, SIGHUP);
    signal(SIGPIPE, SIG_IGN);
    signal(SIGXFSZ, SIG_IGN);
    sigprocmask(SIG_BLOCK, &signals, NULL);
    server->signals = signalfd(-1, &signals, SFD_CLOEXEC);
    return server->signals >= 0 || failure_errno(problem, "signalfd");
}

static bool open_listeners(Server *server, const struct passwd *user, Problem *problem)
{
    Config *config = &server->config;
    if (server->listeners.count > 0)
        return true;
    if (config->listen.count == 0)
        names_add(&config->listen, DEFAULT_ADDRESS);
    for (int32_t i = 0; i < config->listen.count; i++)
        if (!listeners_open(&server->listeners, config->listen.items[i], config->socket_mode, user,
                            problem))
            return false;
    return true;
}

static bool set_up_process(Server *server, Problem *problem)
{
    const Config *config = &server->config;
    process_fill_standard_streams();
    // Now, so that no request can meet a library that is missing or was upgraded meanwhile.
    late_load(ARCHIVE_SONAME);
    late_load(MHD_SONAME);
    if (!listeners_inherit(&server->listeners, problem))
        return false;
    if (config->daemon && !process_detach(server->listeners.count, &server->starter, problem))
        return false;
    if (!catch_signals(server, problem))
        return false;
    if (config->pidfile)
        server->pidfile = pidfile_claim(config->pidfile, problem);
    return !config->pidfile || server->pidfile >= 0;
}

// Whatever may need privilege comes before the change of user, and the store after it.
static bool start(Server *server, Problem *problem)
{
    const Config *config = &server->config;
    if (!set_up_process(server, problem))
        return false;
    const struct passwd *user = config->user ? process_find_user(config->user, problem) : NULL;
    if (config->user && !user)
        return false;
    size_t descriptors = 2 * (size_t)config->max_connections + SPARE_DESCRIPTORS;
    if (!open_listeners(server, user, problem) || !process_allow_descriptors(descriptors, problem))
        return false;
    if (!log_open(&server->log, config->daemon, config->access_log, problem))
        return false;
    if (user && !process_become(user, problem))
        return false;
    return store_init(&server->store, config->state_dir, config->quota, problem) &&
           store_prepare(&server->store, problem);
}

static void announce(Server *server)
{
    for (size_t i = 0; i < server->listeners.count; i++) {
        const Listener *listener = &server->listeners.items[i];
        bool is_read_only = listener->reach == REACH_NETWORK && !server->config.token;
        log_message(&server->log, LOG_INFO, "listening on %s%s", listener->label,
                    is_read_only ? " (changes are refused there without --token-file)" : "");
    }
    log_message(&server->log, LOG_INFO, "ready; tilesets are in %s", server->store.folder);
    process_notify("READY=1");
    if (server->starter >= 0)
        process_finish_detach(server->starter);
}

// Reads the signal that has arrived.
static bool signal_means_stop(const Server *server)
{
    struct signalfd_siginfo info = {0};
    if (read(server->signals, &info, sizeof info) == sizeof info && info.ssi_signo != SIGHUP)
        return true;
    log_reopen(&server->log);
    return false;
}

static void accept_until_signal(const Server *server, Transport *transport)
{
    size_t count = server->listeners.count;
    struct pollfd *watched = xcalloc(count + 1, sizeof *watched);
    for (size_t i = 0; i < count; i++)
        watched[i] = (struct pollfd){server->listeners.items[i].socket, POLLIN, 0};
    watched[count] = (struct pollfd){server->signals, POLLIN, 0};
    ResidentWatch resident;
    resident_watch_init(&resident);
    do {
        bool is_busy = connections_sweep(&transport->connections);
        resident_watch_enforce(&resident, &transport->connections, is_busy);
        poll(watched, count + 1, is_busy ? SWEEP_MS : -1);
        for (size_t i = 0; i < count; i++)
            if (watched[i].revents)
                transport_accept(transport, &server->listeners.items[i]);
    } while (!watched[count].revents || !signal_means_stop(server));
    free(watched);
}

static void finish_requests(Server *server, Transport *transport)
{
    process_notify("STOPPING=1");
    double end_time = seconds_now() + server->config.timeout;
    connections_begin_stop(&transport->connections, end_time - CUT_SECONDS);
    listeners_close(&server->listeners);
    log_message(&server->log, LOG_INFO, "stopping once the requests in flight are done");
    struct pollfd signals = {server->signals, POLLIN, 0};
    while (connections_sweep(&transport->connections)) {
        if (poll(&signals, 1, STOPPING_SWEEP_MS) > 0 && signal_means_stop(server)) {
            log_message(&server->log, LOG_WARNING, "stopping at once");
            _exit(EXIT_FAILURE);
        }
        // Nothing is lost by it, since a tileset is replaced whole or not at all.
        if (seconds_now() > end_time - EXIT_SECONDS) {
            log_message(&server->log, LOG_WARNING, "stopping with work unfinished (--timeout)");
            if (server->pidfile >= 0)
                pidfile_release(server->config.pidfile, server->pidfile);
            _exit(EXIT_SUCCESS);
        }
    }
}

static bool run(Server *server, Problem *problem)
{
#ifdef HAVE_MALLOPT
    // An arena for every few threads would keep far more than --max-memory counts.
    mallopt(M_ARENA_MAX, (int)sysconf(_SC_NPROCESSORS_ONLN));
#endif
    Service service;
    service_init(&service, &server->config, &server->store, &server->log);
    Transport transport;
    bool started = transport_start(&transport, &service, problem);
    if (started) {
        announce(server);
        accept_until_signal(server, &transport);
        finish_requests(server, &transport);
        transport_stop(&transport);
    }
    service_free(&service);
    return started;
}

int serve(char *const *words)
{
    Server server = {.log.access_file = -1, .starter = -1, .pidfile = -1, .signals = -1};
    Arguments arguments = {0};
    Problem problem = {0};
    int status = EXIT_SUCCESS;
    if (!config_read_flags(&server.config, words, &arguments, &problem))
        status = report_misuse("", &problem);
    else if (arguments.wants_help)
        status = show_help();
    else if (!config_complete(&server.config, &arguments, &problem) || !start(&server, &problem) ||
             !run(&server, &problem))
        status = report_failure(&problem);

    listeners_close(&server.listeners);
    if (server.pidfile >= 0)
        pidfile_release(server.config.pidfile, server.pidfile);
    store_free(&server.store);
    log_close(&server.log);
    config_free(&server.config);
    arguments_free(&arguments);
    return status;
}
