#include "ui/workshop/tally_bar.h"

#include "ui/theme/theme.h"
#include "ui/workshop/opponent_tile.h"

using namespace Qt::StringLiterals;

namespace jokenpo {

TallyBar::TallyBar(const Trial &trial, QWidget *parent)
    : Chart(parent)
    , m_trial(trial)
{
    setHeightInLines(2.1, 2.1);
}

void TallyBar::refresh()
{
    describeAs(tr("Rounds won, tied and lost"), labels().join(", "_L1));
}

void TallyBar::paint(CardPainter &painter) const
{
    const std::array counts{m_trial.wins, m_trial.ties, m_trial.losses};
    const std::array alignments{Qt::AlignLeft, Qt::AlignHCenter, Qt::AlignRight};
    const QStringList texts = labels();
    const double thickness = height() / 4.0;
    const double third = width() / 3.0;
    double left = 0;
    for (int part = 0; part < texts.size(); ++part) {
        const QColor color = colorOf(static_cast<Trial::Finding>(part));
        painter.fittedLabel({part * third, 0, third, height() - 1.3 * thickness},
                            alignments.at(part), texts[part], color, 1.2, QFont::Bold);
        const double length =
            static_cast<double>(width()) * counts.at(part) / std::max(1, m_trial.log.rounds());
        if (length > 2)
            painter.fillRounded({left + 1, height() - thickness, length - 2, thickness},
                                thickness / 2, color);
        left += length;
    }
}

QStringList TallyBar::labels() const
{
    return {tr("Won %L1").arg(m_trial.wins), tr("Tied %L1").arg(m_trial.ties),
            tr("Lost %L1").arg(m_trial.losses)};
}

} // namespace jokenpo
