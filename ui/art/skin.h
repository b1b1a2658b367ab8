#pragma once

#include "players/players.h"

#include <QColor>

namespace jokenpo {

/// The two solid colours of a hand. A gradient would triple the time to paint it, because Qt sends
/// every gradient fill to its thread pool.
struct Skin
{
    /// Stands for a robot's hand wherever a skin tone's number is expected.
    static constexpr int robotTone = -1;

    QColor lit;
    QColor shaded;
    bool isRobot = false;

    /// `tone` is below skinToneCount, or is robotTone.
    static Skin ofTone(int tone);

    /// The tone that the person in this seat chose, or robotTone for a bot.
    static int toneOf(const Players &players, Seat seat);

    /// The alpha of `tint` says how much of it to mix in.
    [[nodiscard]] Skin tinted(const QColor &tint) const;
};

} // namespace jokenpo
