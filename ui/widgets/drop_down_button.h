#pragma once

#include <QPushButton>

#include <functional>

namespace jokenpo {

/// A button with a combo box's arrow, for one that opens a menu or a popup.
class DropDownButton : public QPushButton
{
public:
    /// The style of `role` must leave 30 pixels at the right for the arrow.
    DropDownButton(const QString &objectName, const char *role);

protected:
    void paintEvent(QPaintEvent *event) override;
};

/// Makes a button whose menu is filled anew by `fill` each time that it opens.
QPushButton *makeMenuButton(const QString &objectName, const std::function<void(QMenu &)> &fill);

QAction *addMenuItem(QMenu &menu, const QString &objectName, const QString &text,
                     const std::function<void()> &trigger);

} // namespace jokenpo
