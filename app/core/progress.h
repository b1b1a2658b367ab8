#pragma once

#include <cstdint>
#include <functional>

namespace jokenpo {

/// Thrown through work that has been cancelled, which must then leave nothing half done.
struct Cancelled
{
};

/// How long work says how far it is, and finds out that it was cancelled.
class Progress
{
public:
    /// Takes the share that is done, from 0 to 1, and returns false to cancel the work.
    using Listener = std::function<bool(double)>;

    /// Nobody listens, and the work is never cancelled.
    Progress() = default;
    explicit Progress(Listener listener);

    /// Call it at least every few milliseconds. It may throw Cancelled.
    void report(std::int64_t done, std::int64_t total) const;

    /// For a step that takes the work from share `from` to share `to`.
    [[nodiscard]] Progress step(double from, double to) const;

private:
    Listener m_listener;
};

} // namespace jokenpo
