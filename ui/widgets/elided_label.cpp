#include "ui/widgets/elided_label.h"

#include "ui/widgets/painting.h"
#include "ui/widgets/parts.h"

namespace jokenpo {

ElidedLabel::ElidedLabel(const QString &objectName, const char *role)
{
    setObjectName(objectName);
    setTextFormat(Qt::PlainText);
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
    setStyleRole(this, role);
}

QSize ElidedLabel::sizeHint() const
{
    return {fontMetrics().horizontalAdvance(text()) + 1, fontMetrics().height()};
}

QSize ElidedLabel::minimumSizeHint() const
{
    return {0, fontMetrics().height()};
}

void ElidedLabel::paintEvent(QPaintEvent * /*event*/)
{
    CardPainter(this).label(rect(), alignment(), text(), palette().color(foregroundRole()));
}

} // namespace jokenpo
