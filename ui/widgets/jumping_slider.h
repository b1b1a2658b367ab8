#pragma once

#include <QMouseEvent>
#include <QSlider>
#include <QStyle>

namespace jokenpo {

/// A click anywhere along it brings the handle to the pointer.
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
