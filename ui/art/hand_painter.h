#pragma once

#include "ui/art/hand_pose.h"

#include <QColor>
#include <QRectF>

class QPainter;

namespace jokenpo {

enum class HandKind : std::uint8_t { Person, Robot };

/// Bounding boxes of the hand, and of the sleeve with its cuff, in HandPose units.
inline constexpr QRectF handBounds{-76, -96, 200, 164};
inline constexpr QRectF sleeveBounds{-190, -42, 134, 86};

/// Scales and moves `painter` so that `bounds` fits in the middle of `target`.
void fitInto(QPainter &painter, const QRectF &bounds, const QRectF &target);

/// The alpha of `tint` says how much of it to mix into the skin.
void paintHand(QPainter &painter, const HandPose &pose, HandKind kind,
               const QColor &tint = Qt::transparent);

/// Paints a cuff, and a sleeve that fades out behind it.
void paintSleeve(QPainter &painter, const QColor &color);

/// Paints the move's hand, with a cuff in the move's colour, scaled to fit `target`.
void paintMoveIcon(QPainter &painter, Move move, const QRectF &target);

} // namespace jokenpo
