#pragma once

#include "core/rng.h"
#include "room/addresses.h"
#include "text/language.h"

#include <variant>

namespace jokenpo {

struct StartupOptions
{
    std::optional<Language> language;
    std::optional<Seed> seed;
    QStringList files; ///< Game files, classes, bots or tables to open.
    std::optional<Endpoint> room;
};

/// Tells the caller to exit with this code. The help, version or error has already been printed.
struct ExitStatus
{
    int code;
};

/// Parses the command line, and prints the help, the version or an error if need be. It needs no
/// display. Call it before creating the application object, because it creates a temporary one.
std::variant<StartupOptions, ExitStatus> readCommandLine(int argc, char **argv);

} // namespace jokenpo
