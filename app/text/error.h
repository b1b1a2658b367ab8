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

/// An Error that keeps its cause as data, which has a message().
template <typename Problem>
struct ProblemError : Error
{
    explicit ProblemError(Problem cause)
        : Error{cause.message()}
        , problem(std::move(cause))
    {
    }

    Problem problem;
};

} // namespace jokenpo
