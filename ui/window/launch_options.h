#pragma once

#include "core/rng.h"
#include "text/language.h"

#include <variant>

namespace jokenpo {

struct LaunchOptions
{
    std::optional<Language> language;
    std::optional<Seed> seed;
    QStringList files; ///< Game files to import.
};

/// The program has said all that it has to say.
struct ExitStatus
{
    int code;
};

/// Reads the command line, and prints the help, the version or what is wrong. It needs no display,
/// and no application object may exist yet.
std::variant<LaunchOptions, ExitStatus> readCommandLine(int argc, char **argv);

} // namespace jokenpo
