#pragma once

#include <QPushButton>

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

} // namespace jokenpo
