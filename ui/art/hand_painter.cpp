#include "ui/art/hand_painter.h"

#include "ui/theme/theme.h"

#include <QPainter>
#include <QPainterPath>
#include <QPixmapCache>

namespace jokenpo {
namespace {

constexpr double outlineWidth = 3.6;
constexpr double fingerWidth = 16.5;
constexpr double thumbWidth = 20;

QPainterPath palmOutline()
{
    QPainterPath path({-70, -22});
    path.lineTo(-58, -22);
    path.cubicTo(-44, -23, -40, -38, -16, -38);
    path.lineTo(12, -37);
    path.quadTo(27, -36, 27, -20);
    path.lineTo(27, 20);
    path.quadTo(27, 37, 10, 37);
    path.lineTo(-16, 38);
    path.cubicTo(-38, 38, -45, 25, -58, 24);
    path.lineTo(-70, 24);
    path.closeSubpath();
    return path;
}

QPainterPath palmShadow()
{
    QPainterPath path({-70, 15});
    path.lineTo(-58, 15);
    path.cubicTo(-42, 16, -38, 29, -14, 30);
    path.lineTo(23, 32);
    path.quadTo(19, 37, 10, 37);
    path.lineTo(-16, 38);
    path.cubicTo(-38, 38, -45, 25, -58, 24);
    path.lineTo(-70, 24);
    return path;
}

QPainterPath spineOf(const Finger &finger)
{
    constexpr double roundness = 0.45;
    QPainterPath path(finger.knuckle);
    path.lineTo(finger.joint + (finger.knuckle - finger.joint) * roundness);
    path.quadTo(finger.joint, finger.joint + (finger.tip - finger.joint) * roundness);
    path.lineTo(finger.tip);
    return path;
}

bool isCurled(const Finger &finger)
{
    return finger.tip.x() < finger.joint.x();
}

class HandPainter
{
public:
    HandPainter(QPainter &painter, const Skin &skin)
        : m_painter(painter)
        , m_skin(skin)
    {
    }

    void paint(const HandPose &pose)
    {
        static const QPainterPath palm = palmOutline();
        static const QPainterPath shadow = palmShadow();
        m_painter.strokePath(palm, roundPen(ink, 2 * outlineWidth));
        for (const Finger &finger : pose.fingers) {
            if (!isCurled(finger))
                paintLimb(spineOf(finger), fingerWidth);
        }
        // The palm is filled after the straight fingers, to hide their outlines at the knuckles.
        m_painter.fillPath(palm, m_skin.lit);
        m_painter.fillPath(shadow, m_skin.shaded);
        for (const Finger &finger : pose.fingers) {
            if (isCurled(finger))
                paintCurled(finger);
        }

        paintLimb(spineOf(pose.thumb), thumbWidth);
        m_painter.setPen(Qt::NoPen);
        m_painter.setBrush(m_skin.lit);
        m_painter.drawEllipse(pose.thumb.knuckle * 0.8 + QPointF(-4, -1), 17, 17);
        paintPalmDetail();
        if (pose.eye > 0)
            paintEye({20, -41}, 11 * pose.eye);
    }

private:
    void paintLimb(const QPainterPath &spine, double width)
    {
        m_painter.strokePath(spine, roundPen(ink, width + 2 * outlineWidth));
        m_painter.strokePath(spine, roundPen(m_skin.shaded, width));
        m_painter.strokePath(spine.translated(0, -2), roundPen(m_skin.lit, width - 4));
        if (m_skin.isRobot && spine.length() > 45) {
            for (const double along : {0.45, 0.78})
                paintHinge(spine, along, width);
        }
    }

    void paintHinge(const QPainterPath &spine, double along, double width)
    {
        const double at = spine.percentAtLength(spine.length() * along);
        const QPointF across = QLineF::fromPolar(width / 2, spine.angleAtPercent(at) + 90).p2();
        m_painter.setPen(QPen(QColor(0x2a, 0x1a, 0x2e, 130), 2));
        m_painter.drawLine(spine.pointAtPercent(at) - across, spine.pointAtPercent(at) + across);
    }

    void paintCurled(const Finger &finger)
    {
        QPainterPath path(finger.joint);
        path.lineTo(finger.tip + QPointF(-0.01, 0));
        paintLimb(path, fingerWidth);
    }

    void paintEye(const QPointF &centre, double radius)
    {
        m_painter.setPen(QPen(ink, 3));
        m_painter.setBrush(Qt::white);
        m_painter.drawEllipse(centre, radius, radius);
        m_painter.setBrush(ink);
        m_painter.drawEllipse(centre + QPointF(radius / 3, 0), radius / 5, radius / 3);
    }

    void paintPalmDetail()
    {
        if (m_skin.isRobot) {
            m_painter.setPen(QPen(ink, 2.6));
            m_painter.setBrush(QColor(0x3fe0ff));
            m_painter.drawEllipse(QPointF(-22, 9), 9, 9);
            m_painter.setPen(roundPen(QColor(Qt::white), 5));
            m_painter.drawPoint(QPointF(-24, 6.5));
            return;
        }
        QPainterPath crease({-12, -2});
        crease.quadTo(-16, 14, -33, 15);
        m_painter.strokePath(crease, roundPen(QColor(0x8a, 0x45, 0x20, 80), 2.6));
    }

    QPainter &m_painter;
    Skin m_skin;
};

void paintCuff(QPainter &painter, const QColor &color)
{
    painter.setPen(QPen(ink, outlineWidth));
    painter.setBrush(color);
    painter.drawRoundedRect(QRectF(-86, -33, 26, 68), 9, 9);
    painter.setPen(roundPen(QColor(255, 255, 255, 110), 4));
    painter.drawLine(QPointF(-77, -23), QPointF(-77, -4));
}

} // namespace

QPen roundPen(const QBrush &brush, double width)
{
    return {brush, width, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin};
}

void fitInto(QPainter &painter, const QRectF &bounds, const QRectF &target)
{
    const double scale =
        std::min(target.width() / bounds.width(), target.height() / bounds.height());
    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate(target.center());
    painter.scale(scale, scale);
    painter.translate(-bounds.center());
}

void paintHand(QPainter &painter, const HandPose &pose, const Skin &skin)
{
    HandPainter(painter, skin).paint(pose);
}

void paintSleeve(QPainter &painter, const QColor &color)
{
    const auto fading = [](QColor solid) {
        QLinearGradient gradient(-105, 0, sleeveBounds.left() + 4, 0);
        gradient.setColorAt(0, solid);
        solid.setAlpha(0);
        gradient.setColorAt(1, solid);
        return QBrush(gradient);
    };
    painter.setPen(QPen(fading(ink), outlineWidth));
    painter.setBrush(fading(color.darker(118)));
    painter.drawPolygon(QPolygonF({{-80, -28}, {-188, -35}, {-188, 37}, {-80, 30}}));
    paintCuff(painter, color);
}

void paintCuffedHand(QPainter &painter, Move move, int skinTone, const QRectF &target)
{
    painter.save();
    fitInto(painter, {-92, -88, 208, 152}, target);
    if (move == Move::Rock)
        painter.translate(27, -6); // A fist is shorter than the other poses.
    paintHand(painter, HandPose::of(move), Skin::ofTone(skinTone));
    paintCuff(painter, colors().moves[move]);
    painter.restore();
}

void paintMoveIcon(QPainter &painter, Move move, int skinTone, const QRectF &target)
{
    const QRect box = target.toRect();
    const double ratio = painter.device()->devicePixelRatio();
    const QString key = QString::asprintf("move %x %d %dx%d %g", colors().moves[move].rgb(),
                                          skinTone, box.width(), box.height(), ratio);

    QPixmap icon;
    if (!box.isEmpty() && !QPixmapCache::find(key, &icon)) {
        icon = QPixmap(box.size() * ratio);
        icon.fill(Qt::transparent);
        QPainter iconPainter(&icon);
        paintCuffedHand(iconPainter, move, skinTone, icon.rect());
        iconPainter.end();
        icon.setDevicePixelRatio(ratio);
        QPixmapCache::insert(key, icon);
    }
    painter.drawPixmap(box.topLeft(), icon);
}

} // namespace jokenpo
