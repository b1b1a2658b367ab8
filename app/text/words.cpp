#include "text/words.h"

#include <QLocale>

using namespace Qt::StringLiterals;

namespace jokenpo {
namespace {

struct Verb
{
    Move winner;
    Move loser;
    const char *phrase;
};

constexpr std::array verbs{
    Verb{Move::Scissors, Move::Paper, QT_TRANSLATE_NOOP("Words", "Scissors cut Paper")},
    Verb{Move::Paper, Move::Rock, QT_TRANSLATE_NOOP("Words", "Paper covers Rock")},
    Verb{Move::Rock, Move::Scissors, QT_TRANSLATE_NOOP("Words", "Rock crushes Scissors")},
    Verb{Move::Rock, Move::Lizard, QT_TRANSLATE_NOOP("Words", "Rock crushes Lizard")},
    Verb{Move::Lizard, Move::Spock, QT_TRANSLATE_NOOP("Words", "Lizard poisons Spock")},
    Verb{Move::Spock, Move::Scissors, QT_TRANSLATE_NOOP("Words", "Spock smashes Scissors")},
    Verb{Move::Scissors, Move::Lizard, QT_TRANSLATE_NOOP("Words", "Scissors decapitate Lizard")},
    Verb{Move::Lizard, Move::Paper, QT_TRANSLATE_NOOP("Words", "Lizard eats Paper")},
    Verb{Move::Paper, Move::Spock, QT_TRANSLATE_NOOP("Words", "Paper disproves Spock")},
    Verb{Move::Spock, Move::Rock, QT_TRANSLATE_NOOP("Words", "Spock vaporizes Rock")},
};

} // namespace

QString Words::moveName(Move move)
{
    static constexpr PerMove<const char *> names{QT_TR_NOOP("Rock"), QT_TR_NOOP("Paper"),
                                                 QT_TR_NOOP("Scissors"), QT_TR_NOOP("Lizard"),
                                                 QT_TR_NOOP("Spock")};
    return tr(names[move]);
}

QString Words::verbPhrase(Move winner, Move loser)
{
    for (const Verb &verb : verbs) {
        if (verb.winner == winner && verb.loser == loser)
            return tr(verb.phrase);
    }
    return {};
}

QString Words::clash(Move one, Move two)
{
    if (one == two)
        return tr("%1 against %1").arg(moveName(one));
    return beats(Variant::Spock, one, two) ? verbPhrase(one, two) : verbPhrase(two, one);
}

QString Words::moveList(std::span<const Move> moves)
{
    QStringList names;
    for (const Move move : moves)
        names << moveName(move);
    return QLocale().createSeparatedList(names);
}

QStringList Words::scoringNames()
{
    return {tr("Simple scoring"), tr("Streak scoring")};
}

QString Words::translated(const Translatable &text)
{
    return QCoreApplication::translate(text.context, text.source);
}

QString Words::number(qint64 value)
{
    return decimal(static_cast<double>(value), 0);
}

QString Words::score(int one, int two)
{
    //: A score. The second form is for negative numbers, which have a dash of their own.
    return (one >= 0 && two >= 0 ? tr("%1–%2") : tr("%1 to %2")).arg(number(one), number(two));
}

QString Words::decimal(double value, int places)
{
    return QLocale().toString(value, 'f', places).replace(u'-', u'−');
}

QString Words::percent(double probability)
{
    return number(qRound(probability * 100)) + QLocale().percent();
}

QString Words::percentages(Variant variant, const Forecast &forecast)
{
    QStringList parts;
    for (const Move move : movesOf(variant))
        parts << moveName(move) + u' ' + percent(forecast[move]);
    return parts.join(", "_L1);
}

} // namespace jokenpo
