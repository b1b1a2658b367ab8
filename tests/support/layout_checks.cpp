#include "support/screen_checks.h"

#include "ui/theme/theme.h"

#include <QAbstractButton>
#include <QBoxLayout>
#include <QComboBox>
#include <QLabel>
#include <QScrollArea>

using namespace Qt::StringLiterals;

namespace jokenpo::test {
namespace {

/// Whether a layout, short of room, has pushed two of its items over each other.
bool hasOverlap(const QLayout *layout)
{
    QRegion taken;
    for (int index = 0; qobject_cast<const QBoxLayout *>(layout) && index < layout->count();
         ++index) {
        QLayoutItem *item = layout->itemAt(index);
        if (item->isEmpty())
            continue;
        if (taken.intersects(item->geometry()) || hasOverlap(item->layout()))
            return true;
        taken += item->geometry();
    }
    return false;
}

bool sticksOut(const QWidget &widget, Scrolling allowed)
{
    const QWidget *parent = widget.parentWidget();
    const auto *area = qobject_cast<QScrollArea *>(parent->parentWidget());
    // What "Show me more" adds to the panel is meant to scroll.
    const auto *more =
        area ? area->parentWidget()->findChild<QAbstractButton *>(u"showMore"_s) : nullptr;
    const bool mayScroll = allowed == Scrolling::Vertical
                           || (more && more->parent() == area->parent() && more->isChecked());
    if (mayScroll && area && area->widget() == &widget)
        return widget.width() > parent->width();
    return !parent->rect().contains(widget.geometry());
}

QSet<QString> layoutOf(const QWidget &window)
{
    QSet<QString> places;
    for (const QWidget *widget : window.findChildren<QWidget *>()) {
        if (widget->isVisible())
            places << QDebug::toString(std::pair(widget, widget->geometry()))
                          + widget->font().toString();
    }
    return places;
}

} // namespace

QStringList misfits(QWidget &window, Scrolling allowed)
{
    QStringList found;
    for (QWidget *widget : window.findChildren<QWidget *>()) {
        if (!widget->isVisible() || widget->isWindow())
            continue;
        const auto *label = qobject_cast<QLabel *>(widget);
        const bool wraps = label && label->wordWrap();
        const bool showsText =
            label || qobject_cast<QAbstractButton *>(widget) || qobject_cast<QComboBox *>(widget);
        const QSize needed =
            wraps ? QSize(0, label->heightForWidth(label->width())) : widget->minimumSizeHint();
        const bool isCramped = showsText && widget->size().expandedTo(needed) != widget->size();
        if (isCramped || hasOverlap(widget->layout()) || sticksOut(*widget, allowed)) {
            found << u"%1 %2 %3 at %4 in a %5"_s.arg(
                QLatin1StringView(widget->metaObject()->className()), widget->objectName(),
                widget->property("text").toString(), QDebug::toString(widget->geometry()),
                QLatin1StringView(widget->parent()->metaObject()->className()));
        }
    }
    return found;
}

QStringList arenaOverlaps(WindowDriver &driver)
{
    const QWidget *arena = driver.find("arena");
    if (!arena->isVisible())
        return {};
    QRegion taken = QRegion(arena->rect().adjusted(-99, -99, 99, 99)) - arena->rect();
    for (const QWidget *button : arena->findChildren<QAbstractButton *>()) {
        if (button->isVisible())
            taken += QRect(button->mapTo(arena, QPoint()), button->size());
    }
    QStringList found;
    for (const char *name :
         {"roundCounter", "standing", "bubble", "headline", "caption", "verdict", "lastRound",
          "tell", "forfeit", "betCount", "betResult", "betOdds", "betRecord"}) {
        for (const QQuickItem *item : driver.items(name)) {
            const QRect place =
                item->mapRectToScene(item->boundingRect()).toRect().adjusted(1, 1, -1, -1);
            if (taken.intersects(place))
                found << u"the arena's %1 has no room"_s.arg(QLatin1StringView(name));
            taken += place;
        }
    }
    return found;
}

QStringList tracesOfFullScreen(WindowDriver &driver)
{
    const QSet<QString> before = layoutOf(driver.window());
    for (int time = 0; time < 2; ++time) {
        driver.press(Qt::Key_F11);
        driver.waitForLayout();
    }
    QStringList faults;
    for (const QString &moved : layoutOf(driver.window()) - before)
        faults << "afterwards it is "_L1 + moved;
    return faults;
}

SystemFont::SystemFont(const QString &family, int points)
{
    apply(QFont(family, points));
}

SystemFont::~SystemFont()
{
    apply(m_before);
}

void SystemFont::apply(const QFont &font)
{
    delete &Theme::instance(); // It notes the desktop's font when it is made.
    QApplication::setFont(font);
}

} // namespace jokenpo::test
