#include "ui/window/page_scroller.h"

#include "ui/widgets/parts.h"

#include <QApplication>
#include <QScrollBar>
#include <QStackedWidget>
#include <QTimer>

using namespace Qt::StringLiterals;

namespace jokenpo {

PageScroller::PageScroller(QWidget *parent)
    : QScrollArea(parent)
    , m_pages(new QStackedWidget(viewport()))
{
    setObjectName(u"pageScroller"_s);
    setFocusPolicy(Qt::NoFocus);
    verticalScrollBar()->setObjectName(u"pageScrollBar"_s);
    setWidget(m_pages);
    m_pages->setAutoFillBackground(false);
    m_pages->setContentsMargins(gutter, 0, gutter, gutter);
    connect(m_pages, &QStackedWidget::currentChanged, this, &PageScroller::fitPage);
    // Queued, so that a view which has just taken the focus has been laid out.
    connect(qApp, &QApplication::focusChanged, this, &PageScroller::followFocus,
            Qt::QueuedConnection);
}

PageScroller::~PageScroller()
{
    // The pages are deleted after this, and each of them changes the current one.
    for (const QObject *stack : findChildren<QStackedWidget *>())
        stack->disconnect(this);
}

bool PageScroller::eventFilter(QObject *watched, QEvent *event)
{
    if (watched == m_pages && event->type() == QEvent::ChildPolished) {
        if (const auto *views =
                qobject_cast<QStackedWidget *>(static_cast<QChildEvent *>(event)->child()))
            connect(views, &QStackedWidget::currentChanged, this, &PageScroller::fitPage,
                    Qt::UniqueConnection);
    }
    return QScrollArea::eventFilter(watched, event);
}

bool PageScroller::viewportEvent(QEvent *event)
{
    if (event->type() == QEvent::Resize || event->type() == QEvent::LayoutRequest)
        fitPage();
    return QScrollArea::viewportEvent(event);
}

/// A page may be a stack of views itself.
QWidget *PageScroller::currentView() const
{
    QWidget *view = m_pages;
    while (const auto *stack = qobject_cast<QStackedWidget *>(view))
        view = stack->currentWidget();
    return view;
}

void PageScroller::fitPage()
{
    const QWidget *view = currentView();
    if (!view || !view->layout())
        return;
    const QMargins margins = m_pages->contentsMargins();
    const QLayout *layout = view->layout();
    QSize size = viewport()->size().shrunkBy(margins).expandedTo(layout->totalMinimumSize());
    if (layout->hasHeightForWidth())
        size.setHeight(std::max(size.height(), layout->totalMinimumHeightForWidth(size.width())));
    m_pages->resize(size.grownBy(margins));
    // A view opens at its top, wherever its focus is. Queued, to come after followFocus().
    const bool isAnotherView = view != m_view;
    m_view = view;
    if (isAnotherView)
        QTimer::singleShot(0, this, [this] { verticalScrollBar()->setValue(0); });
}

void PageScroller::followFocus()
{
    const QWidget *shown = QApplication::focusWidget();
    // Under a held mouse button the page must not move.
    if (!shown || !m_pages->isAncestorOf(shown) || QApplication::mouseButtons() != Qt::NoButton)
        return;
    // Show as much around it as fits, such as the arena above the moves.
    const int room = viewport()->height();
    while (shown != m_pages && shown->parentWidget()->height() <= room)
        shown = shown->parentWidget();
    const int top = shown->mapTo(m_pages, QPoint()).y();
    QScrollBar *bar = verticalScrollBar();
    bar->setValue(std::min(std::max(bar->value(), top + shown->height() - room), top));
}

} // namespace jokenpo
