// libmicrohttpd, loaded at its first use. Each function that we call needs a line here.
#ifndef DAEMON_HTTP_LIBMICROHTTPD_H
#define DAEMON_HTTP_LIBMICROHTTPD_H

#include <microhttpd.h>

#include "core/late.h"

#define MHD_add_connection LATE(MHD_SONAME, MHD_add_connection)
#define MHD_add_response_header LATE(MHD_SONAME, MHD_add_response_header)
#define MHD_create_response_from_buffer LATE(MHD_SONAME, MHD_create_response_from_buffer)
#define MHD_create_response_from_callback LATE(MHD_SONAME, MHD_create_response_from_callback)
#define MHD_destroy_response LATE(MHD_SONAME, MHD_destroy_response)
#define MHD_get_connection_info LATE(MHD_SONAME, MHD_get_connection_info)
#define MHD_get_connection_values LATE(MHD_SONAME, MHD_get_connection_values)
#define MHD_get_reason_phrase_for LATE(MHD_SONAME, MHD_get_reason_phrase_for)
#define MHD_queue_response LATE(MHD_SONAME, MHD_queue_response)
#define MHD_set_response_options LATE(MHD_SONAME, MHD_set_response_options)
#define MHD_start_daemon LATE(MHD_SONAME, MHD_start_daemon)
#define MHD_stop_daemon LATE(MHD_SONAME, MHD_stop_daemon)

#endif
