// Listening sockets.
#include "daemon/server/listener.h"

#include <errno.h>
#include <fcntl.h>
#include <netdb.h>
#include <netinet/in.h>
#include <stdlib.h>
#include <string.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <sys/un.h>
#include <unistd.h>

#include "core/memory.h"
#include "core/text.h"
#include "daemon/server/process.h"

#define UNIX_PREFIX "unix:"

enum { FIRST_INHERITED = 3, MOST_INHERITED = 64 };

typedef union {
    struct sockaddr any;
    struct sockaddr_in v4;
    struct sockaddr_in6 v6;
    struct sockaddr_un local;
    struct sockaddr_storage room;
} Address;

static Reach reach_of(const Address *address)
{
    if (address->any.sa_family == AF_UNIX)
        return REACH_UNIX;
    bool loopback = address->any.sa_family == AF_INET
                        ? ntohl(address->v4.sin_addr.s_addr) >> 24 == IN_LOOPBACKNET
                        : IN6_IS_ADDR_LOOPBACK(&address->v6.sin6_addr);
    return loopback ? REACH_LOOPBACK : REACH_NETWORK;
}

static char *label_of(const Address *address, socklen_t size)
{
    if (address->any.sa_family == AF_UNIX)
        return xasprintf(UNIX_PREFIX "%s", address->local.sun_path);
    char host[NI_MAXHOST] = "";
    char port[NI_MAXSERV] = "";
    getnameinfo(&address->any, size, host, sizeof host, port, sizeof port,
                NI_NUMERICHOST | NI_NUMERICSERV);
    return address->any.sa_family == AF_INET6 ? xasprintf("http://[%s]:%s", host, port)
                                              : xasprintf("http://%s:%s", host, port);
}

static void add_socket(Listeners *listeners, int socket)
{
    Address address = {.room = {0}};
    socklen_t size = sizeof address;
    getsockname(socket, &address.any, &size);
    fcntl(socket, F_SETFL, O_NONBLOCK);
    fcntl(socket, F_SETFD, FD_CLOEXEC);
    APPEND(listeners->items, listeners->count,
           (Listener){socket, reach_of(&address), label_of(&address, size), NULL});
}

bool listeners_inherit(Listeners *listeners, Problem *problem)
{
    const char *pid = getenv("LISTEN_PID");
    const char *sockets = getenv("LISTEN_FDS");
    int64_t number = 0;
    if (!pid || !sockets || !text_to_integer(pid, getpid(), getpid(), &number))
        return true;
    if (!text_to_integer(sockets, 0, MOST_INHERITED, &number))
        return failure(problem, PROBLEM_INVALID, "LISTEN_FDS: \"%s\" is not a count", sockets);
    for (int socket = FIRST_INHERITED; socket < FIRST_INHERITED + number; socket++) {
        int listening = 0;
        socklen_t size = sizeof listening;
        if (getsockopt(socket, SOL_SOCKET, SO_ACCEPTCONN, &listening, &size) != 0 || !listening)
            return failure(problem, PROBLEM_INVALID,
                           "LISTEN_FDS: descriptor %d is not a listening socket", socket);
        add_socket(listeners, socket);
    }
    return true;
}

// On failure errno says why.
static bool bind_and_add(Listeners *listeners, const struct sockaddr *address, socklen_t size)
{
    int listener = socket(address->sa_family, SOCK_STREAM, 0);
    if (listener < 0)
        return false;
    const int on = 1;
    setsockopt(listener, SOL_SOCKET, SO_REUSEADDR, &on, sizeof on);
    if (address->sa_family == AF_INET6)
        setsockopt(listener, IPPROTO_IPV6, IPV6_V6ONLY, &on, sizeof on);
    if (bind(listener, address, size) != 0 || listen(listener, SOMAXCONN) != 0) {
        int cause = errno;
        close(listener);
        errno = cause;
        return false;
    }
    add_socket(listeners, listener);
    return true;
}

// A socket that nobody answers on is what a killed daemon left. Anything else is not ours.
static void remove_if_stale(const Address *address)
{
    struct stat status;
    if (lstat(address->local.sun_path, &status) != 0 || !S_ISSOCK(status.st_mode))
        return;
    int probe = socket(AF_UNIX, SOCK_STREAM | SOCK_NONBLOCK, 0);
    if (probe < 0)
        return;
    if (connect(probe, &address->any, sizeof address->local) != 0 && errno == ECONNREFUSED)
        unlink(address->local.sun_path);
    close(probe);
}

static bool open_unix(Listeners *listeners, const char *path, unsigned mode,
                      const struct passwd *owner, Problem *problem)
{
    Address address = {.local = {.sun_family = AF_UNIX}};
    if (!*path || strlen(path) >= sizeof address.local.sun_path)
        return failure(problem, PROBLEM_INVALID, "a socket's path is from 1 to %zu bytes",
                       sizeof address.local.sun_path - 1);
    memcpy(address.local.sun_path, path, strlen(path) + 1);
    remove_if_stale(&address);
    mode_t usual = umask(~mode & 0777);
    bool bound = bind_and_add(listeners, &address.any, sizeof address.local);
    umask(usual);
    if (!bound)
        return failure(problem, PROBLEM_SYSTEM, "%s", strerror(errno));
    listeners->items[listeners->count - 1].path = process_absolute_path(path, problem);
    return !owner || lchown(path, owner->pw_uid, owner->pw_gid) == 0 ||
           failure_errno(problem, "option user");
}

// A name such as localhost may have several addresses, not all of which this machine has.
static bool open_host(Listeners *listeners, const char *host, const char *port, Problem *problem)
{
    struct addrinfo hints = {.ai_socktype = SOCK_STREAM, .ai_flags = AI_NUMERICSERV};
    struct addrinfo *found = NULL;
    int error = getaddrinfo(host, port, &hints, &found);
    if (error)
        return failure(problem, PROBLEM_INVALID, "%s", gai_strerror(error));
    size_t before = listeners->count;
    int cause = 0;
    for (const struct addrinfo *each = found; each && cause != EADDRINUSE; each = each->ai_next)
        if (!bind_and_add(listeners, each->ai_addr, each->ai_addrlen))
            cause = errno;
    freeaddrinfo(found);
    return (listeners->count > before && cause != EADDRINUSE) ||
           failure(problem, PROBLEM_SYSTEM, "%s", strerror(cause));
}

static bool open_tcp(Listeners *listeners, const char *address, Problem *problem)
{
    const char *colon = strrchr(address, ':');
    const char *port = colon ? colon + 1 : address;
    int64_t number = 0;
    if (!text_to_integer(port, 0, UINT16_MAX, &number))
        return failure(problem, PROBLEM_INVALID, "an address is HOST:PORT or unix:PATH");
    if (!colon || colon == address)
        return open_host(listeners, "127.0.0.1", port, problem);
    size_t brackets = address[0] == '[' && colon[-1] == ']';
    char *host = xstrndup(address + brackets, (size_t)(colon - address) - 2 * brackets);
    bool opened = open_host(listeners, host, port, problem);
    free(host);
    return opened;
}

bool listeners_open(Listeners *listeners, const char *address, unsigned mode,
                    const struct passwd *owner, Problem *problem)
{
    bool opened = bytes_start_with(bytes_of_text(address), UNIX_PREFIX)
                      ? open_unix(listeners, address + strlen(UNIX_PREFIX), mode, owner, problem)
                      : open_tcp(listeners, address, problem);
    return opened || failure_within(problem, "cannot listen on %s", address);
}

void listeners_close(Listeners *listeners)
{
    for (size_t i = 0; i < listeners->count; i++) {
        Listener *listener = &listeners->items[i];
        if (listener->path)
            unlink(listener->path);
        close(listener->socket);
        free(listener->path);
        free(listener->label);
    }
    free(listeners->items);
    *listeners = (Listeners){0};
}
