#include "ui/tournament/export_bar.h"

#include "model/tournament/tournament_model.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/parts.h"
#include "ui/widgets/translated.h"
#include "ui/widgets/wrapping_row.h"

#include <QPushButton>

using namespace Qt::StringLiterals;

namespace jokenpo {

ExportBar::ExportBar(TournamentModel &tournament, QWidget *parent)
    : QWidget(parent)
{
    QPushButton *standings = makeButton(u"exportStandings"_s, "small");
    QPushButton *rounds = makeButton(u"exportRounds"_s, "small");
    auto *buttons = new WrappingRow(6);
    buttons->addWidget(standings);
    buttons->addWidget(rounds);
    buttons->addStretch();
    setLayout(buttons);

    connect(standings, &QPushButton::clicked, this, [this, &tournament] {
        Dialogs::saveSheet(this, tr("standings.csv"),
                           std::bind_front(&TournamentModel::exportStandings, &tournament));
    });
    connect(rounds, &QPushButton::clicked, this, [this, &tournament] {
        Dialogs::saveSheet(this, tr("rounds.csv"),
                           std::bind_front(&TournamentModel::exportRounds, &tournament));
    });
    const auto refresh = [this, &tournament] {
        setEnabled(!tournament.records().empty() && !tournament.exportTask().isRunning());
    };
    connect(&tournament.exportTask(), &Task::runningChanged, this, refresh);
    connect(&tournament, &TournamentModel::resultsChanged, this, refresh);
    keepTranslated(this, [=] {
        standings->setText(tr("Export standings…"));
        rounds->setText(tr("Export rounds…"));
    });
    refresh();
}

} // namespace jokenpo
