#include "ui/tournament/run_controls.h"

#include "model/tournament/tournament_model.h"
#include "model/tournament/tournament_setup.h"
#include "ui/widgets/accessibility.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/parts.h"
#include "ui/widgets/translated.h"

#include <QProgressBar>

using namespace Qt::StringLiterals;

namespace jokenpo {

RunControls::RunControls(TournamentModel &tournament, TournamentSetup &setup, QWidget *parent)
    : QWidget(parent)
    , m_tournament(tournament)
    , m_setup(setup)
    , m_starter(tournament, setup)
    , m_run(makeButton(u"runTournament"_s, "primary"))
    , m_stop(makeButton(u"stopTournament"_s))
    , m_show(makeButton(u"showTournament"_s))
    , m_progress(new QProgressBar)
    , m_status(makeParagraph(u"tournamentStatus"_s, "muted"))
{
    setFocusProxy(m_run);
    m_progress->setTextVisible(false);
    QHBoxLayout *buttons = makeRow(6, {{m_run, 1}, m_stop, m_show});
    // The buttons come first, so that they stay under the pointer when the status grows.
    setLayout(makeColumn(6, {buttons, m_progress, m_status}));

    connect(m_run, &QPushButton::clicked, this, [this] {
        if (m_tournament.isUnderWay())
            m_tournament.setPaused(m_tournament.state() == TournamentModel::State::Running);
        else
            m_starter.request({});
    });
    connect(m_stop, &QPushButton::clicked, &tournament, &TournamentModel::stop);
    connect(m_show, &QPushButton::clicked, this,
            [this] { m_starter.request({.isForShow = true}); });
    connect(&m_starter, &TournamentStarter::showReady, this, &RunControls::showRequested);
    connect(&m_starter, &TournamentStarter::consentNeeded, this,
            [this](const QString &question, const TournamentStarter::Request &agreed) {
                Dialogs::confirm(this, question, tr("Start anyway"),
                                 [this, agreed] { m_starter.request(agreed); });
            });
    connect(&setup, &TournamentSetup::changed, this, &RunControls::refresh);
    connect(&setup.check(), &EntrantCheck::changed, this, &RunControls::refresh);
    for (const auto signal : {&TournamentModel::stateChanged, &TournamentModel::resultsChanged})
        connect(&tournament, signal, this, &RunControls::refresh);
    connect(&tournament, &TournamentModel::stateChanged, this,
            [this] { announce(this, m_starter.status()); });
    keepTranslated(this, [this] {
        m_stop->setText(tr("Stop"));
        m_show->setText(tr("Show mode"));
        m_show->setToolTip(tr("Plays the matches in the arena, for a projector"));
        m_progress->setAccessibleName(tr("Progress"));
        refresh();
    });
}

void RunControls::refresh()
{
    const bool isUnderWay = m_tournament.isUnderWay();
    const bool canRun =
        isUnderWay || m_setup.reader().isBusy() || TournamentModel::validate(m_setup.plan());
    const bool isPaused = m_tournament.state() == TournamentModel::State::Paused;
    const QString pauseText = isPaused ? tr("Resume") : tr("Pause");
    const QString startText = m_starter.wouldRunAgain() ? tr("Run again") : tr("Start");
    m_run->setText(isUnderWay ? pauseText : startText);
    m_run->setToolTip(
        m_starter.wouldRunAgain()
            ? tr("Plays every match anew. Without a seed the dice change, and so may the ranking.")
            : QString());
    m_run->setEnabled(canRun);
    m_show->setEnabled(canRun);
    m_stop->setEnabled(isUnderWay);
    m_progress->setRange(0, std::max(1, static_cast<int>(m_tournament.plan().matchCount())));
    m_progress->setValue(
        m_setup.isEdited() && !isUnderWay ? 0 : static_cast<int>(m_tournament.records().size()));
    m_status->setText(m_starter.status());
}

} // namespace jokenpo
