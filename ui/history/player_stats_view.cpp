#include "ui/history/player_stats_view.h"

#include "model/history/player_stats_model.h"
#include "ui/history/predictability_chart.h"
#include "ui/widgets/elided_label.h"
#include "ui/widgets/parts.h"
#include "ui/widgets/plain_item_delegate.h"
#include "ui/widgets/translated.h"

#include <QHeaderView>
#include <QTableView>

using namespace Qt::StringLiterals;

namespace jokenpo {

PlayerStatsView::PlayerStatsView(PlayerStatsModel &model, QWidget *parent)
    : QWidget(parent)
{
    auto *name = new ElidedLabel;
    auto *chart = new PredictabilityChart;
    name->setObjectName(u"statsName"_s);
    setTextScale(name, 1.25, QFont::Bold);
    QTableView *table = makeTable(u"records"_s, &model);
    table->setSelectionMode(QAbstractItemView::NoSelection);
    table->setAlternatingRowColors(true);
    table->setWordWrap(true);
    table->verticalHeader()->hide();
    applyOnZoom(table,
                [table] { table->verticalHeader()->setDefaultSectionSize(heightOfLines(2.3)); });
    table->horizontalHeader()->setDefaultAlignment(Qt::AlignLeft | Qt::AlignBottom);
    table->horizontalHeader()->setSectionResizeMode(QHeaderView::ResizeToContents);
    table->horizontalHeader()->setSectionResizeMode(0, QHeaderView::Stretch);
    QLabel *caption = makeParagraph("muted");
    setTextScale(caption, 0.9);
    QPushButton *tells = makeButton(u"allTells"_s, "primary");

    QVBoxLayout *column = makeColumn(6);
    column->addWidget(name);
    column->addWidget(table, 3);
    column->addWidget(makeTitle([] { return tr("Predictability"); }));
    column->addWidget(chart, 2);
    column->addWidget(caption);
    column->addWidget(tells);
    setLayout(column);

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
