#pragma once

#include "cli/job.h"
#include "tournament/comparison.h"

namespace jokenpo::cli {

/// The output of `compare`, in each format.
class ComparisonReport
{
    Q_DECLARE_TR_FUNCTIONS(ComparisonReport)

public:
    ComparisonReport(const Plan &plan, const Results &results, const Comparison &comparison);

    void printTable(Console &console) const;
    void writeCsv(QIODevice &device) const;
    [[nodiscard]] QByteArray toJson() const;

    /// One line, with the seed.
    [[nodiscard]] QString settings() const;

    /// The two versions go by their files, since they are likely to announce the same name.
    [[nodiscard]] QStringList names(Audience audience) const;

private:
    /// The scores against one opponent. The last row is against them all, and has no name.
    struct Row
    {
        QString opponent;
        Comparison::Score before;
        Comparison::Score after;

        [[nodiscard]] double change() const { return after.pointsPerRound - before.pointsPerRound; }
    };

    [[nodiscard]] QList<Row> rows(Audience audience) const;
    [[nodiscard]] QString verdict() const;
    [[nodiscard]] const char *verdictId() const;

    const Plan &m_plan;
    const Results &m_results;
    const Comparison &m_comparison;
};

} // namespace jokenpo::cli
