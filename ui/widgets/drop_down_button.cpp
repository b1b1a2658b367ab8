#include "ui/widgets/drop_down_button.h"

#include "ui/theme/theme.h"
#include "ui/widgets/parts.h"

#include <QPainter>

using namespace Qt::StringLiterals;

namespace jokenpo {

DropDownButton::DropDownButton(const QString &objectName, const char *role)
{
    setUpButton(this, objectName, role);
}

void DropDownButton::paintEvent(QPaintEvent *event)
{
    QPushButton::paintEvent(event);
    QPainter painter(this);
    const int side = qRound(zoomed(12));
    QIcon(u":/icons/chevron.svg"_s).paint(&painter, width() - 2 * side, 0, side, height());
}

} // namespace jokenpo
