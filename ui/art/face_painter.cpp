#include "ui/art/face_painter.h"

#include "ui/art/hand_painter.h"
#include "ui/theme/colors.h"

#include <QPainter>
#include <QPainterPath>

namespace jokenpo {
namespace {

/// Every face is drawn in this square. Its origin is the middle of the screen that shows the mood.
constexpr QRectF faceBounds{-52, -64, 104, 104};
constexpr QColor screenColor{0x17, 0x1a, 0x38};
constexpr QColor glow{0x5c, 0xe8, 0xff};

QPainterPath roundedBox(const QRectF &box, double radius)
{
    QPainterPath path;
    path.addRoundedRect(box, radius, radius);
    return path;
}

QPainterPath curve(const QPointF &from, const QPointF &control, const QPointF &to)
{
    QPainterPath path(from);
    path.quadTo(control, to);
    return path;
}

class FacePainter
{
public:
    FacePainter(QPainter &painter, const QColor &color)
        : m_painter(painter)
        , m_color(color)
        , m_shade(color.darker(132))
    {
    }

    /// A square head in spectacles, wearing its matrix on top.
    void paintReactionMatrix()
    {
        part(roundedBox({-5, -38, 10, 12}, 0), m_shade);
        part(roundedBox({-16, -62, 32, 28}, 5), Qt::white);
        for (int cell = 0; cell < 9; ++cell) {
            const auto [row, column] = std::div(cell, 3);
            const bool isLit = column == (row + 1) % 3;
            m_painter.fillPath(roundedBox({-12.0 + 8.4 * column, -58.2 + 7.2 * row, 7.2, 6}, 1.5),
                               isLit ? m_shade : blend(m_color, Qt::white, 0.55));
        }
        paintEars(44, 3);
        paintShell(roundedBox({-42, -30, 84, 67}, 11), roundedBox({-33, -21, 66, 47}, 7));
        m_painter.setPen(roundPen(blend(m_color, Qt::white, 0.6), 2.2));
        m_painter.setBrush(Qt::NoBrush);
        for (const double side : {-1.0, 1.0})
            m_painter.drawEllipse(QPointF(14 * side, -4), 11.5, 11.5);
        m_painter.drawLine(QLineF(-2.5, -5, 2.5, -5));
    }

    /// A round head under a glass dome that shows its brain.
    void paintMindReader()
    {
        QPainterPath dome;
        dome.addEllipse(QPointF(0, -30), 29, 30);
        part(dome, blend(m_color, Qt::white, 0.72));
        QPainterPath brain;
        brain.setFillRule(Qt::WindingFill);
        for (const QPointF lobe : {QPointF(-12, -34), {-7, -43}, {7, -43}, {12, -34}, {0, -34}})
            brain.addEllipse(lobe, 9.5, 9.5);
        m_painter.strokePath(brain, roundPen(QColor(0xb83d86), 4));
        m_painter.fillPath(brain, QColor(0xff9fce));
        const QPen fold = roundPen(QColor(0xb83d86), 2);
        m_painter.strokePath(curve({0, -48}, {2, -40}, {0, -30}), fold);
        for (const double side : {-1.0, 1.0})
            m_painter.strokePath(curve({15 * side, -39}, {7 * side, -42}, {7 * side, -35}), fold);
        paintEars(43, 6);
        paintShell(roundedBox({-41, -30, 82, 67}, 25), roundedBox({-31, -20, 62, 46}, 17));
    }

    /// A head with a strong jaw, and a crown.
    void paintChampion()
    {
        QPainterPath crown;
        crown.addPolygon(QPolygonF({{-24, -28},
                                    {-30, -55},
                                    {-13, -43},
                                    {0, -60},
                                    {13, -43},
                                    {30, -55},
                                    {24, -28},
                                    {-24, -28}}));
        part(crown, QColor(0xffd23f));
        m_painter.setPen(roundPen(QColor(0xe4509a), 7));
        m_painter.drawPoint(QPointF(0, -40));
        paintEars(44, 2);
        QPainterPath head;
        head.addPolygon(QPolygonF({{-34, -30},
                                   {34, -30},
                                   {42, -22},
                                   {42, 18},
                                   {24, 37},
                                   {-24, 37},
                                   {-42, 18},
                                   {-42, -22},
                                   {-34, -30}}));
        QPainterPath screen;
        screen.addPolygon(QPolygonF(
            {{-32, -20}, {32, -20}, {32, 13}, {19, 27}, {-19, 27}, {-32, 13}, {-32, -20}}));
        paintShell(head, screen);
    }

    /// A tin head with an aerial.
    void paintPlain()
    {
        m_painter.strokePath(curve({0, -32}, {0, -44}, {7, -50}), roundPen(m_shade, 4.5));
        QPainterPath bulb;
        bulb.addEllipse(QPointF(8, -52), 7.5, 7.5);
        part(bulb, QColor(0xffd23f));
        paintEars(42, 6);
        paintShell(roundedBox({-40, -35, 80, 72}, 33), roundedBox({-30, -21, 60, 46}, 21));
    }

    /// A head under a detective's hat.
    void paintMystery()
    {
        const QColor felt(0x646cb8);
        paintEars(43, 5);
        paintShell(roundedBox({-41, -33, 82, 70}, 20), roundedBox({-31, -20, 62, 46}, 13));
        QPainterPath crown({-29, -36});
        crown.cubicTo({-26, -68}, {-16, -62}, {0, -57});
        crown.cubicTo({16, -62}, {26, -68}, {29, -36});
        crown.closeSubpath();
        part(crown, felt);
        QPainterPath band;
        band.addRect(-30, -45, 60, 9);
        part(band.intersected(crown), m_color);
        QPainterPath brim({-49, -36});
        brim.quadTo({0, -40}, {49, -36});
        brim.quadTo({46, -27}, {0, -27});
        brim.quadTo({-46, -27}, {-49, -36});
        part(brim, felt);
    }

    /// The back of a card, tilted.
    void paintCard()
    {
        m_painter.translate(0, -12);
        m_painter.rotate(-8);
        part(roundedBox({-33, -45, 66, 90}, 9), QColor(0x7a45e8));
        m_painter.strokePath(roundedBox({-26, -38, 52, 76}, 5), roundPen(QColor(0xb699f2), 1.8));
        m_painter.scale(1.5, 1.5);
        m_painter.translate(0, -3);
    }

    void paintMood(Mood mood)
    {
        for (const double side : {-1.0, 1.0})
            paintEye(mood, {14 * side, -4}, side);
        paintMouth(mood);
    }

private:
    void part(const QPainterPath &shape, const QColor &fill)
    {
        m_painter.setPen(roundPen(ink, 3.4));
        m_painter.setBrush(fill);
        m_painter.drawPath(shape);
    }

    void paintEars(double distance, double radius)
    {
        for (const double side : {-1.0, 1.0})
            part(roundedBox({distance * side - 6, -9, 12, 26}, radius), m_shade);
    }

    void paintShell(const QPainterPath &head, const QPainterPath &screen)
    {
        part(head, m_color);
        m_painter.strokePath(curve({-8, -25.5}, {-15, -26}, {-21, -24.6}),
                             roundPen(QColor(255, 255, 255, 150), 2.6));
        part(screen, screenColor);
    }

    void line(const QPainterPath &path, double width = 4)
    {
        m_painter.strokePath(path, roundPen(glow, width));
    }

    void dot(const QPointF &centre, double across, double down)
    {
        m_painter.setPen(Qt::NoPen);
        m_painter.setBrush(glow);
        m_painter.drawEllipse(centre, across, down);
    }

    /// `side` is -1 for the left eye and 1 for the right.
    void paintEye(Mood mood, const QPointF &centre, double side)
    {
        const auto at = [&](double x, double y) { return centre + QPointF(x * side, y); };
        switch (mood) {
        case Mood::Calm:
            dot(centre, 4.6, 6);
            break;
        case Mood::Thinking:
            dot(centre + QPointF(3, -2.5), 4.4, side < 0 ? 3 : 5.2);
            break;
        case Mood::Happy:
            line(curve(at(-6, 2.5), at(0, -9), at(6, 2.5)));
            break;
        case Mood::Smug:
            m_painter.fillPath(curve(at(-5.5, -0.5), at(0, 11), at(5.5, -2.5)), glow);
            line(curve(at(-7, -0.5), at(0, -1.5), at(7, -3.2)), 3);
            break;
        case Mood::Surprised:
            dot(centre, 7.5, 7.8);
            m_painter.setBrush(screenColor);
            m_painter.drawEllipse(centre, 2.6, 2.6);
            break;
        case Mood::Sad:
            dot(at(0, 2.5), 4, 4.2);
            line(curve(at(-5, -7), at(0, -6), at(6, -3)), 2.6);
            break;
        case Mood::Thrilled: {
            QPainterPath sparkle(at(0, -12));
            for (const QPointF tip : {at(11, -1), at(0, 10), at(-11, -1), at(0, -12)})
                sparkle.quadTo(at(0, -1) + (tip + sparkle.currentPosition() - 2 * at(0, -1)) / 7,
                               tip);
            m_painter.fillPath(sparkle, QColor(0xffd23f));
            break;
        }
        }
    }

    void paintMouth(Mood mood)
    {
        switch (mood) {
        case Mood::Calm:
            line(curve({-7, 14}, {0, 20}, {7, 14}), 3.4);
            break;
        case Mood::Thinking:
            line(curve({-7, 17}, {-2, 15}, {4, 16}), 3.4);
            break;
        case Mood::Happy:
            m_painter.fillPath(curve({-11, 11}, {0, 32}, {11, 11}), glow);
            break;
        case Mood::Thrilled:
            m_painter.fillPath(curve({-16, 10}, {0, 35}, {16, 10}), glow);
            break;
        case Mood::Smug:
            line(curve({-8, 16}, {5, 21}, {12, 11.5}), 3.4);
            break;
        case Mood::Surprised:
            dot({0, 16}, 4.6, 5.6);
            break;
        case Mood::Sad:
            line(curve({-7, 19}, {0, 12}, {7, 19}), 3.4);
            break;
        }
    }

    QPainter &m_painter;
    QColor m_color;
    QColor m_shade;
};

} // namespace

Face Face::of(const PlayerRef &bot)
{
    const BotInfo *info = bot.botInfo();
    if (info && info->id == reactionMatrixId)
        return {Head::ReactionMatrix, 0x4fd1b5};
    if (info && info->id == mindReaderId)
        return {Head::MindReader, 0xab8df7};
    if (info && info->id == championId)
        return {Head::Champion, 0xf0684f};

    if (info == &puzzleBot())
        return of(ChallengeId::Daily);

    // The practice bots take these colours in turn. Any other bot gets one by its name.
    static constexpr std::array<QRgb, 8> paints{0x5bb8f0, 0xf2a93b, 0x8fd14f, 0xf27bb4,
                                                0x9aa3c7, 0xffd95e, 0x7f8cff, 0xd9936a};
    const std::size_t index =
        info ? info - builtInBots().data()
             : qChecksum((bot.isTableBot() ? bot.displayName() : bot.dataName()).toUtf8());
    return {Head::Plain, paints[index % paints.size()]};
}

Face Face::of(ChallengeId id)
{
    switch (id) {
    case ChallengeId::Favourite:
        return {Head::Mystery, 0xf2b45f};
    case ChallengeId::Loop:
        return {Head::Mystery, 0x76bff2};
    case ChallengeId::Echo:
        return {Head::Mystery, 0xf291c2};
    case ChallengeId::Moody:
        return {Head::Mystery, 0x8fd14f};
    case ChallengeId::Bait:
        return {Head::Mystery, 0xf58d6b};
    case ChallengeId::OneRule:
        return {Head::Mystery, 0x52d3a2};
    case ChallengeId::Trigger:
        return {Head::Mystery, 0x7f8cff};
    case ChallengeId::Final:
        return {Head::Mystery, 0xe85d75};
    case ChallengeId::LongMemory:
        return {Head::Mystery, 0xb59cff};
    case ChallengeId::Daily:
        return {Head::Mystery, 0xffd95e};
    case ChallengeId::Counter:
        return {Head::Plain, 0xf291c2};
    case ChallengeId::Specialist:
        return {Head::Plain, 0x8fd14f};
    case ChallengeId::OpenBook:
        break;
    }
    return of(PlayerRef::builtIn(reactionMatrixId));
}

void paintQuestionMark(QPainter &painter, const QColor &color)
{
    QPainterPath hook({-8.5, -5});
    hook.cubicTo({-8.5, -16}, {9, -16}, {9, -5});
    hook.cubicTo({9, 2}, {0, 1.5}, {0, 8.5});
    painter.strokePath(hook, roundPen(color, 5));
    painter.setPen(roundPen(color, 6.4));
    painter.drawPoint(QPointF(0, 18));
}

void paintFace(QPainter &painter, const Face &face, Mood mood, const QRectF &target)
{
    painter.save();
    fitInto(painter, faceBounds, target);
    FacePainter parts(painter, face.color);
    switch (face.head) {
    case Face::Head::ReactionMatrix:
        parts.paintReactionMatrix();
        break;
    case Face::Head::MindReader:
        parts.paintMindReader();
        break;
    case Face::Head::Champion:
        parts.paintChampion();
        break;
    case Face::Head::Plain:
        parts.paintPlain();
        break;
    case Face::Head::Mystery:
        parts.paintMystery();
        break;
    case Face::Head::Card:
        parts.paintCard();
        break;
    }
    const bool isAtRest = mood == Mood::Calm || mood == Mood::Thinking;
    if (face.head == Face::Head::Card || (face.head == Face::Head::Mystery && isAtRest))
        paintQuestionMark(painter, face.head == Face::Head::Card ? QColor(Qt::white) : glow);
    else
        parts.paintMood(mood);
    painter.restore();
}

} // namespace jokenpo
