#pragma once

#include "core/move.h"
#include "core/seat.h"

#include <QColor>
#include <QObject>
#include <QtQml/qqmlregistration.h>

namespace jokenpo {

/// The colours of one theme. Widgets, the style sheet and QML all read them from here.
struct Colors
{
    Q_GADGET
    QML_ANONYMOUS
    Q_PROPERTY(QColor window MEMBER window CONSTANT)
    Q_PROPERTY(QColor card MEMBER card CONSTANT)
    Q_PROPERTY(QColor raised MEMBER raised CONSTANT)
    Q_PROPERTY(QColor hover MEMBER hover CONSTANT)
    Q_PROPERTY(QColor border MEMBER border CONSTANT)
    Q_PROPERTY(QColor text MEMBER text CONSTANT)
    Q_PROPERTY(QColor muted MEMBER muted CONSTANT)
    Q_PROPERTY(QColor accent MEMBER accent CONSTANT)
    Q_PROPERTY(QColor accentText MEMBER accentText CONSTANT)
    Q_PROPERTY(QColor good MEMBER good CONSTANT)
    Q_PROPERTY(QColor bad MEMBER bad CONSTANT)
    Q_PROPERTY(QColor gold MEMBER gold CONSTANT)
    Q_PROPERTY(QColor guessed MEMBER guessed CONSTANT)
    Q_PROPERTY(QColor guessedText MEMBER guessedText CONSTANT)
    Q_PROPERTY(QColor seat1 READ seat1 CONSTANT)
    Q_PROPERTY(QColor seat2 READ seat2 CONSTANT)

public:
    QColor window;
    QColor card;
    QColor raised; ///< Background of controls and inset areas on a card.
    QColor hover;
    QColor border;
    QColor text;
    QColor muted;
    QColor accent;
    QColor accentText;
    /// `good` and `bad` have enough contrast with `card` to be used as text on it, or as the
    /// background of text in that colour.
    QColor good;
    QColor bad;
    QColor gold;
    QColor guessed;        ///< Marks a bot's right guesses. White can be read on it.
    QColor guessedText;    ///< The same as text on `card`.
    PerSeat<QColor> seats; ///< Have the same minimum contrast with `card` as `good` and `bad`.
    PerMove<QColor> moves; ///< For fills and lines, not for text.

    [[nodiscard]] QColor seat1() const { return seats[Seat::One]; }
    [[nodiscard]] QColor seat2() const { return seats[Seat::Two]; }

    /// The fill of a heat map's cell, for a share from 0 to 1. `text` is readable on all of them.
    [[nodiscard]] QColor heat(double share) const;

    static Colors light();
    static Colors dark();
};

/// Black or white, whichever reads better on `background`.
QColor textColorOn(const QColor &background);

/// Interpolates between `from` (`amount` 0) and `to` (1).
QColor blend(const QColor &from, const QColor &to, double amount);

} // namespace jokenpo
