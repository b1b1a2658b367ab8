#include "ui/room/guess_bar.h"

#include "text/words.h"
#include "ui/theme/theme.h"
#include "ui/widgets/parts.h"

namespace jokenpo {

GuessBar::GuessBar(QWidget *parent)
    : Chart(parent)
{
    setObjectName(QStringLiteral("guessBar"));
    setHeightInLines(3, 3);
}

void GuessBar::display(int guessed, int throws, double chance)
{
    const double margin = 1.96 * std::sqrt(chance * (1 - chance) / throws);
    m_share = 1.0 * guessed / throws;
    m_leastByLuck = std::max(0.0, chance - margin);
    m_mostByLuck = std::min(1.0, chance + margin);
    describeAs(tr("Right guesses against luck"),
               tr("Guessed: %1. Luck gives from %2 to %3, 19 times in 20.")
                   .arg(Words::percent(m_share), Words::percent(m_leastByLuck),
                        Words::percent(m_mostByLuck)));
    setToolTip(accessibleDescription());
}

void GuessBar::paint(CardPainter &painter) const
{
    const double line = heightOfLines(1);
    const QRectF bar(0, 0.25 * line, width(), 1.3 * line);
    painter.fillRounded(bar, 0.4 * line, colors().hover);
    painter.fillRounded({bar.topLeft(), QSizeF(m_share * width(), bar.height())}, 0.4 * line,
                        colors().guessed);

    const QRectF luck(m_leastByLuck * width(), 0, (m_mostByLuck - m_leastByLuck) * width(),
                      1.8 * line);
    QColor shade = colors().text;
    shade.setAlphaF(0.2F);
    painter.fillRounded(luck, 0.25 * line, shade);
    painter.strokeRounded(luck, 0.25 * line, colors().text, 1.5);
    painter.fittedLabel({luck.center().x() - 4 * line, luck.bottom(), 8 * line, 1.2 * line},
                        Qt::AlignHCenter, tr("luck"), colors().muted, 1.1);
}

} // namespace jokenpo
