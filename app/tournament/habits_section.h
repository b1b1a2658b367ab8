#pragma once

#include "tournament/entrant_record.h"
#include "tournament/html.h"

namespace jokenpo {

/// The part of an entrant's page that says how its bot could be read, and what would beat it.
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
    [[nodiscard]] Html advice() const;
    [[nodiscard]] Html table() const;
    [[nodiscard]] Html tableRow(const QString &situation, const MoveCounts &counts,
                                std::optional<Move> reply) const;

    const EntrantRecord &m_record;
    Variant m_variant;
    const CounterPlay *m_winner; ///< Null if no cue gives the bot away.
};

} // namespace jokenpo
