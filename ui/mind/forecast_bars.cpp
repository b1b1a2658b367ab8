#include "ui/mind/forecast_bars.h"

#include "model/mind/forecast_model.h"
#include "text/words.h"
#include "ui/theme/theme.h"
#include "ui/widgets/parts.h"
#include "ui/widgets/translated.h"

using namespace Qt::StringLiterals;

namespace jokenpo {

ForecastBars::ForecastBars(const ForecastModel &mind, QWidget *parent)
    : Chart(parent)
    , m_mind(mind)
{
    setObjectName(u"forecastBars"_s);
    connect(&mind, &ForecastModel::changed, this, &ForecastBars::refresh);
    keepTranslated(this, [this] { refresh(); });
}

void ForecastBars::refresh()
{
    const auto rows = static_cast<double>(movesOf(m_mind.variant()).size());
    setHeightInLines(0.95 * rows + 0.8, 2.4 * rows + 0.8);
    describeAs(tr("Forecast"),
               m_mind.hasForecastToShow()
                   ? Words::percentages(m_mind.variant(), m_mind.explanation().forecast)
                   : QString());
}

void ForecastBars::paint(CardPainter &painter) const
{
    const auto moves = movesOf(m_mind.variant());
    const double line = heightOfLines(1);
    const double footer = 0.8 * line;
    const double pitch = (height() - footer) / static_cast<double>(moves.size());

    painter.useFont(1, QFont::Bold);
    const double left = widestMoveName(painter, moves) + 10;
    const double right = width() - painter.textWidth(Words::percent(1)) - 8;
    QRectF track(left, pitch * 0.1, right - left, pitch * 0.8);
    for (const Move move : moves) {
        paintBar(painter, move, track);
        track.translate(0, pitch);
    }

    const double chance = left + track.width() * chanceLevel(m_mind.variant());
    painter.setPen(QPen(colors().muted, 1, Qt::DashLine));
    painter.drawLine(QLineF(chance, 0, chance, height() - footer));
    painter.useFont(0.85);
    painter.label({chance - 3 * line, height() - footer, 6 * line, footer}, Qt::AlignHCenter,
                  tr("chance"), colors().muted);
}

void ForecastBars::paintBar(CardPainter &painter, Move move, const QRectF &track) const
{
    const double probability = m_mind.explanation().forecast[move];
    const std::optional<Round> round = m_mind.playedRound();
    const bool wasPlayed = round && round->moves[m_mind.subject()] == move;
    const double radius = std::min(zoomed(7), track.height() / 3);

    QRectF bar = track;
    bar.setWidth(track.width() * probability);
    painter.fillRounded(track, radius, colors().raised);
    painter.fillRounded(bar, radius, colors().moves[move]);

    painter.useFont(1, wasPlayed ? QFont::Bold : QFont::Normal);
    const QRectF row(0, track.top(), width(), track.height());
    painter.label(row, Qt::AlignLeft, Words::moveName(move), colors().text);
    painter.useFont(1, QFont::Bold);
    painter.label(row, Qt::AlignRight, Words::percent(probability), colors().text);
    if (!wasPlayed)
        return;

    painter.useFont(0.8, QFont::Bold);
    const QString mark =
        m_mind.config().players.mode() == PlayMode::Solo ? tr("you") : tr("played");
    // With five moves a row can be lower than the text, so the tag may extend past its row.
    const double spare = std::max(0.0, (painter.fontMetrics().height() - track.height()) / 2 + 1);
    QRectF tag = track.adjusted(0, -spare, 0, spare);
    tag.setLeft(track.right() - painter.textWidth(mark) - zoomed(16));
    painter.fillRounded(tag, radius, colors().text);
    painter.label(tag, Qt::AlignHCenter, mark, colors().card);
}

} // namespace jokenpo
