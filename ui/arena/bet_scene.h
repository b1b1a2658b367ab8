#pragma once

#include <QObject>
#include <QtQml/qqmlregistration.h>

namespace jokenpo {

class ForecastModel;
class Presenter;

/// The cards between the hands: the guess that the latest round turned over, and the next one,
/// which lies face down. It never holds a guess that is still hidden.
struct Cards
{
    Q_GADGET
    QML_VALUE_TYPE(cards)
    Q_PROPERTY(QString name MEMBER name CONSTANT)
    Q_PROPERTY(int move MEMBER move CONSTANT)
    Q_PROPERTY(int skinTone MEMBER skinTone CONSTANT)
    Q_PROPERTY(int run MEMBER run CONSTANT)
    Q_PROPERTY(bool areInPlay MEMBER areInPlay CONSTANT)
    Q_PROPERTY(bool hasOpenCard MEMBER hasOpenCard CONSTANT)
    Q_PROPERTY(bool hasSealedCard MEMBER hasSealedCard CONSTANT)
    Q_PROPERTY(bool winsBet MEMBER winsBet CONSTANT)

public:
    static Cards of(const ForecastModel &mind);

    QString name;   ///< Of the move on the open card.
    QString spoken; ///< The open card in words.
    int move = -1;  ///< A Move, as a number. Negative if the bot had no guess.
    int skinTone = 0;
    int run = 0;            ///< Right guesses in a row. It is 0 if the open card is wrong.
    bool areInPlay = false; ///< Whether a person plays a bot that guesses.
    bool hasOpenCard = false;
    bool hasSealedCard = false;
    bool winsBet = false; ///< Whether the open card is the one that won the bet for the bot.
};

/// What the arena shows of a bet, in place of the scores.
struct BetBoard
{
    Q_GADGET
    QML_VALUE_TYPE(betBoard)
    Q_PROPERTY(QString track MEMBER track CONSTANT)
    Q_PROPERTY(QString count MEMBER count CONSTANT)
    Q_PROPERTY(QString note MEMBER note CONSTANT)
    Q_PROPERTY(QString shout MEMBER shout CONSTANT)
    Q_PROPERTY(QString result MEMBER result CONSTANT)
    Q_PROPERTY(QString odds MEMBER odds CONSTANT)
    Q_PROPERTY(QString record MEMBER record CONSTANT)
    Q_PROPERTY(int throws MEMBER throws CONSTANT)
    Q_PROPERTY(int decidingThrow MEMBER decidingThrow CONSTANT)
    Q_PROPERTY(bool isOn MEMBER isOn CONSTANT)
    Q_PROPERTY(bool personHasWon MEMBER personHasWon CONSTANT)

public:
    static BetBoard of(const Presenter &presenter);

    /// A character for each throw of the bet: + if it was guessed, - if not, and a space if it is
    /// still to come.
    QString track;
    QString count;
    QString note;  ///< Beside the count.
    QString shout; ///< Only for the throw that decides the bet.
    QString result;
    QString odds;
    QString record; ///< The person's best, at the end.
    int throws = 0;
    int decidingThrow = -1; ///< Counted from 0. Negative while the bet is open.
    bool isOn = false;
    bool personHasWon = false;
};

} // namespace jokenpo
