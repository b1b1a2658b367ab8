#include "ui/workshop/opponent_tile.h"

#include "text/words.h"
#include "ui/art/face_painter.h"
#include "ui/theme/theme.h"
#include "ui/widgets/painting.h"
#include "ui/widgets/parts.h"

namespace jokenpo {

QColor colorOf(Trial::Finding finding)
{
    return std::array{colors().good, colors().muted, colors().bad}.at(
        static_cast<std::size_t>(finding));
}

OpponentTile::OpponentTile(QWidget *parent)
    : QRadioButton(parent)
{
    // Tab stops only at the chosen tile. The arrow keys reach the others.
    setFocusPolicy(Qt::NoFocus);
    connect(this, &OpponentTile::toggled, this,
            [this](bool chosen) { setFocusPolicy(chosen ? Qt::TabFocus : Qt::NoFocus); });
    setCursor(Qt::PointingHandCursor);
    setAttribute(Qt::WA_Hover);
    setAttribute(Qt::WA_LayoutUsesWidgetRect);
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Preferred);
    applyOnZoom(this, [this] { setMaximumHeight(heightOfLines(3.3)); });
}

void OpponentTile::display(const PlayerRef &bot, const Trial *trial)
{
    m_bot = bot;
    m_finding = trial ? trial->finding() : Trial::Finding::Even;
    m_result = trial ? trial->findingText() + u' ' + trial->leadText() : QString();
    const QString about =
        bot.botInfo() ? Words::translated(bot.botInfo()->description) : bot.displayName();
    setText(plainButtonText(bot.displayName()));
    setToolTip(plainToolTip(about));
    setAccessibleDescription(trial ? trial->meaning() : about);
    update();
}

QSize OpponentTile::sizeHint() const
{
    return {heightOfLines(7.5), heightOfLines(2.3)};
}

bool OpponentTile::hitButton(const QPoint &position) const
{
    return rect().contains(position);
}

void OpponentTile::paintEvent(QPaintEvent * /*event*/)
{
    CardPainter painter(this);
    const double line = heightOfLines(1);
    const double radius = 0.5 * line;
    if (showsFocus(this))
        painter.strokeRounded(rect(), radius, colors().text, 3);
    else if (isChecked())
        painter.strokeRounded(rect(), radius, colors().seats[Seat::One]);
    else
        painter.strokeRounded(rect(), radius, underMouse() ? colors().muted : colors().border, 1);

    const double side = std::min(height() - 0.3 * line, 0.23 * width());
    const Mood mood =
        std::array{Mood::Sad, Mood::Calm, Mood::Smug}.at(static_cast<std::size_t>(m_finding));
    paintFace(painter, Face::of(m_bot), mood, {0.2 * line, (height() - side) / 2, side, side});

    const double left = side + 0.35 * line;
    const QRectF name(left, height() / 2.0 - 0.85 * line, width() - left - 0.25 * line,
                      0.85 * line);
    painter.fittedLabel(name, Qt::AlignLeft, m_bot.displayName(), colors().text, 0.92);
    painter.fittedLabel(name.translated(0, name.height()), Qt::AlignLeft, m_result,
                        colorOf(m_finding), 0.85,
                        m_finding == Trial::Finding::Even ? QFont::Normal : QFont::Bold);
}

} // namespace jokenpo
