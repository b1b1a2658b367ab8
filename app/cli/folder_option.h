#pragma once

#include "cli/arguments.h"

namespace jokenpo::cli {

class Console;

/// The folders of --report, --log and --keep.
class FolderOption
{
    Q_DECLARE_TR_FUNCTIONS(FolderOption)

public:
    /// Makes the option's folder and returns its absolute path, which is empty if the option was
    /// not given. It tries writing there and throws Error, so that no tournament is played in vain.
    static QString prepare(const Arguments &arguments, const char *option, Console &console);
};

} // namespace jokenpo::cli
