#include "ui/widgets/chart.h"

#include "ui/theme/theme.h"
#include "ui/widgets/accessibility.h"
#include "ui/widgets/parts.h"

#include <QFocusFrame>

namespace jokenpo {
namespace {

/// Drawn outside the chart, so that it covers none of the labels.
class FocusRing : public QFocusFrame
{
public:
    using QFocusFrame::QFocusFrame;

protected:
    void paintEvent(QPaintEvent * /*event*/) override
    {
        CardPainter(this).strokeRounded(rect(), 4, colors().text);
    }
};

} // namespace

Chart::Chart(QWidget *parent)
    : QWidget(parent)
{
    setAccessibleRole(this, QAccessible::Chart);
    setFocusPolicy(Qt::TabFocus);
    connect(&Theme::instance(), &Theme::zoomChanged, this, &Chart::applyHeight);
}

void Chart::setHeightInLines(double least, double most)
{
    m_leastLines = least;
    m_mostLines = most;
    applyHeight();
}

void Chart::paintEvent(QPaintEvent * /*event*/)
{
    CardPainter painter(this);
    paint(painter);
}

void Chart::focusInEvent(QFocusEvent * /*event*/)
{
    if (!m_focusRing)
        m_focusRing = new FocusRing(parentWidget());
    m_focusRing->setWidget(this);
}

void Chart::focusOutEvent(QFocusEvent * /*event*/)
{
    if (m_focusRing)
        m_focusRing->setWidget(nullptr);
}

void Chart::applyHeight()
{
    if (m_leastLines > 0)
        setMinimumHeight(heightOfLines(m_leastLines));
    if (m_mostLines > 0)
        setMaximumHeight(heightOfLines(m_mostLines));
}

} // namespace jokenpo
