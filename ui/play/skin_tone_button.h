#pragma once

#include "core/seat.h"

#include <QPushButton>

namespace jokenpo {

class Preferences;

/// A swatch of the skin tone of the person in a seat. It opens a menu of the others.
class SkinToneButton : public QPushButton
{
    Q_OBJECT

public:
    SkinToneButton(Preferences &preferences, Seat seat, QWidget *parent = nullptr);

    [[nodiscard]] QSize sizeHint() const override;
    [[nodiscard]] QSize minimumSizeHint() const override { return sizeHint(); }

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    void openMenu();

    Preferences &m_preferences;
    Seat m_seat;
};

} // namespace jokenpo
