#include "ui/widgets/accessibility.h"

#include <QAccessibleWidget>
#include <QWidget>

using namespace Qt::StringLiterals;

namespace jokenpo {
namespace {

constexpr auto roleProperty = "accessibleRole";

QAccessibleInterface *interfaceWithRole(const QString & /*className*/, QObject *object)
{
    const QVariant role = object->property(roleProperty);
    if (!role.isValid())
        return nullptr;
    return new QAccessibleWidget(static_cast<QWidget *>(object),
                                 static_cast<QAccessible::Role>(role.toInt()));
}

} // namespace

void setAccessibleRole(QWidget *widget, QAccessible::Role role)
{
    QAccessible::installFactory(interfaceWithRole);
    widget->setProperty(roleProperty, static_cast<int>(role));
}

void announce(QWidget *source, const QString &text)
{
    if (!QAccessible::isActive() || !source->isVisible() || text.isEmpty())
        return;
#if QT_VERSION >= QT_VERSION_CHECK(6, 8, 0)
    QAccessibleAnnouncementEvent event(source->window(), text);
    QAccessible::updateAccessibility(&event);
#else
    // Before Qt 6.8 there is no announcement event. Screen readers do speak a notification when it
    // appears, so show a transparent widget with that role.
    const QString name = u"announcer"_s;
    auto *announcer = source->window()->findChild<QWidget *>(name, Qt::FindDirectChildrenOnly);
    if (!announcer) {
        announcer = new QWidget(source->window());
        setAccessibleRole(announcer, QAccessible::Notification);
        announcer->setObjectName(name);
        announcer->setGeometry(0, 0, 1, 1);
    }
    announcer->hide();
    announcer->setAccessibleName(text);
    announcer->show();
#endif
}

} // namespace jokenpo
