#include "ui/tournament/export_bar.h"

#include "model/tournament/tournament_model.h"
#include "model/tournament/tournament_setup.h"
#include "tournament/report.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/notice.h"
#include "ui/widgets/parts.h"
#include "ui/widgets/translated.h"
#include "ui/widgets/wrapping_row.h"

#include <QDesktopServices>

using namespace Qt::StringLiterals;

namespace jokenpo {

ExportBar::ExportBar(TournamentModel &tournament, const TournamentSetup &setup, QWidget *parent)
    : QWidget(parent)
    , m_tournament(tournament)
    , m_grades(makeButton(u"exportGrades"_s, "small"))
    , m_standings(makeButton(u"exportStandings"_s, "small"))
    , m_rounds(makeButton(u"exportRounds"_s, "small"))
{
    auto *buttons = new WrappingRow(6);
    for (QPushButton *button : {m_grades, m_standings, m_rounds})
        buttons->addWidget(button);
    buttons->addStretch();
    QVBoxLayout *column = makeColumn(8);
    column->addLayout(buttons);
    setLayout(column);
    addNotice();

    connect(m_grades, &QPushButton::clicked, this, [this, &setup] {
        if (!setup.isEdited()) {
            exportGrades();
            return;
        }
        Dialogs::confirm(
            this,
            tr("The entrants or the settings have changed since these matches were played. "
               "To have the changes in the grades, press Start first."),
            tr("Export anyway"), [this] { exportGrades(); });
    });
    connect(m_standings, &QPushButton::clicked, this, [this] {
        Dialogs::saveSheet(this, tr("standings.csv"), [this](const QString &path, CsvStyle style) {
            m_tournament.exportStandings(path, style);
        });
    });
    connect(m_rounds, &QPushButton::clicked, this, [this] {
        Dialogs::saveSheet(this, tr("rounds.csv"), [this](const QString &path, CsvStyle style) {
            m_tournament.exportRounds(path, style);
        });
    });
    connect(&tournament.exportTask(), &Task::runningChanged, this, &ExportBar::refresh);
    for (const auto signal : {&TournamentModel::resultsChanged, &TournamentModel::stateChanged})
        connect(&tournament, signal, this, &ExportBar::refresh);
    keepTranslated(this, [this] {
        m_grades->setText(tr("Export grades…"));
        m_grades->setToolTip(
            tr("A grade sheet and a page for each entrant, once every match has been played"));
        m_standings->setText(tr("Export standings…"));
        m_rounds->setText(tr("Export rounds…"));
    });
    refresh();
}

void ExportBar::exportGrades()
{
    Dialogs::chooseFolder(
        this, tr("Choose a folder for the grades"),
        [this](const QString &folder) { m_tournament.exportGrades(folder, localSheetStyle()); });
}

void ExportBar::addNotice()
{
    auto *notice = new Notice(u"gradesSaved"_s, this);
    QPushButton *open = notice->addButton(u"openGrades"_s);
    QPushButton *close = notice->addButton(u"closeGradesSaved"_s);
    layout()->addWidget(notice);

    const auto describe = [=, this] {
        notice->setMessage(tr("The grade sheet and the pages are in the folder '%1'.")
                               .arg(QDir(m_gradesFolder).dirName()));
        notice->setToolTip(plainToolTip(QDir::toNativeSeparators(m_gradesFolder)));
        open->setText(tr("Open the folder"));
        close->setText(tr("Close"));
    };
    keepTranslated(notice, describe);
    connect(&m_tournament, &TournamentModel::exportFailed, notice, &QWidget::hide);
    connect(&m_tournament, &TournamentModel::gradesExported, this,
            [=, this](const QString &folder) {
                m_gradesFolder = folder;
                describe();
                notice->show();
            });
    connect(open, &QPushButton::clicked, this, [this, notice] {
        if (!QDesktopServices::openUrl(QUrl::fromLocalFile(m_gradesFolder)))
            notice->setMessage(
                tr("No program could open '%1'.").arg(QDir::toNativeSeparators(m_gradesFolder)));
    });
    connect(close, &QPushButton::clicked, notice, &QWidget::hide);
    // What was exported is then no longer what is shown.
    connect(&m_tournament, &TournamentModel::resultsChanged, notice, &QWidget::hide);
}

void ExportBar::refresh()
{
    const bool canExport =
        !m_tournament.records().empty() && !m_tournament.exportTask().isRunning();
    m_grades->setEnabled(canExport && m_tournament.state() == TournamentModel::State::Complete);
    m_standings->setEnabled(canExport);
    m_rounds->setEnabled(canExport);
}

} // namespace jokenpo
