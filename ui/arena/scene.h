#pragma once

#include "core/seat.h"
#include "ui/arena/bet_scene.h"

#include <QColor>
#include <QObject>
#include <QtQml/qqmlregistration.h>

namespace jokenpo {

class ForecastModel;
class Presenter;

/// What the arena shows for one seat. It never holds a move that is still hidden.
struct Corner
{
    Q_GADGET
    QML_VALUE_TYPE(corner)
    Q_PROPERTY(QString name MEMBER name CONSTANT)
    Q_PROPERTY(QString score MEMBER score CONSTANT)
    Q_PROPERTY(QString points MEMBER points CONSTANT)
    Q_PROPERTY(QColor color MEMBER color CONSTANT)
    Q_PROPERTY(int stars MEMBER stars CONSTANT)
    Q_PROPERTY(int move MEMBER move CONSTANT)
    Q_PROPERTY(int skinTone MEMBER skinTone CONSTANT)
    Q_PROPERTY(int head MEMBER head CONSTANT)
    Q_PROPERTY(QColor headColor MEMBER headColor CONSTANT)
    Q_PROPERTY(int mood MEMBER mood CONSTANT)
    Q_PROPERTY(int wins MEMBER wins CONSTANT)
    Q_PROPERTY(int pips MEMBER pips CONSTANT)
    Q_PROPERTY(bool hasMatchPoint MEMBER hasMatchPoint CONSTANT)
    Q_PROPERTY(bool isBot MEMBER isBot CONSTANT)
    Q_PROPERTY(bool isReady MEMBER isReady CONSTANT)

public:
    QString name;
    QString score;
    QString points; ///< Points from the displayed round, such as "+2". Empty for 0.
    QColor color;
    int stars = 0;
    int move = 0;
    int skinTone = 0;
    int head = 0; ///< A bot's Face::Head, as a number.
    QColor headColor;
    int mood = 0; ///< A bot's Mood, as a number.
    int wins = 0;
    int pips = 0; ///< The wins that settle a best-of match, if they are few enough to draw.
    bool hasMatchPoint = false;
    bool isBot = false;
    bool isReady = false;
};

/// A bot's speech bubble. There is none while `headline` is empty.
struct Speech
{
    Q_GADGET
    QML_VALUE_TYPE(speech)
    Q_PROPERTY(QString headline MEMBER headline CONSTANT)
    Q_PROPERTY(QString detail MEMBER detail CONSTANT)
    Q_PROPERTY(int guess MEMBER guess CONSTANT)
    Q_PROPERTY(double progress MEMBER progress CONSTANT)
    Q_PROPERTY(bool isFromLeft MEMBER isFromLeft CONSTANT)

public:
    QString headline;
    QString detail;
    int guess = -1;       ///< The Move that the bot had guessed, as a number. Negative for none.
    double progress = -1; ///< How much of a warm-up is done, from 0 to 1. Otherwise negative.
    bool isFromLeft = false;
};

/// What the arena shows at one moment, already translated.
struct Scene
{
    Q_GADGET
    QML_VALUE_TYPE(scene)
    Q_PROPERTY(jokenpo::Corner one MEMBER one CONSTANT)
    Q_PROPERTY(jokenpo::Corner two MEMBER two CONSTANT)
    Q_PROPERTY(jokenpo::Speech speech MEMBER speech CONSTANT)
    Q_PROPERTY(jokenpo::Cards cards MEMBER cards CONSTANT)
    Q_PROPERTY(jokenpo::BetBoard bet MEMBER bet CONSTANT)
    Q_PROPERTY(QString roundCounter MEMBER roundCounter CONSTANT)
    Q_PROPERTY(QString standing MEMBER standing CONSTANT)
    Q_PROPERTY(QString score MEMBER score CONSTANT)
    Q_PROPERTY(QString headline MEMBER headline CONSTANT)
    Q_PROPERTY(QString caption MEMBER caption CONSTANT)
    Q_PROPERTY(QString act MEMBER act CONSTANT)
    Q_PROPERTY(QString verdict MEMBER verdict CONSTANT)
    Q_PROPERTY(QString summary MEMBER summary CONSTANT)
    Q_PROPERTY(QString forfeit MEMBER forfeit CONSTANT)
    Q_PROPERTY(QString tell MEMBER tell CONSTANT)
    Q_PROPERTY(double progress MEMBER progress CONSTANT)
    Q_PROPERTY(int roundOutcome MEMBER roundOutcome CONSTANT)
    Q_PROPERTY(int matchOutcome MEMBER matchOutcome CONSTANT)
    Q_PROPERTY(int starsEarned MEMBER starsEarned CONSTANT)
    Q_PROPERTY(bool isPuzzle MEMBER isPuzzle CONSTANT)
    Q_PROPERTY(bool handsOpen MEMBER handsOpen CONSTANT)
    Q_PROPERTY(bool isPumping MEMBER isPumping CONSTANT)
    Q_PROPERTY(bool isFinished MEMBER isFinished CONSTANT)
    Q_PROPERTY(bool celebrates MEMBER celebrates CONSTANT)
    Q_PROPERTY(bool isAnimated MEMBER isAnimated CONSTANT)

public:
    Corner one;
    Corner two;
    Speech speech;
    Cards cards;
    BetBoard bet;
    QString roundCounter;
    QString standing;
    QString score;
    QString headline;
    QString caption;
    /// Selects the round's animation. It is the winning and the losing move, such as "paper-rock",
    /// or "tie". Empty between rounds.
    QString act;
    QString verdict;
    QString summary;
    QString forfeit;        ///< Why a bot forfeited. Empty if none did.
    QString tell;           ///< Once the match is over: the person's tell, or a lesson.
    QString spokenProgress; ///< For screen readers only: how near a challenge's goal is.
    double progress = -1;   ///< Value of the progress bar, from 0 to 1. Negative if there is none.
    int roundOutcome = 0;   ///< An Outcome, as a number.
    int matchOutcome = 0;
    int starsEarned = 0;   ///< In a challenge. They take the place of the trophy.
    bool isPuzzle = false; ///< If so, no score is shown.
    bool handsOpen = false;
    bool isPumping = false;
    bool isFinished = false;
    /// Whether to show a trophy. False after a draw, a forfeit, or a bot's win over a person.
    bool celebrates = false;
    bool isAnimated = false;

    /// `mind` gives the speech bubble, and may be null. `ready` says which people have already
    /// chosen a move for the next round.
    static Scene of(const Presenter &presenter, const ForecastModel *mind, PerSeat<bool> ready);
};

} // namespace jokenpo
