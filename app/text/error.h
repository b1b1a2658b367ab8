#pragma once

#include <QString>

namespace jokenpo {

/// A failure that the user must be told about. The engine throws it, or a struct derived from it.
struct Error
{
    QString message; ///< Plain text in the current language, which names the cause.

    bool operator==(const Error &) const = default;
};

} // namespace jokenpo
