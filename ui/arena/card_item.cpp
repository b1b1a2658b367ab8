#include "ui/arena/card_item.h"

#include "ui/art/face_painter.h"
#include "ui/art/hand_painter.h"
#include "ui/theme/colors.h"

#include <QGuiApplication>
#include <QPainter>
#include <QPainterPath>

using namespace Qt::StringLiterals;

namespace jokenpo {
namespace {

// A card is an object on the table, so it has the same colours in both themes.
constexpr QColor cardPurple{0x7a, 0x45, 0xe8};
constexpr QColor cardGold{0xff, 0xc9, 0x2e};
constexpr QColor cardGrey{0x5d, 0x62, 0x85};

/// The card's outline. The picture is a little larger, for the line and the shadow.
constexpr QRectF cardOutline{-55, -76, 110, 152};
constexpr QRectF cardPicture{-62, -84, 124, 168};

void drawBlankCard(QPainter &painter, const QColor &fill)
{
    painter.setPen(Qt::NoPen);
    painter.setBrush(QColor(20, 10, 40, 45));
    painter.drawRoundedRect(cardOutline.translated(2, 5).adjusted(-1, -1, 1, 1), 14, 14);
    painter.setPen(roundPen(ink, 3.4));
    painter.setBrush(fill);
    painter.drawRoundedRect(cardOutline, 13, 13);
}

/// Bold text whose capitals are as high as the box, or smaller if it is too wide.
void drawLettering(QPainter &painter, const QString &text, const QRectF &box, const QColor &color)
{
    // One size of font, scaled, since each size takes time to load.
    QFont font = QGuiApplication::font();
    font.setBold(true);
    font.setPixelSize(40);
    font.setHintingPreference(QFont::PreferNoHinting);
    const double width = QFontMetricsF(font).horizontalAdvance(text);
    const double capHeight = 0.72 * font.pixelSize();
    const double scale = std::min(box.height() / capHeight, box.width() / std::max(1.0, width));
    painter.save();
    painter.translate(box.center());
    painter.scale(scale, scale);
    painter.setFont(font);
    painter.setPen(color);
    painter.drawText(QPointF(-width / 2, capHeight / 2), text);
    painter.restore();
}

} // namespace

CardItem::CardItem(QQuickItem *parent)
    : DrawingItem(parent)
{
    setOversampling(2);
    connect(this, &CardItem::lookChanged, this, &CardItem::redraw);
}

void CardItem::draw(QPainter &painter) const
{
    fitInto(painter, cardPicture, boundingRect());
    if (m_isFaceUp)
        drawFace(painter);
    else
        drawBack(painter);
}

void CardItem::drawBack(QPainter &painter) const
{
    const QColor pale = blend(cardPurple, Qt::white, 0.45);
    drawBlankCard(painter, cardPurple);
    painter.setPen(roundPen(pale, 1.8));
    painter.setBrush(Qt::NoBrush);
    painter.drawRoundedRect(cardOutline.adjusted(7, 7, -7, -7), 8, 8);

    painter.setPen(Qt::NoPen);
    painter.setBrush(cardPurple.darker(135));
    painter.drawEllipse(QPointF(0, -14), 33, 33);
    for (const QPointF centre : {QPointF(-35, -56), {35, -56}, {-35, 57}, {35, 57}}) {
        QPainterPath sparkle(centre + QPointF(0, -7));
        for (const QPointF tip : {QPointF(7, 0), {0, 7}, {-7, 0}, {0, -7}})
            sparkle.quadTo(centre, centre + tip);
        painter.fillPath(sparkle, cardGold);
    }
    painter.save();
    painter.translate(0, -19);
    painter.scale(1.35, 1.35);
    paintQuestionMark(painter, Qt::white);
    painter.restore();
    drawLettering(painter, m_text, {-43, 30, 86, 12}, Qt::white);
}

void CardItem::drawFace(QPainter &painter) const
{
    const bool isRight = m_run > 0;
    const QColor mark = isRight ? cardPurple : cardGrey;
    QColor paper = isRight ? Qt::white : QColor(0xe9ebf4);
    if (m_isGolden)
        paper = blend(cardGold, Qt::white, 0.55);
    drawBlankCard(painter, paper);
    if (isRight) {
        painter.setPen(roundPen(m_isGolden ? cardGold.darker(112) : cardPurple, 4));
        painter.setBrush(Qt::NoBrush);
        painter.drawRoundedRect(cardOutline.adjusted(3.6, 3.6, -3.6, -3.6), 10, 10);
    }

    drawLettering(painter, m_text, {-45, 13, 90, 13.5}, isRight ? ink : cardGrey);
    if (m_move < 0) {
        drawLettering(painter, u"…"_s, {-30, -60, 60, 44}, cardGrey);
        return;
    }
    paintCuffedHand(painter, static_cast<Move>(m_move), m_skinTone, {-48, -64, 96, 70});

    const QRectF pill = m_run > 1 ? QRectF(-36, 37, 72, 28) : QRectF(-14, 37, 28, 28);
    painter.setPen(Qt::NoPen);
    painter.setBrush(mark);
    painter.drawRoundedRect(pill, 14, 14);
    if (m_run > 1)
        drawLettering(painter, u"×%L1"_s.arg(m_run), {-7, 44, 35, 14}, Qt::white);
    painter.translate(pill.left() + (m_run > 1 ? 17 : 14), pill.center().y());
    painter.setPen(roundPen(QColor(Qt::white), 3.6));
    if (isRight)
        painter.drawPolyline(QPolygonF({{-6.5, 0.5}, {-2, 5}, {6.5, -5}}));
    else
        painter.drawLines(QList<QLineF>{{-5, -5, 5, 5}, {-5, 5, 5, -5}});
}

} // namespace jokenpo
