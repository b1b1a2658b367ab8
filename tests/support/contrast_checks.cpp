#include "support/screen_checks.h"

#include "ui/theme/colors.h"

#include <QPaintEngine>
#include <QPainter>
#include <QQuickWidget>

#include <cmath>

using namespace Qt::StringLiterals;

namespace jokenpo::test {
namespace {

struct Lettering
{
    QString text;
    QRectF box; ///< In the window.
    QColor color;
};

/// A surface that keeps nothing of what is painted on it but the text.
class TextRecorder : public QPaintDevice, private QPaintEngine
{
public:
    explicit TextRecorder(QImage like)
        : QPaintEngine(AllFeatures)
        , m_like(std::move(like))
    {
    }

    [[nodiscard]] QPaintEngine *paintEngine() const override { return m_engine; }
    [[nodiscard]] const QList<Lettering> &letterings() const { return m_letterings; }

protected:
    [[nodiscard]] int metric(PaintDeviceMetric kind) const override
    {
        switch (kind) {
        case PdmWidth:
            return m_like.width();
        case PdmHeight:
            return m_like.height();
        case PdmDepth:
            return m_like.depth();
        case PdmDpiX:
        case PdmDpiY:
        case PdmPhysicalDpiX:
        case PdmPhysicalDpiY:
            return m_like.logicalDpiY();
        case PdmDevicePixelRatioScaled:
            return static_cast<int>(devicePixelRatioFScale());
        default:
            return 1;
        }
    }

private:
    bool begin(QPaintDevice * /*device*/) override { return true; }
    bool end() override { return true; }
    [[nodiscard]] Type type() const override { return User; }
    void updateState(const QPaintEngineState & /*state*/) override {}
    void drawPixmap(const QRectF & /*to*/, const QPixmap & /*pixmap*/,
                    const QRectF & /*from*/) override
    {
    }
    void drawPath(const QPainterPath & /*path*/) override {}
    void drawPolygon(const QPointF * /*points*/, int /*count*/, PolygonDrawMode /*mode*/) override
    {
    }
    using QPaintEngine::drawPolygon;

    void drawTextItem(const QPointF &origin, const QTextItem &item) override
    {
        const QRectF box(origin.x(), origin.y() - item.ascent() * 0.8, item.width(), item.ascent());
        const QRectF placed = state->transform().mapRect(box);
        if (systemClip().isEmpty() || systemClip().contains(placed.center().toPoint()))
            m_letterings << Lettering{item.text(), placed, state->pen().color()};
    }

    QPaintEngine *m_engine = this;
    QImage m_like;
    QList<Lettering> m_letterings;
};

void addLabels(const QQuickItem *item, const QPoint &arena, QList<Lettering> &found)
{
    if (!item->isVisible() || item->opacity() == 0)
        return;
    if (item->inherits("QQuickText")) {
        found << Lettering{item->property("text").toString(),
                           item->mapRectToScene(item->boundingRect()).translated(arena),
                           item->property("color").value<QColor>()};
    }
    for (const QQuickItem *child : item->childItems())
        addLabels(child, arena, found);
}

double luminanceOf(const QColor &color)
{
    const auto linear = [](double part) {
        return part <= 0.04045 ? part / 12.92 : std::pow((part + 0.055) / 1.055, 2.4);
    };
    return 0.2126 * linear(color.redF()) + 0.7152 * linear(color.greenF())
           + 0.0722 * linear(color.blueF());
}

/// The commonest colour in the box that is not the ink.
QColor groundOf(const QImage &picture, const Lettering &lettering)
{
    const QRect box = lettering.box.toAlignedRect() & picture.rect();
    std::map<QRgb, int> counts;
    for (int y = box.top(); y <= box.bottom(); ++y) {
        for (int x = box.left(); x <= box.right(); ++x)
            ++counts[picture.pixel(x, y)];
    }
    if (counts.size() > 1)
        counts.erase(lettering.color.rgb());
    return std::ranges::max_element(counts, {}, &std::map<QRgb, int>::value_type::second)->first;
}

} // namespace

QStringList faintTextIn(QWidget &window)
{
    const QImage picture = window.grab().toImage();
    TextRecorder recorder(picture);
    window.render(&recorder);
    QList<Lettering> letterings = recorder.letterings();
    if (letterings.size() < 3)
        return {u"no text was recorded"_s};
    for (const auto *arena : window.findChildren<QQuickWidget *>()) {
        if (arena->isVisible())
            addLabels(arena->rootObject(), arena->mapTo(&window, QPoint()), letterings);
    }

    QStringList faint;
    for (const Lettering &lettering : std::as_const(letterings)) {
        if (lettering.text.trimmed().isEmpty() || !lettering.box.intersects(picture.rect()))
            continue;
        const QColor ground = groundOf(picture, lettering);
        const QColor ink = blend(ground, lettering.color.rgb(), lettering.color.alphaF());
        const auto [dark, light] = std::minmax({luminanceOf(ground), luminanceOf(ink)});
        // WCAG AA. It asks less of large or disabled text, and this test does not.
        if (const double ratio = (light + 0.05) / (dark + 0.05); ratio < 4.5)
            faint << u"'%1' in %2 on %3: %4"_s.arg(lettering.text, ink.name(), ground.name())
                         .arg(ratio);
    }
    return faint;
}

} // namespace jokenpo::test
