#include "core/progress.h"

namespace jokenpo {

Progress::Progress(Listener listener)
    : m_listener(std::move(listener))
{
}

void Progress::report(std::int64_t done, std::int64_t total) const
{
    const double share = total > 0 ? static_cast<double>(done) / static_cast<double>(total) : 0;
    if (m_listener && !m_listener(share))
        throw Cancelled{};
}

Progress Progress::step(double from, double to) const
{
    if (!m_listener)
        return {};
    return Progress(
        [whole = m_listener, from, to](double share) { return whole(from + share * (to - from)); });
}

} // namespace jokenpo
