#include "ui/mind/reads_chart.h"

#include "model/mind/mind_text.h"
#include "ui/theme/theme.h"
#include "ui/widgets/plot.h"
#include "ui/widgets/translated.h"

using namespace Qt::StringLiterals;

namespace jokenpo {

ReadsChart::ReadsChart(const ForecastModel &mind, QWidget *parent)
    : Chart(parent)
    , m_mind(mind)
{
    setObjectName(u"readsChart"_s);
    setHeightInLines(5);
    connect(&mind, &ForecastModel::changed, this, &ReadsChart::refresh);
    keepTranslated(this, [this] { refresh(); });
}

void ReadsChart::refresh()
{
    const MindText text(m_mind);
    describeAs(tr("Reads against luck"), (text.reads() + ". "_L1 + text.hitsByChance()).trimmed());
    setToolTip(tr("Blind guesses stay inside the shaded band 19 times in 20."));
}

void ReadsChart::paint(CardPainter &painter) const
{
    constexpr int shortestAxis = 5;
    constexpr int maxPoints = 80; // So that a long match takes no longer to paint.
    const auto rateAt = [this](int round) { return m_mind.hitRate(m_mind.subject(), round); };
    const int played = m_mind.presenter().shown().roundCount();
    const int axis = std::max(played, shortestAxis);
    // Past the rounds played, the band goes on as if each round had a guess.
    const auto luckAt = [&](int round) {
        return HitsByChance::of(m_mind.variant(),
                                rateAt(round).guesses + std::max(0, round - played));
    };

    Plot::Line reads{.color = colors().seats[opponentOf(m_mind.subject())],
                     .dots = Plot::Dots::AtEnd};
    Plot plot{.referenceName = luckAt(axis).highest > 0 ? tr("luck") : QString(),
              .ends = std::pair<QString, QString>()};
    const int points = std::min(axis, maxPoints);
    for (int point = 0; point <= points; ++point) {
        const auto round = static_cast<int>(static_cast<qint64>(axis) * point / points);
        plot.reference.append(QPointF(round, luckAt(round).highest));
        plot.reference.prepend(QPointF(round, luckAt(round).lowest));
        if (round <= played)
            reads.points << QPointF(round, rateAt(round).hits);
    }
    plot.reference << plot.reference.front();
    plot.lines = {reads};
    plot.paint(painter, rect());
}

} // namespace jokenpo
