#pragma once

#include "ui/widgets/painting.h"

namespace jokenpo {

/// Paints a move's hand and name inside a ring of the move's colour.
void paintMoveDisc(CardPainter &painter, Move move, const QPointF &centre, double radius);

} // namespace jokenpo
