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
#include "daemon/http/pace.h"
#include "daemon/http/response.h"

#define SWEEP_SECONDS 0.04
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
    response_write_closing(&response, true, &text);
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
    Problem problem;
    if (phase == PHASE_RECEIVING && connections->is_stopping) {
        problem_set(&problem, PROBLEM_BUSY, "the server is stopping");
        send_problem(connection->socket, MHD_HTTP_SERVICE_UNAVAILABLE, &problem);
    } else if (phase == PHASE_RECEIVING) {
        const Config *config = connections->service->config;
        problem_set(&problem, PROBLEM_INVALID,
                    "the request fell %d seconds (--timeout) behind %zu bytes a second "
                    "(--min-rate)",
                    config->timeout, config->min_rate);
        send_problem(connection->socket, MHD_HTTP_REQUEST_TIMEOUT, &problem);
    }
    shutdown(connection->socket, SHUT_RDWR);
}

static void stop_work(Connection *connection, StopCause cause)
{
    if (connection->is_stopped)
        return;
    connection->stop_cause = cause;
    connection->is_stopped = true;
}

static void watch(const Connections *connections, Connection *connection, double now)
{
    Phase phase = connection->phase;
    bool closes_idle = connections->is_stopping && now > connections->stop_time;
    bool closes_all = connections->is_stopping && now > connections->cut_time;
    if (phase == PHASE_WORKING) {
        if (closes_all)
            stop_work(connection, STOP_SERVER);
        else if (now > connection->work_start + SWEEP_SECONDS && pace_client_left(connection))
            stop_work(connection, STOP_CLIENT_LEFT);
        return;
    }
    if (connection->awaits_work) {
        connection->deadline = connection->deadline + (now - connections->last_sweep);
        if (pace_client_left(connection))
            stop_work(connection, STOP_CLIENT_LEFT);
    }
    // The end of a reply is still in the queue when the connection becomes idle.
    if (phase == PHASE_ANSWERING || phase == PHASE_IDLE)
        pace_credit_delivered(connection, connections->service->config);
    bool is_told_why = connection->is_stopped && phase == PHASE_ANSWERING;
    if (now > connection->deadline || (closes_all && !is_told_why) ||
        (closes_idle && phase == PHASE_IDLE))
        cut_off(connections, connection, phase);
}

static void sweep_open(Connections *connections, double now)
{
    for (Connection **link = &connections->open; *link;) {
        Connection *connection = *link;
        if (!connection->is_adopted && now > connection->deadline) {
            drop(connections, link); // the library gave up on it, and closed the socket
            continue;
        }
        if (connection->is_adopted)
            watch(connections, connection, now);
        link = &connection->next;
    }
}

bool connections_sweep(Connections *connections)
{
    double now = seconds_now();
    while (connections->turned_away_count > 0 && now > connections->turned_away[0].deadline)
        close_oldest_turned_away(connections);
    if (now >= connections->last_sweep + SWEEP_SECONDS) {
        pthread_mutex_lock(&connections->mutex);
        sweep_open(connections, now);
        pthread_mutex_unlock(&connections->mutex);
        connections->last_sweep = now;
    }
    return connections->service->metrics.connections > 0 || connections->turned_away_count > 0;
}

void connections_begin_stop(Connections *connections, double cut_time)
{
    connections->stop_time = seconds_now() + STOP_GRACE_SECONDS;
    connections->cut_time = cut_time;
    connections->is_stopping = true;
}

void connections_begin_work(Connections *connections, Connection *connection, ClientProbe probe)
{
    pthread_mutex_lock(&connections->mutex);
    connection->work_start = seconds_now();
    connection->probe = probe;
    connection->is_stopped = false;
    connection_enter(connection, PHASE_WORKING, INFINITY);
    pthread_mutex_unlock(&connections->mutex);
}

void connections_end_work(Connections *connections, Connection *connection)
{
    pthread_mutex_lock(&connections->mutex);
    connection->probe = PROBE_NONE;
    connection_enter(connection, PHASE_ANSWERING, connections->service->config->timeout);
    pthread_mutex_unlock(&connections->mutex);
}

void connections_stop_newest_work(Connections *connections)
{
    pthread_mutex_lock(&connections->mutex);
    Connection *newest = NULL;
    for (Connection *each = connections->open; each; each = each->next)
        if (each->phase == PHASE_WORKING && !each->is_stopped &&
            (!newest || each->work_start > newest->work_start))
            newest = each;
    if (newest)
        stop_work(newest, STOP_MEMORY);
    pthread_mutex_unlock(&connections->mutex);
}

void connection_enter(Connection *connection, Phase phase, double seconds_allowed)
{
    connection->deadline = seconds_now() + seconds_allowed;
    connection->phase = phase;
}

bool connection_send_all(Connection *connection, Bytes bytes)
{
    struct pollfd output = {connection->socket, POLLOUT, 0};
    for (size_t done = 0; done < bytes.size;) {
        poll(&output, 1, -1);
        ssize_t sent = send(output.fd, bytes.data + done, bytes.size - done, MSG_NOSIGNAL);
        if (sent < 0 && errno != EAGAIN)
            return false;
        if (sent > 0) {
            done += (size_t)sent;
            connection->bytes_sent += (size_t)sent;
        }
    }
    return true;
}

void connection_send_last(Connection *connection, Bytes reply, double seconds_allowed)
{
    connection_enter(connection, PHASE_CLOSING, seconds_allowed);
    send_and_shut(connection->socket, reply);
    struct pollfd input = {connection->socket, POLLIN, 0};
    while (poll(&input, 1, -1) > 0 && discard_input(connection->socket)) {
    }
}
