#pragma once

#include <QElapsedTimer>
#include <QString>
#include <QTextStream>

#include <algorithm>
#include <vector>

namespace jokenpo::test {

inline double quantile(std::vector<double> values, double share)
{
    std::ranges::sort(values);
    return values[static_cast<std::size_t>(share * static_cast<double>(values.size() - 1))];
}

/// Prints a figure beside its limit, and says whether it holds.
inline bool report(const char *what, double value, double limit)
{
    const bool holds = value <= limit;
    QTextStream(stdout) << QString::asprintf("%-56s %6.2f  (at most %.3g) %s\n", what, value, limit,
                                             holds ? "ok" : "MISSED");
    return holds;
}

template <typename Work>
double secondsFor(Work work)
{
    QElapsedTimer clock;
    clock.start();
    work();
    return static_cast<double>(clock.nsecsElapsed()) / 1e9;
}

/// The median time of `work` over that of `baseline`. They take turns, to meet the same load.
template <typename Work, typename Baseline>
double timeRatio(Work work, Baseline baseline)
{
    std::vector<double> ratios(7);
    std::ranges::generate(ratios, [&] { return secondsFor(work) / secondsFor(baseline); });
    return quantile(ratios, 0.5);
}

} // namespace jokenpo::test
