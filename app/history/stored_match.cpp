#include "history/stored_match.h"

#include <QUuid>

namespace jokenpo {

QString MatchInfo::newId()
{
    return QUuid::createUuid().toString(QUuid::WithoutBraces);
}

void StoredMatch::close(bool isFinished)
{
    match.forfeit({!info.forfeits[Seat::One].isEmpty(), !info.forfeits[Seat::Two].isEmpty()});
    if (isFinished)
        match.end();
}

bool MatchSummary::canResume() const
{
    return !result && std::ranges::none_of(info.players.values, &PlayerRef::program);
}

QString idFromContent(const QByteArray &content)
{
    return QUuid::createUuidV5({}, content).toString(QUuid::WithoutBraces);
}

} // namespace jokenpo
