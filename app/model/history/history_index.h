#pragma once

#include "history/history_store.h"

#include <QHash>

namespace jokenpo {

/// Every stored match without its moves, and who played in which. It never changes once it is read,
/// so threads can share it.
class HistoryIndex
{
public:
    /// One player's part in one match.
    struct Appearance
    {
        const MatchSummary *match = nullptr;
        Seat seat = Seat::One;
    };

    HistoryIndex() = default;

    /// `matches` has the latest first.
    HistoryIndex(std::vector<MatchSummary> matches, const Progress &progress);

    // A copy's appearances would point into the original.
    HistoryIndex(HistoryIndex &&) = default;
    HistoryIndex &operator=(HistoryIndex &&) = default;

    [[nodiscard]] const std::vector<MatchSummary> &matches() const { return m_matches; }

    /// As Players::idOf() gives them: "You", then other people, then bots, each sorted by name.
    [[nodiscard]] const QStringList &playerIds() const { return m_playerIds; }

    /// The name in the player's latest match.
    [[nodiscard]] QString nameOf(const QString &playerId) const;

    /// The earliest first.
    [[nodiscard]] std::span<const Appearance> appearancesOf(const QString &playerId) const;

private:
    void sortPlayers();

    std::vector<MatchSummary> m_matches;
    QHash<QString, std::vector<Appearance>> m_appearances;
    QStringList m_playerIds;
};

} // namespace jokenpo
