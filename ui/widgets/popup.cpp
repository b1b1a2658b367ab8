#include "ui/widgets/popup.h"

#include "ui/widgets/parts.h"

#include <QScreen>

namespace jokenpo {

Popup::Popup(const QString &objectName, QWidget *parent)
    : QFrame(parent, Qt::Popup)
{
    setObjectName(objectName);
    setStyleRole(this, "popup");
}

void Popup::openBelow(const QWidget *anchor)
{
    adjustSize();
    QPoint corner = anchor->mapToGlobal(QPoint(0, anchor->height() + 4));
    corner.setX(std::min(corner.x(), anchor->screen()->availableGeometry().right() - width()));
    move(corner);
    show();
    focusNextChild();
}

} // namespace jokenpo
