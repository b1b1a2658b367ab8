#pragma once

#include <QLabel>

namespace jokenpo {

/// One line of plain text that is shortened with an ellipsis instead of widening its layout.
class ElidedLabel : public QLabel
{
public:
    explicit ElidedLabel(const QString &objectName = {}, const char *role = "");

    [[nodiscard]] QSize sizeHint() const override;
    [[nodiscard]] QSize minimumSizeHint() const override;

protected:
    void paintEvent(QPaintEvent *event) override;
};

} // namespace jokenpo
