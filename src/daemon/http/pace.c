// What a connection's client is doing.
#include "daemon/http/pace.h"

#include <math.h>
#include <poll.h>
#include <string.h>
#include <sys/ioctl.h>

#define INTERIM_REPLY "HTTP/1.1 100 Continue\r\n\r\n"

// A slow reader's system makes room for more in steps of up to about this many bytes, and between
// two steps the reader cannot be told from one that has stopped.
enum { READER_STEP = 160 << 10 };

static void credit(Connection *connection, const Config *config, size_t bytes, size_t step)
{
    double rate = (double)config->min_rate;
    double earned = connection->deadline + (double)bytes / rate;
    connection->deadline = fmin(earned, seconds_now() + config->timeout + (double)step / rate);
}

void pace_credit_received(Connection *connection, const Config *config, size_t bytes)
{
    credit(connection, config, bytes, 0);
}

void pace_begin_reply(Connection *connection, const Config *config, size_t size)
{
    credit(connection, config, size, READER_STEP);
}

void pace_credit_delivered(Connection *connection, const Config *config)
{
    uint64_t sent = connection->bytes_sent;
    int queued = 0;
    if (sent == connection->bytes_delivered || ioctl(connection->socket, TIOCOUTQ, &queued) != 0 ||
        sent <= connection->bytes_delivered + (uint64_t)queued)
        return;
    uint64_t delivered = sent - (uint64_t)queued;
    credit(connection, config, delivered - connection->bytes_delivered, READER_STEP);
    connection->bytes_delivered = delivered;
}

// Over TCP, a client that has only finished sending looks like one that has closed, until it is
// sent something: then the closed one resets the connection.
bool pace_client_left(Connection *connection)
{
    struct pollfd state = {connection->socket, POLLRDHUP, 0};
    if (poll(&state, 1, 0) <= 0)
        return false;
    if (state.revents & (POLLHUP | POLLERR))
        return true;
    if (connection->probe != PROBE_NONE && connection->reach != REACH_UNIX) {
        bool is_first_byte = connection->probe == PROBE_FIRST_BYTE;
        ssize_t sent = send(connection->socket, INTERIM_REPLY,
                            is_first_byte ? 1 : strlen(INTERIM_REPLY), MSG_NOSIGNAL | MSG_DONTWAIT);
        connection->has_sent_first_byte = is_first_byte && sent == 1;
        connection->probe = PROBE_NONE;
    }
    return false;
}
