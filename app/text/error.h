#pragma once

#include <QCoreApplication>

namespace jokenpo {

/// A failure that the user must be told about. The engine throws it, or a struct derived from it.
struct Error
{
    QString message; ///< Plain text in the current language, which names the cause.

    /// Call it inside a catch block. An exception that no code expects is also logged.
    static Error fromCurrentException();

    bool operator==(const Error &) const = default;
};

} // namespace jokenpo
