#pragma once

#include "ui/art/face_painter.h"

#include <QWidget>

namespace jokenpo {

/// A bot's face as a decoration.
class Portrait : public QWidget
{
public:
    /// It is a square of this many lines of text.
    explicit Portrait(double lines, QWidget *parent = nullptr);

    void display(const Face &face, Mood mood);

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    Face m_face;
    Mood m_mood = Mood::Calm;
};

} // namespace jokenpo
