#pragma once

#include "challenges/challenge.h"
#include "model/mind/remark.h"

#include <QColor>

class QPainter;

namespace jokenpo {

/// A bot's looks. The three strong bots each have a head of their own, and so has a bot with a
/// secret. The others share one. The bet is shown as a card.
struct Face
{
    enum class Head : std::uint8_t { ReactionMatrix, MindReader, Champion, Plain, Mystery, Card };

    Head head = Head::Plain;
    QColor color;

    /// `bot` must not be a person.
    static Face of(const PlayerRef &bot);

    /// Of the challenge's opponent. It does not give away which bot a mystery is.
    static Face of(ChallengeId id);
};

/// Paints a round question mark, about 36 high, around the point (0, 4).
void paintQuestionMark(QPainter &painter, const QColor &color);

/// Paints the face, scaled to fit `target`.
void paintFace(QPainter &painter, const Face &face, Mood mood, const QRectF &target);

} // namespace jokenpo
