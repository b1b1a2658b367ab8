#pragma once

#include "ui/widgets/painting.h"

#include <QPointer>
#include <QWidget>

class QFocusFrame;

namespace jokenpo {

/// Base class of the custom-painted charts. A chart takes the focus by Tab, and a screen reader
/// then speaks its accessible description. Subclasses give describeAs() a text version of what they
/// draw.
class Chart : public QWidget
{
    Q_OBJECT

public:
    explicit Chart(QWidget *parent = nullptr);

protected:
    /// The accessible description summarises a long series in at most this many points.
    static constexpr int maxSpokenPoints = 10;

    virtual void paint(CardPainter &painter) const = 0;

    /// Sets what a screen reader says, and repaints.
    void describeAs(const QString &name, const QString &description);
    /// Plain text about the part that is there. The widget's own tooltip comes first.
    [[nodiscard]] virtual QString toolTipAt(const QPoint & /*position*/) const { return {}; }

    /// Sets the minimum and maximum height in lines of text, so that they follow the zoom. A
    /// `maxLines` of 0 sets no maximum.
    void setHeightInLines(double minLines, double maxLines = 0);

    bool event(QEvent *event) override;
    void paintEvent(QPaintEvent *event) final;
    void focusInEvent(QFocusEvent *event) override;
    void focusOutEvent(QFocusEvent *event) override;

private:
    void applyHeight();

    double m_minLines = 0;
    double m_maxLines = 0;
    QPointer<QFocusFrame> m_focusRing; ///< Owned by an ancestor of this chart.
};

} // namespace jokenpo
