#pragma once

#include <QEvent>
#include <QObject>

namespace jokenpo::test {

/// Counts the paint events of a widget, or of every widget when it watches the application.
class PaintCounter : public QObject
{
public:
    explicit PaintCounter(QObject *watched) { watched->installEventFilter(this); }

    [[nodiscard]] int paints() const { return m_paints; }

    bool eventFilter(QObject * /*watched*/, QEvent *event) override
    {
        m_paints += event->type() == QEvent::Paint ? 1 : 0;
        return false;
    }

private:
    int m_paints = 0;
};

} // namespace jokenpo::test
