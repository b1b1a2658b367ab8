#include "model/tournament/tournament_starter.h"

#include "model/tournament/tournament_model.h"
#include "model/tournament/tournament_setup.h"

#include <QRandomGenerator>

using namespace Qt::StringLiterals;

namespace jokenpo {

TournamentStarter::TournamentStarter(TournamentModel &tournament, TournamentSetup &setup,
                                     QObject *parent)
    : QObject(parent)
    , m_tournament(tournament)
    , m_setup(setup)
    , m_permission(setup.isolation())
{
    connect(&m_permission, &RunPermission::granted, this, [this] { m_whenGranted(); });
    connect(&setup, &TournamentSetup::changed, this, &TournamentStarter::proceed,
            Qt::QueuedConnection);
    connect(&setup.reader(), &EntrantReader::failed, this, [this] { m_waiting.reset(); });
    connect(&setup.check(), &EntrantCheck::failed, this, [this] { m_waiting.reset(); });
    connect(&setup.check(), &EntrantCheck::changed, this, &TournamentStarter::proceed,
            Qt::QueuedConnection);
}

void TournamentStarter::request(const Request &request)
{
    m_waiting = request;
    if (m_setup.runsPrograms())
        m_setup.isolation().check();
    proceed();
}

bool TournamentStarter::wouldRunAgain() const
{
    return !m_setup.isEdited() && m_tournament.state() == TournamentModel::State::Complete;
}

QString TournamentStarter::status() const
{
    if (m_waiting && m_isFindingBots)
        return tr("Finding each student's bot…");
    return m_setup.isEdited() && !m_tournament.isUnderWay() ? outlook() : progress();
}

void TournamentStarter::proceed()
{
    if (!m_waiting || (m_setup.isBusy() && !m_tournament.isUnderWay()))
        return;
    if (m_isFindingBots && m_setup.check().isRunning())
        return;
    m_isFindingBots = false;
    const Request request = *m_waiting;
    m_waiting.reset();
    if (request.isForShow && (m_tournament.isUnderWay() || wouldRunAgain())) {
        m_tournament.setPaused(false);
        emit showReady();
    } else if (!m_tournament.isUnderWay()) {
        start(request);
    }
}

void TournamentStarter::start(Request request)
{
    const Plan plan = possiblePlan();
    if (!TournamentModel::validate(plan))
        return;

    const QString warning = m_setup.missingFilesWarning();
    if (!warning.isEmpty() && !request.acceptsMissingFiles) {
        request.acceptsMissingFiles = true;
        const QString anew = tr("This run plays every match anew, so it keeps none of theirs.");
        emit consentNeeded(continuesTournament(plan) ? warning : warning + u"\n\n"_s + anew,
                           request);
    } else if (m_setup.plan().isolatesBots && !plan.isolatesBots) {
        m_whenGranted = [=, this] { run(plan, request); };
        m_permission.request(plan.entrants);
    } else {
        run(plan, request);
    }
}

void TournamentStarter::run(Plan plan, const Request &request)
{
    QList<PlayerRef> unsettled = plan.entrants;
    unsettled.removeIf(std::not_fn(&PlayerRef::needsTrial));
    if (!unsettled.isEmpty()) {
        m_waiting = request;
        m_isFindingBots = true;
        m_setup.check().start(plan, unsettled);
        return;
    }

    const bool continues = continuesTournament(plan);
    plan.seed = m_setup.settings().seed.value_or(
        continues ? m_tournament.reusable().plan.seed : QRandomGenerator::system()->generate64());
    m_tournament.start(plan, continues ? m_tournament.reusable() : Archive());
    if (request.isForShow)
        emit showReady();
}

/// The plan that is set up, without isolation if this computer has none.
Plan TournamentStarter::possiblePlan() const
{
    Plan plan = m_setup.plan();
    plan.isolatesBots = plan.isolatesBots && m_setup.isolation().obstacle().isEmpty();
    return plan;
}

/// Whether the plan goes on from the tournament that is shown, with its seed and some matches.
bool TournamentStarter::continuesTournament(Plan plan) const
{
    const Archive &last = m_tournament.reusable();
    plan.seed = m_setup.settings().seed.value_or(last.plan.seed);
    // A match that is kept would write no log.
    const bool wantsNewLogs = !plan.logFolder.isEmpty() && plan.logFolder != last.plan.logFolder;
    return !wouldRunAgain() && !wantsNewLogs && EarlierMatches::mayKeepAny(plan, last);
}

QString TournamentStarter::outlook() const
{
    const Plan plan = possiblePlan();
    if (const Result<> valid = TournamentModel::validate(plan); !valid)
        return valid.error().message;
    QStringList sentences{
        tr("%1 bots, %Ln match(es).", nullptr, static_cast<int>(plan.matchCount()))
            .arg(plan.size())};
    if (m_setup.runsPrograms() && !plan.isolatesBots)
        sentences << tr("They will not be isolated.");
    if (continuesTournament(plan))
        sentences << tr("Matches between unchanged bots are kept.");
    return sentences.join(u' ');
}

QString TournamentStarter::progress() const
{
    using enum TournamentModel::State;
    if (m_tournament.state() == Running && m_tournament.records().empty())
        return m_tournament.plan().rubric
                   ? tr("Starting the bots, and playing the rubric's matches…")
                   : tr("Starting the bots…");
    QString played = tr("Matches played: %L1 of %L2")
                         .arg(m_tournament.records().size())
                         .arg(m_tournament.plan().matchCount());
    if (const auto kept = static_cast<int>(m_tournament.matchesReused()); kept > 0)
        played += u'\n' + tr("%Ln match(es) kept from the last run.", nullptr, kept);
    const auto lackingTools =
        std::ranges::count_if(m_tournament.roster(), [](const BotStatus &bot) {
            return bot.fault && bot.fault->lacksATool();
        });
    if (lackingTools > 0)
        played += u'\n'
                  + tr("This computer lacks a tool that %Ln bot(s) need. See Forfeits, install it "
                       "and run again.",
                       nullptr, static_cast<int>(lackingTools));
    if (m_tournament.state() == Paused)
        return tr("Paused. %1").arg(played);
    return m_tournament.state() == Stopped ? tr("Stopped. %1").arg(played) : played;
}

} // namespace jokenpo
