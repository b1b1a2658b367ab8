#include "ui/widgets/chart.h"

#include "ui/theme/theme.h"
#include "ui/widgets/accessibility.h"
#include "ui/widgets/parts.h"

#include <QFocusEvent>
#include <QFocusFrame>
#include <QProxyStyle>
#include <QToolTip>

namespace jokenpo {
namespace {

/// Makes a QFocusFrame float above the page, where a chart's parent cannot clip it.
class FloatingFocusStyle : public QProxyStyle
{
public:
    int styleHint(StyleHint hint, const QStyleOption *option, const QWidget *widget,
                  QStyleHintReturn *result) const override
    {
        return hint == SH_FocusFrame_AboveWidget
                   ? 1
                   : QProxyStyle::styleHint(hint, option, widget, result);
    }
};

/// Drawn outside the chart, so that it covers none of the labels.
class FocusRing : public QFocusFrame
{
public:
    explicit FocusRing(Chart *chart)
        : QFocusFrame(chart->parentWidget())
    {
        auto *floating = new FloatingFocusStyle;
        floating->setParent(this);
        setStyle(floating);
        connect(chart, &QObject::destroyed, this, &QObject::deleteLater);
    }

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

void Chart::setHeightInLines(double minLines, double maxLines)
{
    m_minLines = minLines;
    m_maxLines = maxLines;
    applyHeight();
}

void Chart::describeAs(const QString &name, const QString &description)
{
    setAccessibleName(name);
    setAccessibleDescription(description);
    update();
}

bool Chart::event(QEvent *event)
{
    if (event->type() != QEvent::ToolTip || !toolTip().isEmpty())
        return QWidget::event(event);
    const auto *help = static_cast<QHelpEvent *>(event);
    QToolTip::showText(help->globalPos(), plainToolTip(toolTipAt(help->pos())), this);
    return true;
}

void Chart::paintEvent(QPaintEvent * /*event*/)
{
    CardPainter painter(this);
    paint(painter);
}

void Chart::focusInEvent(QFocusEvent *event)
{
    if (event->reason() == Qt::MouseFocusReason)
        return;
    if (!m_focusRing)
        m_focusRing = new FocusRing(this);
    m_focusRing->setWidget(this);
}

void Chart::focusOutEvent(QFocusEvent * /*event*/)
{
    if (m_focusRing)
        m_focusRing->setWidget(nullptr);
}

void Chart::applyHeight()
{
    if (m_minLines > 0)
        setMinimumHeight(heightOfLines(m_minLines));
    if (m_maxLines > 0)
        setMaximumHeight(heightOfLines(m_maxLines));
}

} // namespace jokenpo
