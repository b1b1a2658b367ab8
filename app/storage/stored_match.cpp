#include "storage/stored_match.h"

#include <QUuid>

namespace jokenpo {
namespace {

constexpr std::string_view moveLetters = "RPSLK";

} // namespace

QString MatchInfo::newId()
{
    return QUuid::createUuid().toString(QUuid::WithoutBraces);
}

void StoredMatch::close(bool isFinished)
{
    match.forfeit(
        {!info.players[Seat::One].forfeit.isEmpty(), !info.players[Seat::Two].forfeit.isEmpty()});
    if (isFinished)
        match.end();
}

QString idFromContent(const QByteArray &content)
{
    return QUuid::createUuidV5({}, content).toString(QUuid::WithoutBraces);
}

QByteArray lettersOf(const PerSeat<Move> &moves)
{
    QByteArray letters;
    for (const Move move : moves.values)
        letters += moveLetters[static_cast<std::size_t>(move)];
    return letters;
}

bool playLetters(QByteArrayView letters, Match &match)
{
    const std::string_view legal = moveLetters.substr(0, movesOf(match.rules().variant).size());
    for (; letters.size() >= 2; letters = letters.sliced(2)) {
        const std::size_t one = legal.find(letters[0]);
        const std::size_t two = legal.find(letters[1]);
        if (match.isOver() || std::max(one, two) >= legal.size())
            return false;
        match.play(allMoves[one], allMoves[two]);
    }
    return letters.isEmpty();
}

} // namespace jokenpo
