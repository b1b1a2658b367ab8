#include "ui/history/player_stats_view.h"

#include "text/words.h"
#include "ui/history/predictability_chart.h"
#include "ui/widgets/elided_label.h"
#include "ui/widgets/parts.h"
#include "ui/widgets/plain_item_delegate.h"
#include "ui/widgets/translated.h"

#include <QHeaderView>
#include <QTableView>

using namespace Qt::StringLiterals;

namespace jokenpo {
namespace {

QStandardItem *cellOf(const QString &text, Qt::Alignment alignment)
{
    auto *item = new QStandardItem(text);
    item->setEditable(false);
    item->setToolTip(text);
    item->setTextAlignment(alignment | Qt::AlignVCenter);
    return item;
}

} // namespace

PlayerStatsView::PlayerStatsView(HistoryModel &history, QWidget *parent)
    : QWidget(parent)
    , m_history(history)
    , m_name(new ElidedLabel)
    , m_chart(new PredictabilityChart)
{
    m_name->setObjectName(u"careerName"_s);
    setTextScale(m_name, 1.25, QFont::Bold);
    QTableView *table = makeTable(u"records"_s, &m_records);
    table->setSelectionMode(QAbstractItemView::NoSelection);
    table->setAlternatingRowColors(true);
    table->setWordWrap(true);
    table->verticalHeader()->hide();
    keepSized(table,
              [table] { table->verticalHeader()->setDefaultSectionSize(heightOfLines(2.3)); });
    table->horizontalHeader()->setDefaultAlignment(Qt::AlignLeft | Qt::AlignBottom);
    table->horizontalHeader()->setSectionResizeMode(QHeaderView::ResizeToContents);
    table->horizontalHeader()->setSectionResizeMode(0, QHeaderView::Stretch);
    QLabel *caption = makeParagraph("muted");
    setTextScale(caption, 0.9);
    QPushButton *tells = makeButton(u"careerTells"_s, "primary");

    QVBoxLayout *column = makeColumn(6);
    column->addWidget(m_name);
    column->addWidget(table, 3);
    column->addWidget(makeTitle([] { return tr("Predictability"); }));
    column->addWidget(m_chart, 2);
    column->addWidget(caption);
    column->addWidget(tells);
    setLayout(column);

    connect(tells, &QPushButton::clicked, this, [this] { emit tellsRequested(m_player); });
    keepTranslated(this, [=, this] {
        m_records.setHorizontalHeaderLabels(
            {tr("Against"), tr("Matches\nW–D–L"), tr("Rounds\nW–L")});
        table->setAccessibleName(tr("Record"));
        caption->setText(tr("The share of moves that the Mind Reader guesses. Assisted matches "
                            "count neither here nor above."));
        tells->setText(tr("Tells in all matches"));
        refresh();
    });
}

void PlayerStatsView::display(const HistoryModel::PlayerKey &player)
{
    if (std::exchange(m_player, player) != player)
        refresh();
}

void PlayerStatsView::refresh()
{
    const PlayerStats stats(m_history, m_player);
    m_name->setText(m_history.nameOf(m_player));
    m_records.setRowCount(0);
    for (const PlayerStats::Record &record : stats.records()) {
        m_records.appendRow(
            {cellOf(m_history.nameOf(record.opponent), Qt::AlignLeft),
             cellOf(u"%1–%2–%3"_s.arg(Words::number(record.won), Words::number(record.drawn),
                                      Words::number(record.lost)),
                    Qt::AlignHCenter),
             cellOf(
                 u"%1–%2"_s.arg(Words::number(record.roundsWon), Words::number(record.roundsLost)),
                 Qt::AlignHCenter)});
    }
    try {
        m_chart->display(stats.predictability());
    } catch (const HistoryError &error) {
        m_chart->display({});
        emit failed(error.message);
    }
}

} // namespace jokenpo
