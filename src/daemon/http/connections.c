// The open connections: how many there may be, and how slow each.
#include "daemon/http/connections.h"

#include <errno.h>
#include <math.h>
#include <netdb.h>
#include <poll.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "core/memory.h"
#include "daemon/http/response.h"

#define SWEEP_SECONDS 0.1
#define TURNED_AWAY_SECONDS 1.0
#define STOP_GRACE_SECONDS 0.1 // for a request that was on its way when the stop began

double seconds_now(void)
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec + (double)now.tv_nsec / 1e9;
}

void connections_init(Connections *connections, Service *service)
{
    *connections = (Connections){.service = service};
    pthread_mutex_init(&connections->mutex, NULL);
}

void connections_free(Connections *connections)
{
    pthread_mutex_destroy(&connections->mutex);
}

static void send_and_shut(int socket, Bytes reply)
{
    send(socket, reply.data, reply.size, MSG_NOSIGNAL | MSG_DONTWAIT);
    shutdown(socket, SHUT_WR);
}

static void send_problem(int socket, unsigned status, const Problem *problem)
{
    Response response = {0};
    Buffer text = {0};
    response_set_problem(&response, status, problem);
    response_write_closing(&response, &text);
    send_and_shut(socket, buffer_bytes(&text));
    buffer_free(&text);
    response_free(&response);
}

// Returns whether more may come.
static bool discard_input(int socket)
{
    char discarded[1 << 14];
    ssize_t got = recv(socket, discarded, sizeof discarded, MSG_DONTWAIT);
    return got > 0 || (got < 0 && errno == EAGAIN);
}

static void close_oldest_turned_away(Connections *connections)
{
    discard_input(connections->turned_away[0].socket);
    close(connections->turned_away[0].socket);
    memmove(connections->turned_away, connections->turned_away + 1,
            --connections->turned_away_count * sizeof(TurnedAway));
}

// The socket stays open a moment, for the client to send its request and read the reply.
static void turn_away(Connections *connections, int socket)
{
    Problem problem;
    problem_set(&problem, PROBLEM_BUSY,
                "the server is at its limit of %d connections (--max-connections)",
                connections->service->config->max_connections);
    send_problem(socket, MHD_HTTP_SERVICE_UNAVAILABLE, &problem);
    connections->service->metrics.connections_refused++;
    if (connections->turned_away_count == MOST_TURNED_AWAY)
        close_oldest_turned_away(connections);
    connections->turned_away[connections->turned_away_count++] =
        (TurnedAway){socket, seconds_now() + TURNED_AWAY_SECONDS};
}

bool connections_admit(Connections *connections, int socket, Reach reach,
                       const struct sockaddr *peer, socklen_t peer_size)
{
    Service *service = connections->service;
    if (service->metrics.connections >= service->config->max_connections) {
        turn_away(connections, socket);
        return false;
    }
    service->metrics.connections++;
    Connection *connection = xmalloc(1, sizeof *connection);
    *connection = (Connection){.socket = socket, .reach = reach, .peer = "unix"};
    if (reach != REACH_UNIX)
        getnameinfo(peer, peer_size, connection->peer, sizeof connection->peer, NULL, 0,
                    NI_NUMERICHOST);
    connection_enter(connection, PHASE_IDLE, service->config->timeout);
    pthread_mutex_lock(&connections->mutex);
    connection->next = connections->open;
    connections->open = connection;
    pthread_mutex_unlock(&connections->mutex);
    return true;
}

Connection *connections_adopt(Connections *connections, int socket)
{
    pthread_mutex_lock(&connections->mutex);
    Connection *connection = connections->open;
    while (connection && connection->socket != socket)
        connection = connection->next;
    if (connection)
        connection->is_adopted = true;
    pthread_mutex_unlock(&connections->mutex);
    return connection;
}

static void drop(Connections *connections, Connection **link)
{
    Connection *connection = *link;
    *link = connection->next;
    free(connection);
    connections->service->metrics.connections--;
}

void connections_remove(Connections *connections, Connection *connection)
{
    pthread_mutex_lock(&connections->mutex);
    Connection **link = &connections->open;
    while (*link != connection)
        link = &(*link)->next;
    drop(connections, link);
    pthread_mutex_unlock(&connections->mutex);
}

static void cut_off(const Connections *connections, Connection *connection, Phase phase)
{
    if (!atomic_compare_exchange_strong(&connection->phase, &phase, PHASE_CUT))
        return;
    if (phase == PHASE_RECEIVING) {
        const Config *config = connections->service->config;
        Problem problem;
        problem_set(&problem, PROBLEM_INVALID,
                    "the request fell %d seconds (--timeout) behind %zu bytes a second "
                    "(--min-rate)",
                    config->timeout, config->min_rate);
        send_problem(connection->socket, MHD_HTTP_REQUEST_TIMEOUT, &problem);
    }
    shutdown(connection->socket, SHUT_RDWR);
}

static void sweep_open(Connections *connections, double now)
{
    bool closes_idle = connections->is_stopping && now > connections->stop_time;
    for (Connection **link = &connections->open; *link;) {
        Connection *connection = *link;
        Phase phase = connection->phase;
        bool is_late = now > connection->deadline;
        if (!connection->is_adopted && is_late) {
            drop(connections, link); // the library gave up on it, and closed the socket
            continue;
        }
        if (connection->is_adopted && (is_late || (closes_idle && phase == PHASE_IDLE)))
            cut_off(connections, connection, phase);
        link = &connection->next;
    }
}

bool connections_sweep(Connections *connections)
{
    double now = seconds_now();
    while (connections->turned_away_count > 0 && now > connections->turned_away[0].deadline)
        close_oldest_turned_away(connections);
    if (now >= connections->next_sweep) {
        connections->next_sweep = now + SWEEP_SECONDS;
        pthread_mutex_lock(&connections->mutex);
        sweep_open(connections, now);
        pthread_mutex_unlock(&connections->mutex);
    }
    return connections->service->metrics.connections > 0 || connections->turned_away_count > 0;
}

void connections_begin_stop(Connections *connections)
{
    connections->stop_time = seconds_now() + STOP_GRACE_SECONDS;
    connections->is_stopping = true;
}

void connection_enter(Connection *connection, Phase phase, double seconds_allowed)
{
    connection->deadline = seconds_now() + seconds_allowed;
    connection->phase = phase;
}

void connection_credit(Connection *connection, const Config *config, size_t bytes)
{
    connection->deadline = fmin(connection->deadline + (double)bytes / (double)config->min_rate,
                                seconds_now() + config->timeout);
}

void connection_send_last(Connection *connection, Bytes reply, double seconds_allowed)
{
    connection_enter(connection, PHASE_ANSWERING, seconds_allowed);
    send_and_shut(connection->socket, reply);
    struct pollfd input = {connection->socket, POLLIN, 0};
    while (poll(&input, 1, -1) > 0 && discard_input(connection->socket)) {
    }
}
