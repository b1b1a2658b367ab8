#pragma once

#include "ui/arena/drawing_item.h"

namespace jokenpo {

/// The arena's background: a rounded panel, tinted on each side with that seat's colour.
class BackdropItem : public jokenpo::DrawingItem
{
    Q_OBJECT
    QML_ELEMENT

public:
    explicit BackdropItem(QQuickItem *parent = nullptr);

protected:
    void draw(QPainter &painter) const override;
};

} // namespace jokenpo
