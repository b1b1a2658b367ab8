#pragma once

#include <microhttpd.h>

namespace jokenpo {

/// The functions of libmicrohttpd. The library is loaded on first use, because it brings a TLS
/// library along that would slow every start of the game.
struct HttpLibrary
{
    /// Throws Error if the library is not installed.
    static const HttpLibrary &load();

    decltype(&MHD_start_daemon) startDaemon;
    decltype(&MHD_stop_daemon) stopDaemon;
    decltype(&MHD_get_daemon_info) daemonInfo;
    decltype(&MHD_get_connection_info) connectionInfo;
    decltype(&MHD_lookup_connection_value) lookUp;
    decltype(&MHD_suspend_connection) suspend;
    decltype(&MHD_resume_connection) resume;
    decltype(&MHD_create_response_from_buffer) createResponse;
    decltype(&MHD_add_response_header) addHeader;
    decltype(&MHD_queue_response) queueResponse;
    decltype(&MHD_destroy_response) destroyResponse;
};

} // namespace jokenpo
