#pragma once

#include <QCoreApplication>

namespace jokenpo {

/// A failure that the user must be told about. The engine throws it, or a struct derived from it.
struct Error
{
    QString message; ///< Plain text in the current language, which names the cause.

    static Error outOfMemory()
    {
        return {QCoreApplication::translate("Error", "There is not enough memory for this.")};
    }

    bool operator==(const Error &) const = default;
};

} // namespace jokenpo
