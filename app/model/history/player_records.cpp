#include "model/history/player_records.h"

#include <QSet>

#include <algorithm>

using namespace std::chrono_literals;

namespace jokenpo {

PlayerRecords::PlayerRecords(HistoryWriter &writer)
    : m_writer(writer)
{
}

PlayerRecords::~PlayerRecords()
{
    // The views that listen to the writer are gone by now.
    const QSignalBlocker blocker(m_writer);
    finishHandover();
}

PastMatches PlayerRecords::recall(const QString &personId, Variant variant,
                                  const QString &exceptMatchId)
{
    std::vector<RememberedMatch> inFile;
    const bool isRead = tryToRead([&](PeopleQueries people) {
        inFile.clear();
        for (const QString &id : storedIds(personId))
            std::ranges::move(people.matchesToRemember(id, variant, exceptMatchId),
                              std::back_inserter(inFile));
    });
    if (isRead && isAllWritten())
        m_matches.clear();

    // A match that is known already may have rounds that the file lacks.
    QSet<QString> known;
    for (const RememberedMatch &match : m_matches) {
        if (match.personId == personId)
            known << match.matchId;
    }
    for (RememberedMatch &match : inFile) {
        match.personId = personId;
        if (!known.contains(match.matchId))
            m_matches.push_back(std::move(match));
    }
    std::ranges::stable_sort(m_matches, {}, &RememberedMatch::started);

    PastMatches past;
    for (const RememberedMatch &match : m_matches) {
        if (match.personId == personId && match.game.variant == variant
            && match.matchId != exceptMatchId)
            past.push_back(match.game);
    }
    return latestRounds(std::move(past));
}

void PlayerRecords::add(const StoredMatch &stored)
{
    std::erase_if(m_matches,
                  [&](const RememberedMatch &match) { return match.matchId == stored.info.id; });
    const Players &players = stored.info.players;
    for (const Seat seat : bothSeats) {
        const bool isNamesake = seat == Seat::Two && players.idOf(Seat::One) == players.idOf(seat);
        if (const auto match = RememberedMatch::of(stored, seat); match && !isNamesake)
            m_matches.push_back(*match);
    }
}

PlayerRecords::Forgotten PlayerRecords::forget(const QString &personId,
                                               const QString &exceptMatchId)
{
    Forgotten forgotten{.personId = personId,
                        .storedIds = storedIds(personId),
                        .wasOptedIn = isOptedIn(personId),
                        .marks = std::make_shared<std::vector<ForgottenRounds>>()};
    const auto isTheirs = [&](const RememberedMatch &match) { return match.personId == personId; };
    std::ranges::copy_if(m_matches, std::back_inserter(forgotten.matches), isTheirs);
    std::erase_if(m_matches, isTheirs);
    write([personId, exceptMatchId, marks = forgotten.marks](PeopleQueries people) {
        *marks = people.forget(personId, exceptMatchId);
    });
    m_optedIn[personId] = false;
    if (!isAllWritten())
        m_storedIds[personId] = {};
    return forgotten;
}

void PlayerRecords::undo(const Forgotten &forgotten, const ForgottenRounds &excepted)
{
    write([forgotten, excepted](PeopleQueries people) {
        for (const ForgottenRounds &mark : *forgotten.marks)
            people.setForgotten(mark);
        people.setForgotten(excepted);
        if (forgotten.wasOptedIn)
            people.setOptedIn(forgotten.personId, true);
    });
    for (const RememberedMatch &match : forgotten.matches) {
        if (std::ranges::count(m_matches, match.matchId, &RememberedMatch::matchId) == 0)
            m_matches.push_back(match);
    }
    m_optedIn[forgotten.personId] |= forgotten.wasOptedIn;
    if (!isAllWritten())
        m_storedIds[forgotten.personId] = forgotten.storedIds;
}

bool PlayerRecords::isBeingForgotten(const QString &personId) const
{
    return !storedIds(personId).contains(personId);
}

bool PlayerRecords::isOptedIn(const QString &personId)
{
    if (isAllWritten() || !m_optedIn.contains(personId))
        tryToRead([&](PeopleQueries people) { m_optedIn[personId] = people.isOptedIn(personId); });
    return m_optedIn.value(personId);
}

void PlayerRecords::optIn(const QString &personId)
{
    write([=](PeopleQueries people) { people.setOptedIn(personId, true); });
    m_optedIn[personId] = true;
}

int PlayerRecords::matchesToHandOver()
{
    const QString you = PlayerRef::person().id();
    int inFile = 0;
    tryToRead([&](PeopleQueries people) {
        inFile = m_handover.isRunning() || isBeingForgotten(you) ? 0 : people.countMatchesOfYou();
        if (isAllWritten())
            m_declinedHandover = people.declinedHandover();
    });
    const auto unsaved = std::ranges::count_if(m_matches, [&](const RememberedMatch &match) {
        return match.personId == you && m_writer.isWaiting(match.matchId);
    });
    const int matches = inFile + static_cast<int>(unsaved);
    return matches == m_declinedHandover ? 0 : matches;
}

void PlayerRecords::handOver(const QString &name, int matches)
{
    const QString you = PlayerRef::person().id();
    const QString named = PlayerRef::person(name).id();
    const bool willBeOptedIn = isOptedIn(you) || isOptedIn(named);
    const QStringList allStoredIds = storedIds(named) + storedIds(you);

    const PeopleWork work = [name](PeopleQueries people) { people.handOver(name); };
    constexpr int maxMatchesToWriteAtOnce = 500;
    if (matches <= maxMatchesToWriteAtOnce || !isAllWritten()) {
        write(work);
    } else {
        m_handover.start(
            tr("Moving the matches…"),
            [work, path = m_writer.store().path()](const Progress &) {
                HistoryStore store(path);
                store.setBusyTimeout(200ms);
                store.writePeople(work);
            },
            [this, work](const Result<> &written) {
                if (!written)
                    write(work);
            });
    }

    for (RememberedMatch &match : m_matches) {
        if (match.personId == you)
            match.personId = named;
    }
    m_optedIn[named] = willBeOptedIn;
    m_optedIn[you] = false;
    m_declinedHandover = 0;
    if (!isAllWritten()) {
        m_storedIds[named] = allStoredIds;
        m_storedIds[you] = {};
    }
}

void PlayerRecords::declineHandover(int matches)
{
    write([matches](PeopleQueries people) { people.setDeclinedHandover(matches); });
    m_declinedHandover = matches;
}

bool PlayerRecords::tryToRead(const PeopleWork &work)
{
    if (isAllWritten())
        m_storedIds.clear();

    // Not the writer's store, which would set a damaged file aside before a view can report that.
    HistoryStore store(m_writer.store().path());
    store.setBusyTimeout(20ms);
    m_wasBusy = false;
    try {
        store.readPeople(work);
        return true;
    } catch (const HistoryError &error) {
        m_wasBusy = error.kind == HistoryError::Kind::Busy;
        return false;
    }
}

void PlayerRecords::write(const PeopleWork &work)
{
    finishHandover();
    if (isAllWritten())
        m_storedIds.clear();
    // A key of its own keeps the job in its place among the saves of matches.
    m_writer.submit(MatchInfo::newId(), [work](HistoryStore &store) { store.writePeople(work); });
}

bool PlayerRecords::isAllWritten() const
{
    return !m_writer.error() && !m_handover.isRunning();
}

QStringList PlayerRecords::storedIds(const QString &personId) const
{
    return isAllWritten() ? QStringList{personId} : m_storedIds.value(personId, {personId});
}

} // namespace jokenpo
