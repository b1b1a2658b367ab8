#pragma once

#include <QImage>
#include <QPaintEngine>
#include <QPainter>
#include <QWidget>

namespace jokenpo::test {

/// The text that a widget paints, without the lines that are cut off below their box.
class PaintedText : private QPaintEngine, private QImage
{
public:
    explicit PaintedText(QWidget *widget)
        : QPaintEngine(AllFeatures)
        , QImage(widget->size(), Format_RGB32)
    {
        widget->render(this);
    }

    [[nodiscard]] QString words() const { return m_runs.join(u' ').simplified(); }

private:
    [[nodiscard]] QPaintEngine *paintEngine() const override
    {
        return const_cast<PaintedText *>(this);
    }

    void drawTextItem(const QPointF &baseline, const QTextItem &item) override
    {
        if (!painter()->hasClipping() || painter()->clipBoundingRect().bottom() >= baseline.y())
            m_runs << item.text();
    }

    bool begin(QPaintDevice * /*device*/) override { return true; }
    bool end() override { return true; }
    [[nodiscard]] Type type() const override { return User; }
    void updateState(const QPaintEngineState & /*state*/) override {}
    void drawPath(const QPainterPath & /*path*/) override {}
    void drawPixmap(const QRectF & /*to*/, const QPixmap & /*pixmap*/,
                    const QRectF & /*from*/) override
    {
    }

    QStringList m_runs;
};

} // namespace jokenpo::test
