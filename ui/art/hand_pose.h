#pragma once

#include "core/move.h"

#include <QPointF>

namespace jokenpo {

/// A finger runs from its knuckle through a joint to its tip. It is curled when the tip lies behind
/// the joint.
struct Finger
{
    QPointF knuckle;
    QPointF joint;
    QPointF tip;
};

/// A hand that points right, thumb up, in units with the origin at the middle of the palm.
struct HandPose
{
    std::array<Finger, 4> fingers; ///< From the index finger down.
    Finger thumb;
    double eye = 0; ///< The size of the lizard puppet's eye, from 0 to 1.

    static HandPose of(Move move);

    /// The move in action: scissors shut, the lizard biting, paper wrapped around something.
    static HandPose gripping(Move move);

    /// Moves every joint toward `other`. An `amount` a little over 1 overshoots.
    [[nodiscard]] HandPose toward(const HandPose &other, double amount) const;
};

} // namespace jokenpo
