#include "ui/widgets/tab_order.h"

#include <QLayout>
#include <QWidget>

namespace jokenpo {
namespace {

void collectTabStops(QWidget *widget, QList<QWidget *> &stops);

void collectTabStops(const QLayout *layout, QList<QWidget *> &stops)
{
    for (int index = 0; index < layout->count(); ++index) {
        QLayoutItem *item = layout->itemAt(index);
        if (item->widget())
            collectTabStops(item->widget(), stops);
        else if (item->layout())
            collectTabStops(item->layout(), stops);
    }
}

void collectTabStops(QWidget *widget, QList<QWidget *> &stops)
{
    if ((widget->focusPolicy() & Qt::TabFocus) != 0) {
        stops << widget;
    } else if (widget->layout() && !widget->isWindow()) {
        collectTabStops(widget->layout(), stops);
    } else {
        for (QWidget *child : widget->findChildren<QWidget *>(Qt::FindDirectChildrenOnly))
            collectTabStops(child, stops);
    }
}

} // namespace

QWidget *nextTabStop(QWidget *window, bool forwards)
{
    QList<QWidget *> stops;
    collectTabStops(window, stops);
    if (!forwards)
        std::ranges::reverse(stops);
    // The list includes hidden widgets, because the focused one may have just been hidden.
    const qsizetype current = stops.indexOf(window->focusWidget());
    for (qsizetype step = 1; step <= stops.size(); ++step) {
        QWidget *stop = stops[(current + step) % stops.size()];
        if (stop->isVisible() && stop->isEnabled() && stop->window() == window)
            return stop;
    }
    return nullptr;
}

} // namespace jokenpo
