#pragma once

#include <QMouseEvent>
#include <QSlider>
#include <QStyle>

namespace jokenpo {

/// A slider whose handle jumps to wherever the user clicks.
class JumpingSlider : public QSlider
{
public:
    using QSlider::QSlider;

protected:
    void mousePressEvent(QMouseEvent *event) override
    {
        setValue(QStyle::sliderValueFromPosition(minimum(), maximum(), event->pos().x(), width()));
    }

    void mouseMoveEvent(QMouseEvent *event) override { mousePressEvent(event); }
};

} // namespace jokenpo
