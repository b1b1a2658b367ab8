#include "history/stored_match.h"

#include <QUuid>

namespace jokenpo {

QString MatchInfo::newId()
{
    return QUuid::createUuid().toString(QUuid::WithoutBraces);
}

void MatchInfo::keepForgotten(const MatchInfo &other)
{
    for (const Seat seat : bothSeats)
        forgotten[seat] = std::max(forgotten[seat], other.forgotten[seat]);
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

bool MatchSummary::canResume() const
{
    const auto cannotReturn = [this](const PlayerRef &player) {
        return player.program() || player.knownFault(rules.variant);
    };
    return !result && info.challenge.isEmpty()
           && std::ranges::none_of(info.players.values, cannotReturn);
}

QString idFromContent(const QByteArray &content)
{
    return QUuid::createUuidV5({}, content).toString(QUuid::WithoutBraces);
}

} // namespace jokenpo
