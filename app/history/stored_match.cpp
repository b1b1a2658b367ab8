#include "history/stored_match.h"

#include <QUuid>

namespace jokenpo {
namespace {

bool canSeatAgain(const Players &players, Variant variant)
{
    return std::ranges::none_of(players.values, [=](const PlayerRef &player) {
        return player.program() || player.knownFault(variant) || player.botInfo() == &puzzleBot();
    });
}

} // namespace

QString MatchInfo::newId()
{
    return QUuid::createUuid().toString(QUuid::WithoutBraces);
}

void StoredMatch::readMemory(const QString &text)
{
    if (std::optional<MatchMemory> read = MatchMemory::fromText(text, match))
        memory = std::move(*read);
    else
        info.revision = unknownRevision;
}

void StoredMatch::close(bool isFinished)
{
    match.forfeit({!info.forfeits[Seat::One].isEmpty(), !info.forfeits[Seat::Two].isEmpty()});
    if (isFinished)
        match.end();
}

bool StoredMatch::canResume() const
{
    return !match.isOver() && !isChallengeKey(info.challenge)
           && canSeatAgain(info.players, match.rules().variant);
}

bool MatchSummary::canResume() const
{
    return !result && !isChallengeKey(info.challenge) && canSeatAgain(info.players, rules.variant);
}

RecordedGame gameFromSeat(Seat seat, Variant variant, std::span<const Round> rounds)
{
    RecordedGame game{variant};
    for (const Round &round : rounds)
        game.rounds.push_back({round.moves[seat], round.moves[opponentOf(seat)]});
    return game;
}

QString idFromContent(const QByteArray &content)
{
    return QUuid::createUuidV5({}, content).toString(QUuid::WithoutBraces);
}

} // namespace jokenpo
