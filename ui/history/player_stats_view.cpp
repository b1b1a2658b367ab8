#include "ui/history/player_stats_view.h"

#include "model/history/history_text.h"
#include "model/history/player_stats_model.h"
#include "text/words.h"
#include "ui/theme/theme.h"
#include "ui/widgets/chart.h"
#include "ui/widgets/elided_label.h"
#include "ui/widgets/parts.h"
#include "ui/widgets/plain_item_delegate.h"
#include "ui/widgets/plot.h"
#include "ui/widgets/translated.h"

#include <QHeaderView>
#include <QTableView>

using namespace Qt::StringLiterals;

namespace jokenpo {
namespace {

/// How much of a player's play the Mind Reader guesses, period by period, beside chance.
class PredictabilityChart : public Chart
{
    Q_DECLARE_TR_FUNCTIONS(PredictabilityChart)

public:
    PredictabilityChart()
    {
        setObjectName(u"predictability"_s);
        setHeightInLines(7);
    }

    void display(std::vector<PlayerStats::Period> periods)
    {
        m_periods = std::move(periods);
        QStringList lines;
        for (const PlayerStats::Period &period : m_periods)
            lines << tr("%1: %2 of %Ln move(s) guessed", nullptr, period.rounds)
                         .arg(HistoryText::date(period.start), Words::percent(period.guessed));
        if (lines.isEmpty())
            lines << tr("It takes 20 unassisted rounds to draw the first point.");
        describeAs(tr("Predictability"), lines.join(u'\n'));
    }

protected:
    void paint(CardPainter &painter) const override
    {
        if (m_periods.empty()) {
            painter.paragraph(rect(), accessibleDescription(), 1, colors().muted);
            return;
        }
        Plot::Line guessed{.color = colors().seats[Seat::One], .dots = Plot::Dots::Everywhere};
        Plot plot{.referenceName = tr("chance"),
                  .range = {0, 0, 1, 100},
                  .isPercent = true,
                  .ends = std::pair(HistoryText::date(m_periods.front().start),
                                    HistoryText::date(m_periods.back().start))};
        for (double left = 0; const PlayerStats::Period &period : m_periods) {
            guessed.points << QPointF(left + 0.5, 100 * period.guessed);
            plot.reference << QPointF(left, 100 * period.chance)
                           << QPointF(left + 1, 100 * period.chance);
            ++left;
        }
        plot.lines = {guessed};
        plot.paint(painter, rect());
    }

private:
    std::vector<PlayerStats::Period> m_periods;
};

} // namespace

PlayerStatsView::PlayerStatsView(PlayerStatsModel &model, QWidget *parent)
    : QWidget(parent)
{
    auto *name = new ElidedLabel(u"statsName"_s);
    auto *chart = new PredictabilityChart;
    setTextScale(name, 1.25, QFont::Bold);
    QTableView *table = makeTable(u"records"_s, &model);
    table->setSelectionMode(QAbstractItemView::NoSelection);
    table->setAlternatingRowColors(true);
    table->setWordWrap(true);
    table->verticalHeader()->hide();
    applyOnZoom(table,
                [table] { table->verticalHeader()->setDefaultSectionSize(heightOfLines(2.6)); });
    table->horizontalHeader()->setDefaultAlignment(Qt::AlignLeft | Qt::AlignBottom);
    table->horizontalHeader()->setSectionResizeMode(QHeaderView::ResizeToContents);
    table->horizontalHeader()->setSectionResizeMode(0, QHeaderView::Stretch);
    QLabel *caption = makeParagraph("muted");
    setTextScale(caption, 0.9);
    QPushButton *tells = makeButton(u"allTells"_s, "primary");

    QLabel *title = makeTitle([] { return tr("Predictability"); });
    setLayout(makeColumn(6, {name, {table, 3}, title, {chart, 2}, caption, tells}));

    connect(tells, &QPushButton::clicked, this,
            [this, &model] { emit tellsRequested(model.playerId()); });

    const auto refresh = [=, &model] {
        name->setText(model.playerName());
        chart->display(model.stats().predictability);
        QString text = tr("The share of moves that the Mind Reader guesses. Assisted matches "
                          "count neither here nor above.");
        if (const auto damaged = static_cast<int>(model.stats().damaged.size()); damaged > 0)
            text += u' ' + tr("The chart skips %Ln damaged match(es).", nullptr, damaged);
        caption->setText(text);
        tells->setEnabled(!model.playerId().isEmpty());
    };
    connect(&model, &PlayerStatsModel::modelReset, this, refresh);
    keepTranslated(this, [=, &model] {
        table->setAccessibleName(tr("Record"));
        tells->setText(tr("Tells in all matches"));
        emit model.headerDataChanged(Qt::Horizontal, 0, model.columnCount() - 1);
        refresh();
    });
}

} // namespace jokenpo
