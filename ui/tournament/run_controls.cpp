#include "ui/tournament/run_controls.h"

#include "model/tournament/tournament_model.h"
#include "ui/tournament/entry_form.h"
#include "ui/widgets/accessibility.h"
#include "ui/widgets/parts.h"
#include "ui/widgets/translated.h"

#include <QProgressBar>

using namespace Qt::StringLiterals;

namespace jokenpo {

RunControls::RunControls(TournamentModel &tournament, EntryForm &form, QWidget *parent)
    : QWidget(parent)
    , m_tournament(tournament)
    , m_form(form)
    , m_run(makeButton(u"runTournament"_s, "primary"))
    , m_stop(makeButton(u"stopTournament"_s))
    , m_show(makeButton(u"showTournament"_s))
    , m_progress(new QProgressBar)
    , m_status(makeParagraph("muted"))
{
    m_status->setObjectName(u"tournamentStatus"_s);
    setFocusProxy(m_run);
    m_progress->setTextVisible(false);
    QHBoxLayout *buttons = makeRow(6);
    buttons->addWidget(m_run, 1);
    buttons->addWidget(m_stop);
    buttons->addWidget(m_show);
    QVBoxLayout *column = makeColumn(6);
    column->addLayout(buttons);
    column->addWidget(m_progress);
    column->addWidget(m_status);
    setLayout(column);

    connect(m_run, &QPushButton::clicked, this, &RunControls::onRunClicked);
    connect(m_stop, &QPushButton::clicked, &tournament, &TournamentModel::stop);
    connect(m_show, &QPushButton::clicked, this, [this] {
        if (m_formChanged || m_tournament.state() != TournamentModel::State::Complete)
            m_tournament.start(m_form.plan());
        m_tournament.setPaused(false);
        emit showRequested();
    });
    connect(&tournament, &TournamentModel::started, this, [this] {
        // A past tournament brings its entrants and settings back with it.
        const bool isBlank = m_tournament.plan().entrants.isEmpty();
        if (!isBlank)
            m_form.adopt(m_tournament.plan());
        m_formChanged = isBlank;
    });
    connect(&form, &EntryForm::changed, this, [this] {
        m_formChanged = true;
        refresh();
    });
    for (const auto signal : {&TournamentModel::stateChanged, &TournamentModel::resultsChanged})
        connect(&tournament, signal, this, &RunControls::refresh);
    connect(&tournament, &TournamentModel::stateChanged, this,
            [this] { announce(this, status()); });
    keepTranslated(this, [this] {
        m_stop->setText(tr("Stop"));
        m_show->setText(tr("Show mode"));
        m_show->setToolTip(tr("Plays the matches in the arena, for a projector"));
        m_progress->setAccessibleName(tr("Progress"));
        refresh();
    });
}

void RunControls::onRunClicked()
{
    if (m_tournament.isUnderWay())
        m_tournament.setPaused(m_tournament.state() == TournamentModel::State::Running);
    else
        m_tournament.start(m_form.plan());
}

void RunControls::refresh()
{
    const bool isUnderWay = m_tournament.isUnderWay();
    const bool canRun = isUnderWay || TournamentModel::validate(m_form.plan());
    const bool isPaused = m_tournament.state() == TournamentModel::State::Paused;
    const QString pauseText = isPaused ? tr("Resume") : tr("Pause");
    const QString startText = m_formChanged ? tr("Start") : tr("Run again");
    m_run->setText(isUnderWay ? pauseText : startText);
    m_run->setEnabled(canRun);
    m_show->setEnabled(canRun);
    m_stop->setEnabled(isUnderWay);
    m_form.setEnabled(!isUnderWay);
    m_progress->setRange(0, std::max(1, static_cast<int>(m_tournament.plan().matchCount())));
    m_progress->setValue(
        m_formChanged && !isUnderWay ? 0 : static_cast<int>(m_tournament.records().size()));
    m_status->setText(status());
}

QString RunControls::status() const
{
    if (m_formChanged && !m_tournament.isUnderWay()) {
        const Plan plan = m_form.plan();
        if (const Result<> valid = TournamentModel::validate(plan); !valid)
            return valid.error().message;
        QStringList unfit;
        QString firstReason;
        for (const PlayerRef &bot : plan.entrants) {
            if (const std::optional<Fault> fault = bot.knownFault(plan.rules.variant)) {
                firstReason = unfit.isEmpty() ? fault->reason() : firstReason;
                unfit << bot.displayName();
            }
        }
        if (unfit.size() > 1)
            return tr("%L1 bots would forfeit. The first: %2").arg(unfit.size()).arg(firstReason);
        if (!unfit.isEmpty())
            return tr("%1 would forfeit. %2").arg(unfit.front(), firstReason);
        return tr("%1 bots, %Ln match(es) to play", nullptr, static_cast<int>(plan.matchCount()))
            .arg(plan.size());
    }
    const QString progress = tr("Matches played: %L1 of %L2")
                                 .arg(m_tournament.records().size())
                                 .arg(m_tournament.plan().matchCount());
    if (m_tournament.state() == TournamentModel::State::Paused)
        return tr("Paused. %1").arg(progress);
    if (m_tournament.state() == TournamentModel::State::Running && m_tournament.records().empty())
        return tr("Starting the bots; each may take 10 s.");
    return m_tournament.state() == TournamentModel::State::Stopped ? tr("Stopped. %1").arg(progress)
                                                                   : progress;
}

} // namespace jokenpo
