// The open connections: how many there may be, and how slow each.
#ifndef DAEMON_HTTP_CONNECTIONS_H
#define DAEMON_HTTP_CONNECTIONS_H

#include <netinet/in.h>
#include <pthread.h>

#include "daemon/http/service.h"
#include "daemon/server/listener.h"

typedef enum {
    PHASE_IDLE,      // between requests
    PHASE_RECEIVING, // from the request line to the end of the body
    PHASE_WORKING,
    PHASE_ANSWERING,
    PHASE_CLOSING, // after a last reply
    PHASE_CUT,     // past its deadline
} Phase;

typedef enum { STOP_CLIENT_LEFT, STOP_MEMORY, STOP_SERVER } StopCause;

// What a client may be sent to learn whether it is still there. HTTP/1.0 has no interim replies,
// but every reply starts with the same byte.
typedef enum { PROBE_NONE, PROBE_INTERIM_REPLY, PROBE_FIRST_BYTE } ClientProbe;

typedef struct Connection {
    int socket;
    Reach reach;
    char peer[INET6_ADDRSTRLEN];
    _Atomic Phase phase;
    _Atomic double deadline; // on the clock of seconds_now
    bool is_adopted;         // by the HTTP library, which then closes the socket
    struct Connection *next;

    atomic_bool awaits_work;     // for more of its reply, which is not the client's time
    _Atomic uint64_t bytes_sent; // of large replies
    uint64_t bytes_delivered;    // of those, as last seen

    // While it is working.
    double work_start;
    ClientProbe probe;
    bool has_sent_first_byte;
    atomic_bool is_stopped; // for the work's Limits
    StopCause stop_cause;
} Connection;

enum { MOST_TURNED_AWAY = 64 };

typedef struct {
    int socket;
    double deadline;
} TurnedAway;

typedef struct {
    Service *service;
    pthread_mutex_t mutex; // over `open`, and the start and end of work
    Connection *open;
    atomic_bool is_stopping;

    // For the accepting thread alone.
    double last_sweep, stop_time, cut_time;
    TurnedAway turned_away[MOST_TURNED_AWAY]; // oldest first
    size_t turned_away_count;
} Connections;

double seconds_now(void);

void connections_init(Connections *connections, Service *service);
void connections_free(Connections *connections);

// At the limit this answers 503, takes over the socket and returns false.
bool connections_admit(Connections *connections, int socket, Reach reach,
                       const struct sockaddr *peer, socklen_t peer_size);

// The admitted connection with this socket, or NULL.
Connection *connections_adopt(Connections *connections, int socket);

// Call before the socket is closed.
void connections_remove(Connections *connections, Connection *connection);

// Cuts off those past their deadline, and returns whether any remain to be watched.
bool connections_sweep(Connections *connections);

// From now on, sweeps also close idle connections, and from `cut_time` all.
void connections_begin_stop(Connections *connections, double cut_time);

// Between these two, sweeps stop the work if its client leaves, and may write to the socket.
void connections_begin_work(Connections *connections, Connection *connection, ClientProbe probe);
void connections_end_work(Connections *connections, Connection *connection);
void connections_stop_newest_work(Connections *connections);

void connection_enter(Connection *connection, Phase phase, double seconds_allowed);

// Waits until the socket has taken all, or the connection is cut.
bool connection_send_all(Connection *connection, Bytes bytes);

// Sends a last reply, then discards what the client is still sending: closing on unread bytes
// would reset the connection and lose the reply.
void connection_send_last(Connection *connection, Bytes reply, double seconds_allowed);

#endif
