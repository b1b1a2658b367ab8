#include "room/http_library.h"

#include "text/error.h"

#include <QCoreApplication>
#include <QLibrary>

namespace jokenpo {

const HttpLibrary &HttpLibrary::load()
{
    static const HttpLibrary functions = [] {
        QLibrary library(QStringLiteral(JOKENPO_MICROHTTPD), 12);
        const auto resolve = [&]<typename Function>(Function &function, const char *name) {
            function = reinterpret_cast<Function>(library.resolve(name));
            if (!function) {
                throw Error{QCoreApplication::translate(
                                "HttpLibrary", "A room needs the library libmicrohttpd. %1")
                                .arg(library.errorString())};
            }
        };
        HttpLibrary found{};
        resolve(found.startDaemon, "MHD_start_daemon");
        resolve(found.stopDaemon, "MHD_stop_daemon");
        resolve(found.daemonInfo, "MHD_get_daemon_info");
        resolve(found.connectionInfo, "MHD_get_connection_info");
        resolve(found.lookUp, "MHD_lookup_connection_value");
        resolve(found.suspend, "MHD_suspend_connection");
        resolve(found.resume, "MHD_resume_connection");
        resolve(found.createResponse, "MHD_create_response_from_buffer");
        resolve(found.addHeader, "MHD_add_response_header");
        resolve(found.queueResponse, "MHD_queue_response");
        resolve(found.destroyResponse, "MHD_destroy_response");
        return found;
    }();
    return functions;
}

} // namespace jokenpo
