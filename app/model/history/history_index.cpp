#include "model/history/history_index.h"

#include <QCollator>

namespace jokenpo {

HistoryIndex::HistoryIndex(std::vector<MatchSummary> matches, const Progress &progress)
    : m_matches(std::move(matches))
{
    for (auto match = m_matches.crbegin(); match != m_matches.crend(); ++match) {
        // A report takes longer than indexing one match.
        if (const qint64 done = match - m_matches.crbegin(); done % 1000 == 0)
            progress.report(done, std::ssize(m_matches));
        for (const Seat seat : bothSeats) {
            // A challenge draws a new opponent each time, and those would flood the list of
            // players.
            if (!isChallengeKey(match->info.challenge) || match->info.players[seat].isPerson())
                m_appearances[match->info.players.idOf(seat)].push_back({&*match, seat});
        }
    }
    sortPlayers();
}

QString HistoryIndex::nameOf(const QString &playerId) const
{
    const std::span<const Appearance> all = appearancesOf(playerId);
    return all.empty() ? QString() : all.back().match->info.players.bareNameOf(all.back().seat);
}

std::span<const HistoryIndex::Appearance> HistoryIndex::appearancesOf(const QString &playerId) const
{
    const auto found = m_appearances.constFind(playerId);
    return found == m_appearances.cend() ? std::span<const Appearance>() : *found;
}

void HistoryIndex::sortPlayers()
{
    struct Entry
    {
        std::pair<bool, bool> group;
        QString name;
        QString id;
    };
    std::vector<Entry> entries;
    for (auto player = m_appearances.cbegin(); player != m_appearances.cend(); ++player) {
        const auto &[match, seat] = player->back();
        const Players &players = match->info.players;
        entries.push_back({{!players.isYou(seat), !players[seat].isPerson()},
                           players.bareNameOf(seat),
                           player.key()});
    }
    const QCollator collator;
    std::ranges::sort(entries, [&](const Entry &one, const Entry &other) {
        return one.group == other.group ? collator(one.name, other.name) : one.group < other.group;
    });
    for (const Entry &entry : entries)
        m_playerIds << entry.id;
}

} // namespace jokenpo
