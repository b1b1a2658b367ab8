#pragma once

#include "tournament/entrant_record.h"
#include "tournament/html.h"

namespace jokenpo {

/// The part of an entrant's page that says how its bot could be read.
class HabitsSection
{
    Q_DECLARE_TR_FUNCTIONS(HabitsSection)

public:
    /// `record` must outlive this object.
    explicit HabitsSection(const EntrantRecord &record);

    /// Empty if the bot played no rounds.
    [[nodiscard]] Html toHtml() const;

private:
    [[nodiscard]] Html tells() const;
    [[nodiscard]] Html table() const;
    [[nodiscard]] Html tableRow(const QString &situation, const MoveLog::Filter &filter) const;

    const EntrantRecord &m_record;
    Variant m_variant;
};

} // namespace jokenpo
