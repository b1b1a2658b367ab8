#pragma once

#include <QCheckBox>

namespace jokenpo {

/// A check box drawn as a switch.
class ToggleSwitch : public QCheckBox
{
public:
    explicit ToggleSwitch(const QString &objectName, QWidget *parent = nullptr);

    [[nodiscard]] QSize sizeHint() const override;
    [[nodiscard]] QSize minimumSizeHint() const override { return sizeHint(); }

protected:
    [[nodiscard]] bool hitButton(const QPoint &position) const override;
    void paintEvent(QPaintEvent *event) override;

private:
    [[nodiscard]] QRectF track() const;
};

} // namespace jokenpo
