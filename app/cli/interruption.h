#pragma once

#include "platform/system.h"
#include "text/error.h"

namespace jokenpo::cli {

/// While it exists, Ctrl-C does not kill the program. The work stops by an exception instead, so
/// that bots are ended and temporary folders removed.
class Interruption : public InterruptWatcher
{
public:
    Interruption();

    /// Throws error() if the user has interrupted. It needs no running event loop.
    void check() const;
    [[nodiscard]] bool hasHappened() const;

    static Error error();

private:
    bool m_hasHappened = false;
};

} // namespace jokenpo::cli
