#include "ui/widgets/drop_down_button.h"

#include "ui/theme/theme.h"
#include "ui/widgets/parts.h"

#include <QMenu>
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

QPushButton *makeMenuButton(const QString &objectName, const std::function<void(QMenu &)> &fill)
{
    auto *button = new DropDownButton(objectName, "dropDown");
    auto *menu = new QMenu(button);
    menu->setToolTipsVisible(true);
    // With setMenu() the button would run an event loop of its own.
    QObject::connect(button, &QPushButton::clicked, menu, [=] {
        menu->clear();
        fill(*menu);
        menu->popup(button->mapToGlobal(button->rect().bottomLeft()));
    });
    return button;
}

QAction *addMenuItem(QMenu &menu, const QString &objectName, const QString &text,
                     const std::function<void()> &trigger)
{
    QAction *item = menu.addAction(text, &menu, trigger);
    item->setObjectName(objectName);
    return item;
}

} // namespace jokenpo
