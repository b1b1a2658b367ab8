#include "ui/challenges/readings_chart.h"

#include "text/words.h"
#include "ui/theme/theme.h"
#include "ui/widgets/parts.h"

using namespace Qt::StringLiterals;

namespace jokenpo {

ReadingsChart::ReadingsChart(QWidget *parent)
    : Chart(parent)
{
    setObjectName(u"readings"_s);
}

void ReadingsChart::display(const std::vector<Finale::Reading> &readings)
{
    m_bars.clear();
    for (const Finale::Reading &reading : readings) {
        m_bars.push_back({reading.name(),
                          tr("%L1 of %L2, %3")
                              .arg(reading.reads)
                              .arg(reading.rounds)
                              .arg(Words::percent(reading.share())),
                          reading.share()});
    }
    const double chance = chanceLevel(Variant::Classic);
    m_bars.push_back({tr("A die"), Words::percent(chance), chance});

    QStringList spoken;
    for (const Bar &bar : m_bars)
        spoken << u"%1: %2."_s.arg(bar.name, bar.value);
    setAccessibleName(tr("How often the Mind Reader guessed your move"));
    setAccessibleDescription(spoken.join(u' '));
    const auto count = static_cast<double>(m_bars.size());
    setHeightInLines(2.2 * count, 3 * count);
    update();
}

void ReadingsChart::paint(CardPainter &painter) const
{
    const double line = heightOfLines(1);
    const double pitch = height() / static_cast<double>(m_bars.size());
    const double thickness = 0.3 * pitch;
    for (double top = 0; const Bar &bar : m_bars) {
        const QRectF words(0, top, width(), 1.2 * line);
        painter.useFont(1, QFont::Bold);
        painter.label(words, Qt::AlignRight, bar.value, colors().text);
        painter.fittedLabel(words.adjusted(0, 0, -painter.textWidth(bar.value) - line / 2, 0),
                            Qt::AlignLeft, bar.name, colors().text, 1);
        QRectF track(0, words.bottom(), width(), thickness);
        painter.fillRounded(track, thickness / 2, colors().raised);
        track.setWidth(bar.share * track.width());
        painter.fillRounded(track, thickness / 2,
                            &bar == &m_bars.back() ? colors().muted : colors().accent);
        top += pitch;
    }
}

} // namespace jokenpo
