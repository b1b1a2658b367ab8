#include "model/history/strongest_tell.h"

#include "text/tells_text.h"

using namespace std::chrono_literals;

namespace jokenpo {
namespace {

/// Adds the person's other unassisted matches to the log, from the latest back to these limits.
void addOtherMatches(MoveLog &log, const MatchInfo &ended, Seat seat, HistoryStore &store,
                     const Progress &progress)
{
    constexpr int maxMatchesToRead = 1000;
    constexpr int maxRoundsToRead = 20'000;
    std::vector<Participation> latest;
    store.readPeople([&](PeopleQueries people) {
        latest =
            people.unassistedMatches(ended.players.idOf(seat), log.variant(), maxMatchesToRead);
    });

    QStringList ids;
    QList<Seat> seats;
    for (int rounds = 0; const Participation &part : latest) {
        if (part.matchId == ended.id || rounds >= maxRoundsToRead)
            continue;
        rounds += std::clamp(part.rounds, 0, maxRounds);
        ids << part.matchId;
        seats << part.seat;
    }
    const auto add = [&](const StoredMatch &stored, qsizetype index) {
        addGame(log, stored.match, seats[index], stored.info.forgotten[seats[index]]);
    };
    store.visit(ids, add, progress);
}

std::optional<TellsReport> withTell(TellsReport report)
{
    return report.tells().empty() ? std::nullopt : std::optional(std::move(report));
}

} // namespace

StrongestTell::StrongestTell(const PlaySession &session, const Presenter &presenter,
                             const MatchSaver &saver, const PlayerRecords &people,
                             HistoryWriter &writer, QObject *parent)
    : QObject(parent)
    , m_session(session)
    , m_presenter(presenter)
    , m_saver(saver)
    , m_people(people)
    , m_writer(writer)
{
    connect(&presenter, &Presenter::begun, this, &StrongestTell::clear);
    connect(&presenter, &Presenter::finished, this, &StrongestTell::look);
}

QString StrongestTell::sentence() const
{
    if (!m_finding)
        return {};
    const std::optional<TellsReport> &report = m_finding->report;
    if (!report)
        return tr("No tell that I can prove yet. A few more rounds may do it.");
    const QString habit = TellsText::clause(report->tells().front(), report->log().variant());
    return m_finding->isAcrossMatches
               ? tr("Your tell across %Ln match(es): %1", nullptr, report->log().games()).arg(habit)
               : tr("Your tell in this match: %1").arg(habit);
}

std::optional<TellsReport> StrongestTell::reportAcrossMatches() const
{
    return m_finding && m_finding->isAcrossMatches ? m_finding->report : std::nullopt;
}

StrongestTell::Finding StrongestTell::find(const StoredMatch &ended, Seat seat,
                                           std::optional<HistoryStore> store,
                                           const Progress &progress)
{
    MoveLog log(ended.match.rules().variant);
    addGame(log, ended.match, seat, ended.info.forgotten[seat]);
    if (const auto report = withTell({ended.info.players, seat, log}); report || !store)
        return {report};

    if (ended.info.isAssisted)
        log = MoveLog(log.variant());
    store->setBusyTimeout(1s);
    // If the history cannot be read, no tell has been found, and the line says just that.
    std::ignore = attempt([&] { addOtherMatches(log, ended.info, seat, *store, progress); });
    return {withTell({ended.info.players, seat, std::move(log)}), true};
}

void StrongestTell::look()
{
    const std::optional<Seat> person = m_presenter.config().players.soloSeat();
    if (!person || m_presenter.shown().roundCount() == 0 || m_presenter.config().isBet()
        || m_presenter.phase() != Presenter::Phase::Finished)
        return;
    StoredMatch ended = m_saver.stored();
    ended.info.forgotten[*person] = m_session.memory().latest().firstRound;
    // Until the forgetting has been written, the history would give the forgotten rounds.
    std::optional<HistoryStore> store;
    if (!m_people.isBeingForgotten(ended.info.players.idOf(*person)))
        store = m_writer.storeForTask();
    m_task.start(
        tr("Looking for tells…"),
        [ended, seat = *person, store](const Progress &progress) {
            return find(ended, seat, store, progress);
        },
        [this](const Result<Finding> &finding) {
            m_finding = finding ? *finding : Finding{};
            emit changed();
        });
}

void StrongestTell::clear()
{
    m_task.abandon();
    if (m_finding) {
        m_finding.reset();
        emit changed();
    }
}

} // namespace jokenpo
