#include "game_files/headings.h"

#include "game_files/move_words.h"

#include <QRegularExpression>

using namespace Qt::StringLiterals;

namespace jokenpo {
namespace {

// Every word has a space on both sides, so that take() can search for whole words.
constexpr auto gameWords = " game match partida jogo juego session sessao sesion "_L1;
constexpr auto roundWords = " round rodada ronda turn turno trial "_L1;
constexpr auto countingWords = " id number no n nr num numero index idx "_L1;
constexpr auto playerWords =
    " player you your human user me my student jogador jogadora voce sua eu "
    "humano usuario aluno aluna jugador jugadora tu p 1 one a um uno "_L1;
constexpr auto opponentWords =
    " opponent opp computer comp cpu pc ai bot robot machine enemy adversario "
    "adversaria oponente rival computador computadora ordenador maquina robo "
    "ia 2 two b dois dos "_L1;
constexpr auto moveWords =
    " move moves choice action throw play pick hand jogada escolha lance jugada eleccion "_L1;
constexpr auto nameWords = " name nome nombre "_L1;
constexpr auto linkingWords = " s of the de do da del la "_L1;

QStringList wordsIn(QString text)
{
    static const QRegularExpression joint(
        uR"((?<=\p{Ll})(?=\p{Lu})|(?<=\p{Lu})(?=\p{Lu}\p{Ll})|(?<=\p{L})(?=\d)|(?<=\d)(?=\p{L}))"_s);
    static const QRegularExpression gap(uR"([^\p{L}\d]+)"_s);
    return folded(text.replace(joint, u" "_s)).split(gap, Qt::SkipEmptyParts);
}

/// Removes the words that are in `list`, and says whether there were any.
bool take(QStringList &words, QLatin1StringView list)
{
    return words.removeIf([&](const QString &word) {
        return list.contains(QString(u' ' + word + u' '));
    }) > 0;
}

} // namespace

Heading Heading::of(const QString &text)
{
    constexpr qsizetype longest = 80;
    QStringList words = text.size() > longest ? QStringList() : wordsIn(text);
    take(words, linkingWords);

    QStringList rest = words;
    const bool isRound = take(rest, roundWords);
    const bool isGame = take(rest, gameWords);
    take(rest, countingWords);
    if (rest.isEmpty() && (isRound || isGame))
        return {isRound ? Subject::Round : Subject::Game};

    const bool isOpponent = take(words, opponentWords);
    const bool isPlayer = take(words, playerWords);
    const bool isName = take(words, nameWords);
    take(words, moveWords);
    if (!words.isEmpty() || (!isOpponent && !isPlayer && !isName))
        return {};
    return {isName ? Subject::Name : Subject::Moves, isOpponent ? Seat::Two : Seat::One};
}

} // namespace jokenpo
