#pragma once

#include "core/seat.h"

#include <QColor>
#include <QObject>
#include <QtQml/qqmlregistration.h>

namespace jokenpo {

class Presenter;

/// What the arena shows of one seat. A move that has not been shown is not in here.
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
    Q_PROPERTY(bool isBot MEMBER isBot CONSTANT)
    Q_PROPERTY(bool isReady MEMBER isReady CONSTANT)

public:
    QString name;
    QString score;
    QString points; ///< What the round on show added, such as "+2"; empty for nothing.
    QColor color;
    int stars = 0;
    int move = 0;
    bool isBot = false;
    bool isReady = false;
};

/// What the arena shows at one moment, already translated.
struct Scene
{
    Q_GADGET
    QML_VALUE_TYPE(scene)
    Q_PROPERTY(jokenpo::Corner one MEMBER one CONSTANT)
    Q_PROPERTY(jokenpo::Corner two MEMBER two CONSTANT)
    Q_PROPERTY(QString roundCounter MEMBER roundCounter CONSTANT)
    Q_PROPERTY(QString standing MEMBER standing CONSTANT)
    Q_PROPERTY(QString score MEMBER score CONSTANT)
    Q_PROPERTY(QString headline MEMBER headline CONSTANT)
    Q_PROPERTY(QString caption MEMBER caption CONSTANT)
    Q_PROPERTY(QString act MEMBER act CONSTANT)
    Q_PROPERTY(QString verdict MEMBER verdict CONSTANT)
    Q_PROPERTY(QString summary MEMBER summary CONSTANT)
    Q_PROPERTY(QString forfeit MEMBER forfeit CONSTANT)
    Q_PROPERTY(double progress MEMBER progress CONSTANT)
    Q_PROPERTY(int roundOutcome MEMBER roundOutcome CONSTANT)
    Q_PROPERTY(int matchOutcome MEMBER matchOutcome CONSTANT)
    Q_PROPERTY(bool handsOpen MEMBER handsOpen CONSTANT)
    Q_PROPERTY(bool isFinished MEMBER isFinished CONSTANT)
    Q_PROPERTY(bool celebrates MEMBER celebrates CONSTANT)
    Q_PROPERTY(bool isAnimated MEMBER isAnimated CONSTANT)

public:
    Corner one;
    Corner two;
    QString roundCounter;
    QString standing;
    QString score;
    QString headline;
    QString caption;
    QString act; ///< The winning and losing move, as "paper-rock"; "tie"; or empty between rounds.
    QString verdict;
    QString summary;
    QString forfeit;      ///< The reason, if the match ended in one.
    double progress = -1; ///< From 0 to 1, or negative in free play.
    int roundOutcome = 0; ///< An Outcome, as a number.
    int matchOutcome = 0;
    bool handsOpen = false;
    bool isFinished = false;
    bool celebrates = false; ///< Somebody won, and it was not a bot against a person.
    bool isAnimated = false;

    /// `ready` says which people have a move in for the coming round.
    static Scene of(const Presenter &presenter, PerSeat<bool> ready);
};

} // namespace jokenpo
