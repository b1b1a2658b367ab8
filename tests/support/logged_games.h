#pragma once

#include "game_files/game_file.h"

namespace jokenpo::test {

/// Two letters a round, and a bar between games.
inline QString lettersOf(const GameFile &file)
{
    constexpr QStringView letters = u"RPSLK";
    QStringList games;
    for (const LoggedGame &game : file.games) {
        QStringList rounds;
        for (const PerSeat<Move> &moves : game.rounds)
            rounds << QString(letters[static_cast<int>(moves[Seat::One])])
                          + letters[static_cast<int>(moves[Seat::Two])];
        games << rounds.join(u' ');
    }
    return games.join(u'|');
}

/// "Ana/Bia|Caio/", or nothing if no game has a name.
inline QString namesOf(const GameFile &file)
{
    QStringList games;
    for (const LoggedGame &game : file.games)
        games << game.names[Seat::One] + u'/' + game.names[Seat::Two];
    return games.count(u"/") == games.size() ? QString() : games.join(u'|');
}

} // namespace jokenpo::test
