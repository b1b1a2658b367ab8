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

/// The finger positions of a hand that points right, thumb up. The origin is the middle of the
/// palm, which is about 75 units across.
struct HandPose
{
    std::array<Finger, 4> fingers; ///< From the index finger down.
    Finger thumb;
    double eye = 0; ///< The size of the lizard puppet's eye, from 0 to 1.

    static HandPose of(Move move);

    /// The move's attacking pose: scissors shut, the lizard biting, or paper wrapped around.
    static HandPose gripping(Move move);

    /// Interpolates between this pose (`amount` 0) and `other` (1). A value over 1 overshoots.
    [[nodiscard]] HandPose toward(const HandPose &other, double amount) const;
};

} // namespace jokenpo
