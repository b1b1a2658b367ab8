#include "support/screen_checks.h"

#include <QAccessible>
#include <QRadioButton>

using namespace Qt::StringLiterals;

namespace jokenpo::test {
namespace {

QString nameOf(const QWidget *widget)
{
    return u"%1 '%2' '%3'"_s.arg(QLatin1StringView(widget->metaObject()->className()),
                                 widget->objectName(), widget->property("text").toString());
}

bool takesInput(const QWidget *widget)
{
    // Arrows move within a group of choices or a list, and a spin box has an editor inside it.
    if (const auto *choice = qobject_cast<const QRadioButton *>(widget))
        return choice->isChecked();
    if (widget->inherits("QScrollBar") || widget->inherits("QHeaderView") || widget->focusProxy())
        return false;
    return std::ranges::any_of(std::array{"QAbstractButton", "QAbstractItemView", "QAbstractSlider",
                                          "QAbstractSpinBox", "QComboBox", "QLineEdit",
                                          "QPlainTextEdit", "jokenpo::Chart"},
                               [&](const char *kind) { return widget->inherits(kind); });
}

QImage pictureAround(QWidget *widget)
{
    QWidget *window = widget->window();
    return window
        ->grab(QRect(widget->mapTo(window, QPoint()), widget->size()) + QMargins(4, 4, 4, 4))
        .toImage();
}

/// Reading order: on to the right, or else further down, or else up to another column.
bool goesBackwards(const QWidget *from, const QWidget *to)
{
    const QRect before(from->mapToGlobal(QPoint()), from->size());
    const QRect after(to->mapToGlobal(QPoint()), to->size());
    return !before.intersects(after) && after.left() < before.right()
           && after.top() < before.bottom();
}

} // namespace

QStringList faultsOfTabbing(WindowDriver &driver)
{
    QStringList faults;
    QWidget *const start = QApplication::focusWidget();
    if (!start || !start->isVisible())
        return {u"nothing has the focus"_s};

    QList<QWidget *> reached;
    int stepsBack = 0;
    driver.press(Qt::Key_Tab);
    while (!reached.contains(QApplication::focusWidget())) {
        QWidget *widget = reached.emplace_back(QApplication::focusWidget());
        const QImage focused = pictureAround(widget);
        driver.press(Qt::Key_Tab);
        if (pictureAround(widget) == focused)
            faults << nameOf(widget) + " does not show its focus"_L1;
        stepsBack += goesBackwards(widget, QApplication::focusWidget()) ? 1 : 0;

        const QAccessibleInterface *spoken = QAccessible::queryAccessibleInterface(widget);
        if (spoken->text(QAccessible::Name).isEmpty())
            faults << nameOf(widget) + " has no name"_L1;
        if (spoken->role() == QAccessible::Chart
            && spoken->text(QAccessible::Description).isEmpty())
            faults << nameOf(widget) + " has no text"_L1;
    }
    start->setFocus();

    if (stepsBack > 1) {
        QStringList order;
        std::ranges::transform(reached, std::back_inserter(order), nameOf);
        faults << "Tab is out of reading order: "_L1 + order.join(", "_L1);
    }
    for (const QWidget *widget : driver.window().findChildren<QWidget *>()) {
        if (widget->isVisible() && widget->isEnabled() && takesInput(widget)
            && !reached.contains(widget))
            faults << nameOf(widget) + " is out of reach"_L1;
    }
    return faults;
}

} // namespace jokenpo::test
