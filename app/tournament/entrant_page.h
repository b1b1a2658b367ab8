#pragma once

#include "tournament/grade_sheet.h"
#include "tournament/html.h"

namespace jokenpo {

/// The web page that is handed back to one entrant, in the current language. It names no classmate:
/// a list without those who failed would name them too.
class EntrantPage
{
    Q_DECLARE_TR_FUNCTIONS(EntrantPage)

public:
    /// `everybody` includes `own`. The arguments must outlive this object.
    EntrantPage(const Plan &plan, std::span<const GradeRow> everybody, const GradeRow &own,
                const EntrantRecord &record);

    [[nodiscard]] QByteArray toBytes() const;

private:
    [[nodiscard]] Html header() const;
    [[nodiscard]] Html totals() const;
    [[nodiscard]] Html grade() const;
    [[nodiscard]] Html remarks() const;
    [[nodiscard]] Html startupProblem(const Fault &fault) const;
    [[nodiscard]] Html forfeits() const;
    [[nodiscard]] Html matches() const;
    static Html matchRow(const QString &opponent, const EntrantRecord::Meetings &meetings);
    [[nodiscard]] static QString nameOf(const GradeRow &opponent);
    [[nodiscard]] static Html result(const EntrantRecord::Meetings &meetings);
    [[nodiscard]] Html footer() const;

    const Plan &m_plan;
    std::span<const GradeRow> m_everybody;
    const GradeRow &m_own;
    const EntrantRecord &m_record;
};

} // namespace jokenpo
