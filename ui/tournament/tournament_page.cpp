#include "ui/tournament/tournament_page.h"

#include "model/tournament/saved_tournaments.h"
#include "model/tournament/tournament_setup.h"
#include "ui/tournament/assignment_steps.h"
#include "ui/tournament/export_notice.h"
#include "ui/tournament/owners_dialog.h"
#include "ui/tournament/results_view.h"
#include "ui/tournament/saved_tournaments_bar.h"
#include "ui/tournament/show_view.h"
#include "ui/widgets/notice.h"
#include "ui/widgets/parts.h"
#include "ui/widgets/task_bar.h"
#include "ui/widgets/translated.h"

using namespace Qt::StringLiterals;

namespace jokenpo {

TournamentPage::TournamentPage(TournamentModel &tournament, TournamentSetup &setup,
                               SavedTournaments &saved, const Preferences &preferences,
                               SoundCues &sounds, QWidget *parent)
    : QStackedWidget(parent)
    , m_tournament(tournament)
    , m_setup(setup)
    , m_saved(saved)
    , m_preferences(preferences)
    , m_sounds(sounds)
{
    auto *steps = new AssignmentSteps(tournament, setup, m_exports);
    connect(steps, &AssignmentSteps::showRequested, this, &TournamentPage::openShow);
    connect(steps, &AssignmentSteps::pathsChosen, this,
            [this](const QStringList &paths) { addPaths(paths); });
    connect(steps, &AssignmentSteps::workshopRequested, this, &TournamentPage::workshopRequested);
    connect(&setup.reader(), &EntrantReader::ownersNeeded, this,
            [this](const UnknownLayout &layout) {
                auto *dialog = new OwnersDialog(layout, window());
                connect(dialog, &OwnersDialog::answered, this,
                        [this, source = layout.source](const Owners &owners) {
                            m_setup.reader().add({source}, EntrantReader::Trials::AtOnce, owners);
                        });
                dialog->open();
            });

    QFrame *entryCard = makeScrollingCard(new QFrame, makeColumn(8, {steps}));
    applyOnZoom(this, [this, entryCard] {
        entryCard->setMinimumWidth(fontMetrics().horizontalAdvance(QString(46, u'0')) + 8);
    });

    QWidget *overview = makeGroup(makeCardRow({{entryCard, 1}, {makeTabsCard(), 3}}));
    overview->setFocusProxy(steps);
    addWidget(overview);
}

void TournamentPage::addPaths(const QStringList &paths, EntrantReader::Trials trials)
{
    setCurrentIndex(0);
    m_setup.reader().add(paths, trials);
}

QWidget *TournamentPage::makeTabsCard()
{
    QVBoxLayout *column = makeColumn(8);
    QFrame *card = makeCard(column);
    auto *bar = new SavedTournamentsBar(m_saved, m_tournament, card);
    addItems(column, {bar, new TaskBar(m_saved.openTask(), u"openTournamentTask"_s),
                      new TaskBar(m_setup.reader().task(), u"readEntrantsTask"_s),
                      new TaskBar(m_tournament.exportTask(), u"exportTask"_s)});

    auto *missing = new Notice(u"missingFiles"_s, card);
    const auto warn = [this, missing] {
        const QString warning = m_setup.missingFilesWarning();
        missing->setMessage(warning);
        missing->setHidden(warning.isEmpty());
    };
    connect(&m_setup, &TournamentSetup::changed, missing, warn);
    keepTranslated(missing, warn);

    auto *failure = new Notice(u"tournamentFailure"_s, card);
    QPushButton *close = failure->addButton(u"closeTournamentFailure"_s);
    const auto report = [failure](const QString &message) {
        failure->setMessage(message);
        failure->show();
    };
    keepTranslated(failure, [close] { close->setText(tr("Close")); });
    connect(close, &QPushButton::clicked, failure, &QWidget::hide);
    connect(bar, &SavedTournamentsBar::failed, failure, report);
    connect(&m_tournament, &TournamentModel::started, failure, &QWidget::hide);
    connect(&m_tournament, &TournamentModel::runFailed, this, [this, report](const Error &error) {
        report(tr("The tournament had to stop, and no bot is to blame. %1").arg(error.message));
        closeShow();
    });
    const auto reportError = [report](const Error &error) { report(error.message); };
    connect(&m_tournament, &TournamentModel::exportFailed, failure, reportError);
    connect(&m_setup.check(), &EntrantCheck::failed, failure, reportError);
    connect(&m_tournament, &TournamentModel::exported, failure, &QWidget::hide);
    connect(&m_exports, &GradeExport::saved, failure, &QWidget::hide);
    addItems(column, {missing,
                      failure,
                      new ExportNotice(m_exports, m_tournament, card),
                      {new ResultsView(m_tournament, m_setup), 1}});
    return card;
}

void TournamentPage::openShow()
{
    if (!m_show) {
        m_show = new ShowView(m_tournament, m_preferences, m_sounds, this);
        addWidget(m_show);
        connect(m_show, &ShowView::closed, this, &TournamentPage::closeShow);
    }
    setCurrentWidget(m_show);
    m_show->begin();
    m_show->setFocus();
}

void TournamentPage::closeShow()
{
    if (currentWidget() != m_show)
        return;
    setCurrentIndex(0);
    if (isVisible())
        currentWidget()->setFocus();
}

} // namespace jokenpo
