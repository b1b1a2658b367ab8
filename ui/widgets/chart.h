#pragma once

#include "ui/widgets/painting.h"

#include <QPointer>
#include <QWidget>

class QFocusFrame;

namespace jokenpo {

/// A picture of data. Tab reaches it, and a screen reader then speaks its accessible description,
/// which must say in words what it draws.
class Chart : public QWidget
{
    Q_OBJECT

public:
    explicit Chart(QWidget *parent = nullptr);

protected:
    /// A long series is described in at most this many parts.
    static constexpr int maxSpokenPoints = 10;

    virtual void paint(CardPainter &painter) const = 0;

    /// Limits that follow the font. A `most` of 0 sets none.
    void setHeightInLines(double least, double most = 0);

    void paintEvent(QPaintEvent *event) final;
    void focusInEvent(QFocusEvent *event) override;
    void focusOutEvent(QFocusEvent *event) override;

private:
    void applyHeight();

    double m_leastLines = 0;
    double m_mostLines = 0;
    QPointer<QFocusFrame> m_focusRing; ///< A sibling, which their parent owns.
};

} // namespace jokenpo
