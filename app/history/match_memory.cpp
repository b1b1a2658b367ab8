#include "history/match_memory.h"

#include "core/move_letters.h"
#include "history/stored_match.h"

#include <QStringList>

using namespace Qt::StringLiterals;

namespace jokenpo {
namespace {

std::optional<MemoryChange> changeFromText(const QString &text, Variant variant)
{
    const QStringList fields = text.split(u':');
    bool hasRound = false;
    bool hasFirstRound = false;
    MemoryChange change{fields.value(0).toInt(&hasRound), fields.value(1).toInt(&hasFirstRound)};
    if (fields.size() != 3 || !hasRound || !hasFirstRound)
        return std::nullopt;

    for (const QString &letters : fields[2].split(u'-', Qt::SkipEmptyParts)) {
        Match match({.variant = variant});
        if (!playLetters(letters.toStdString(), match))
            return std::nullopt;
        change.earlier.push_back(gameFromSeat(Seat::One, variant, match.rounds()));
    }
    return change;
}

} // namespace

void MatchMemory::add(const MemoryChange &change)
{
    if (!m_changes.empty() && m_changes.back().round == change.round)
        m_changes.pop_back();
    if (change != MemoryChange{})
        m_changes.push_back(change);
}

MemoryChange MatchMemory::latest() const
{
    return m_changes.empty() ? MemoryChange{} : m_changes.back();
}

QString MatchMemory::toText() const
{
    QStringList changes;
    for (const MemoryChange &change : m_changes) {
        QStringList games;
        for (const RecordedGame &game : change.earlier) {
            std::string letters;
            for (const PerSeat<Move> &moves : game.rounds)
                letters += lettersOf(moves);
            games << QString::fromStdString(letters);
        }
        changes << u"%1:%2:%3"_s.arg(change.round).arg(change.firstRound).arg(games.join(u'-'));
    }
    return changes.join(u'/');
}

std::optional<MatchMemory> MatchMemory::fromText(const QString &text, const Match &match)
{
    MatchMemory memory;
    int previousRound = -1;
    for (const QString &part : text.split(u'/', Qt::SkipEmptyParts)) {
        const std::optional<MemoryChange> change = changeFromText(part, match.rules().variant);
        if (!change || change->round <= previousRound || change->round > match.roundCount()
            || change->firstRound < 0 || change->firstRound > change->round
            || roundsIn(change->earlier) > maxRememberedRounds)
            return std::nullopt;
        previousRound = change->round;
        memory.add(*change);
    }
    return memory;
}

int roundsIn(const PastMatches &matches)
{
    int rounds = 0;
    for (const RecordedGame &match : matches)
        rounds += static_cast<int>(match.rounds.size());
    return rounds;
}

} // namespace jokenpo
