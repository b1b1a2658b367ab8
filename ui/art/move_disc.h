#pragma once

#include "ui/widgets/painting.h"

namespace jokenpo {

/// A move's hand and name in a ring of its colour.
void paintMoveDisc(CardPainter &painter, Move move, const QPointF &centre, double radius);

} // namespace jokenpo
