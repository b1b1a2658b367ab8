#pragma once

#include "model/mind/remark.h"

#include <QColor>

class QPainter;

namespace jokenpo {

/// A bot's looks. The three strong bots each have a head of their own, and the others share one.
struct Face
{
    enum class Head : std::uint8_t { ReactionMatrix, MindReader, Champion, Plain };

    Head head = Head::Plain;
    QColor color;

    /// `bot` must not be a person.
    static Face of(const PlayerRef &bot);
};

/// Paints the face, scaled to fit `target`.
void paintFace(QPainter &painter, const Face &face, Mood mood, const QRectF &target);

} // namespace jokenpo
