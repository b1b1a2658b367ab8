#include "game_files/headings.h"

#include "game_files/move_words.h"

#include <QRegularExpression>

using namespace Qt::StringLiterals;

namespace jokenpo {
namespace {

// Every word has a space on both sides, so that take() can search for whole words.
constexpr auto gameWords =
    " game match partida jogo juego session sessao sesion set series serie block bloco "_L1;
constexpr auto roundWords = " round rodada ronda turn turno trial "_L1;
constexpr auto countingWords = " id number no n nr num numero index idx "_L1;
constexpr auto playerWords =
    " player you your human user me my mine student jogador jogadora voce sua eu "
    "humano usuario aluno aluna jugador jugadora tu yo p j 1 one a um uno "_L1;
constexpr auto opponentWords =
    " opponent opp them they their theirs computer comp cpu pc ai bot robot machine enemy "
    "adversario "
    "adversaria oponente rival computador computadora ordenador maquina robo "
    "ia 2 two b dois dos "_L1;
constexpr auto moveWords = " move moves choice action throw play pick hand jogada escolha lance "
                           "jugada eleccion gesture shape "
                           "chose chooses played plays picked threw jogou escolheu jugo eligio "_L1;
constexpr auto nameWords =
    " name who quem quien nome nombre username nickname nick apelido participant participante subject "_L1;
constexpr auto asideWords =
    " score scores point points total result outcome winner win wins won lose loss lost tie draw "
    "vitoria derrota empate losses ties draws streak "
    "payoff "
    "time timestamp ts ms date note notes comment comments pontos placar resultado vencedor "
    "ganhador vitorias "
    "derrotas empates tempo hora data nota obs puntos ganador tiempo fecha "_L1;
constexpr auto placeWords =
    " left right first second home away host guest side column col other esquerda "
    "direita "
    "primeiro segundo casa visitante lado coluna outro izquierda derecha "_L1;
constexpr auto linkingWords = " s of the what did de do da del la o que qual seu "_L1;

QStringList wordsIn(QString text)
{
    static const QRegularExpression joint(
        uR"((?<=\p{Ll})(?=\p{Lu})|(?<=\p{Lu})(?=\p{Lu}\p{Ll})|(?<=\p{L})(?=\d)|(?<=\d)(?=\p{L}))"_s);
    static const QRegularExpression gap(uR"([^\p{L}\d\x{FFFD}]+)"_s);
    return folded(text.replace(joint, u" "_s)).split(gap, Qt::SkipEmptyParts);
}

/// Removes the words that are in `list`, and says whether there were any. A character that could
/// not be decoded stands for any letter that may have an accent.
bool take(QStringList &words, QLatin1StringView list)
{
    return words.removeIf([&](const QString &word) {
        QString spaced = u' ' + word + u' ';
        if (word.size() < 2 || !word.contains(QChar::ReplacementCharacter))
            return list.contains(spaced);
        return QString(list).contains(
            QRegularExpression(spaced.replace(QChar::ReplacementCharacter, "[aceinou]"_L1)));
    }) > 0;
}

} // namespace

Heading Heading::of(const QString &text)
{
    constexpr qsizetype maxLength = 80;
    QStringList words = text.size() > maxLength ? QStringList() : wordsIn(text);
    take(words, linkingWords);

    QStringList rest = words;
    const bool isRound = take(rest, roundWords);
    const bool isGame = take(rest, gameWords);
    take(rest, countingWords);
    if (rest.isEmpty() && (isRound || isGame))
        return {isRound ? Subject::Round : Subject::Game};

    if (rest = words; take(rest, asideWords))
        return {Subject::Aside};
    if (words == QStringList{u"is"_s, u"bot"_s} || words == QStringList{u"is"_s, u"ai"_s})
        return {Subject::BotFlag};

    const bool isOpponent = take(words, opponentWords);
    const bool isPlayer = take(words, playerWords);
    const bool isName = take(words, nameWords);
    const bool isMove = take(words, moveWords);
    const bool isId = take(words, countingWords);
    std::optional<Seat> seat;
    if (isOpponent || isPlayer)
        seat = isOpponent ? Seat::Two : Seat::One;
    if (!words.isEmpty() || (isMove && isId))
        return {};
    if (isMove)
        return {Subject::Moves, seat};
    if (isName || (isId && seat))
        return {isId ? Subject::Id : Subject::Name, seat.value_or(Seat::One)};
    return seat ? Heading{Subject::Side, seat} : Heading{};
}

std::vector<Heading> Heading::ofAll(const QStringList &texts)
{
    static const QHash<QString, QString> seconds{
        {u"1"_s, u"2"_s}, {u"a"_s, u"b"_s}, {u"one"_s, u"two"_s}, {u"um"_s, u"dois"_s}};
    std::vector<Heading> headings;
    QList<QStringList> opponents;
    for (const QString &text : texts) {
        headings.push_back(of(text));
        opponents << (headings.back().seat == Seat::Two ? wordsIn(text) : QStringList());
    }
    for (qsizetype column = 0; column < texts.size(); ++column) {
        QStringList second = opponents[column];
        for (QString &word : second)
            word = seconds.value(word, word);
        if (second != opponents[column] && opponents.contains(second))
            headings[column].seat = Seat::One;
    }
    return headings;
}

QString snakeCase(const QString &heading)
{
    return wordsIn(heading).join(u'_');
}

bool looksLikeName(const QString &heading)
{
    static const QRegularExpression name(uR"(^[\p{L}\x{FFFD}][\p{L}\x{FFFD}\p{M}'’. -]{1,38}$)"_s);
    QStringList words = wordsIn(heading);
    words.removeIf([](const QString &word) { return word.size() == 1; }); // Initials.
    const bool hasHeadingWord =
        std::ranges::any_of(std::array{gameWords, roundWords, playerWords, opponentWords, moveWords,
                                       nameWords, asideWords, placeWords},
                            [&](QLatin1StringView list) { return take(words, list); });
    return name.match(heading).hasMatch() && !words.isEmpty() && !hasHeadingWord;
}

std::optional<QString> stemOfNumbered(const QString &heading)
{
    QStringList words = wordsIn(heading);
    // "1ª jogada" has the number first.
    words.removeIf([](const QString &word) { return word == "a"_L1 || word == "o"_L1; });
    const bool hasNumber =
        words.removeIf([](const QString &word) { return word.front().isDigit(); }) == 1;
    const QString stem = words.join(u' ');
    return hasNumber && !take(words, playerWords) && !take(words, opponentWords)
               ? std::optional(stem)
               : std::nullopt;
}

} // namespace jokenpo
