#include "model/history/player_memory.h"

namespace jokenpo {

PlayerMemory::PlayerMemory(PlaySession &session, const Presenter &presenter, MatchSaver &saver,
                           PlayerRecords &people, bool isAllowed, QObject *parent)
    : QObject(parent)
    , m_session(session)
    , m_presenter(presenter)
    , m_saver(saver)
    , m_people(people)
    , m_isAllowed(isAllowed)
{
    connect(&session, &PlaySession::started, this, [this] {
        m_hasBegunAnotherMatch = true;
        m_watched.clear();
    });
    connect(&session, &PlaySession::advanced, this, [this] {
        if (m_hasBegunAnotherMatch)
            m_undoable.clear();
    });
    for (const auto signal : {&Presenter::roundsShown, &Presenter::relabelled})
        connect(&presenter, signal, this, &PlayerMemory::changed);
    m_retry.setSingleShot(true);
    m_retry.setInterval(std::chrono::milliseconds(500));
    connect(&m_retry, &QTimer::timeout, this, &PlayerMemory::reloadIfUnplayed);
}

PlayerMemory::State PlayerMemory::state() const
{
    const BotInfo *bot = rememberingBot();
    if (!bot || !m_isAllowed)
        return State::Unavailable;
    if (bot->remembers == Remembers::Always || m_isOptedIn)
        return State::On;
    return m_askedForNow.isEmpty() ? State::Off : State::OnForNow;
}

int PlayerMemory::earlierRounds() const
{
    return roundsIn(m_session.memory().latest().earlier);
}

int PlayerMemory::rounds() const
{
    const int forgotten = m_session.memory().latest().firstRound;
    return earlierRounds() + std::max(0, m_presenter.shown().roundCount() - forgotten);
}

void PlayerMemory::forget()
{
    if (state() == State::Unavailable)
        return;
    const int played = m_session.match().roundCount();
    const ForgottenRounds mark{m_saver.matchId(),
                               m_session.config().players.soloSeat().value_or(Seat::One),
                               m_session.memory().latest().firstRound};
    if (!canUndoForgetting())
        m_undoable.clear();
    m_isOptedIn = false;
    const QString askedForNow = std::exchange(m_askedForNow, {});
    m_session.changeMemory({.round = played, .firstRound = played});
    m_undoable.push_back(
        {m_people.forget(personId(), m_session.isInProgress() ? mark.matchId : QString()), mark,
         askedForNow});
    m_hasBegunAnotherMatch = false;
    emit changed();
    emit forgettingChanged();
}

bool PlayerMemory::canUndoForgetting() const
{
    return !m_undoable.empty() && m_undoable.back().forgotten.personId == personId();
}

void PlayerMemory::undoForgetting()
{
    if (!canUndoForgetting() || state() == State::Unavailable)
        return;
    int firstRound = m_session.memory().latest().firstRound;
    for (; !m_undoable.empty(); m_undoable.pop_back()) {
        const Forgetting &last = m_undoable.back();
        m_saver.setForgotten(last.markOfMatch);
        m_people.undo(last.forgotten, last.markOfMatch);
        m_askedForNow = last.askedForNow;
        if (last.markOfMatch.matchId == m_saver.matchId())
            firstRound = last.markOfMatch.rounds;
    }
    m_isOptedIn = m_people.isOptedIn(personId());
    m_session.changeMemory(memoryFrom(firstRound));
    emit changed();
    emit forgettingChanged();
}

void PlayerMemory::rememberAlways()
{
    const State before = state();
    if (before == State::Unavailable)
        return;
    m_people.optIn(personId());
    m_isOptedIn = true;
    if (before == State::Off)
        recall();
    emit changed();
}

void PlayerMemory::rememberForNow()
{
    if (state() != State::Off)
        return;
    m_askedForNow = personId();
    recall();
    emit changed();
}

void PlayerMemory::startFrom(const PastMatches &watched)
{
    m_askedForNow = personId();
    m_watched = watched;
    m_session.changeMemory({.earlier = watched});
    emit changed();
}

void PlayerMemory::beginMatch(bool isRematch)
{
    const BotInfo *bot = rememberingBot();
    if (!isRematch || !bot || bot->remembers != Remembers::IfAsked)
        m_askedForNow.clear();
    reload();
}

void PlayerMemory::resumeMatch(const MatchInfo &info)
{
    m_askedForNow.clear();
    const BotInfo *bot = rememberingBot();
    if (const std::optional<Seat> person = info.players.soloSeat(); person && bot) {
        // The rounds so far keep their forecasts, but what has since been forgotten stays so.
        const int played = m_session.match().roundCount();
        const int forgotten = m_people.isBeingForgotten(personId())
                                  ? played
                                  : std::min(info.forgotten[*person], played);
        if (forgotten == played || forgotten > m_session.memory().latest().firstRound)
            m_session.changeMemory({.round = played, .firstRound = forgotten});

        m_isOptedIn = m_people.isOptedIn(personId());
        if (bot->remembers == Remembers::IfAsked && earlierRounds() > 0)
            m_askedForNow = personId();
    }
    emit changed();
}

void PlayerMemory::reloadIfUnplayed()
{
    if (m_session.match().roundCount() == 0)
        reload();
}

void PlayerMemory::reloadUnlessOver()
{
    if (!m_session.match().isOver())
        reload();
}

const BotInfo *PlayerMemory::rememberingBot() const
{
    const Players &players = m_session.config().players;
    const std::optional<Seat> person = players.soloSeat();
    const BotInfo *bot = person ? players[opponentOf(*person)].botInfo() : nullptr;
    return bot && bot->remembers != Remembers::Never ? bot : nullptr;
}

QString PlayerMemory::personId() const
{
    const Players &players = m_session.config().players;
    return players.idOf(players.soloSeat().value_or(Seat::One));
}

/// Gives the bot what it may know of the person now in the seat.
void PlayerMemory::reload()
{
    if (m_askedForNow != personId()) {
        m_askedForNow.clear();
        m_watched.clear();
    }
    if (const BotInfo *bot = rememberingBot(); bot && m_isAllowed) {
        m_isOptedIn = bot->remembers == Remembers::IfAsked && m_people.isOptedIn(personId());
        recall();
        if (m_people.wasBusy())
            m_retry.start();
    }
    emit changed();
}

/// What the bot may know for the coming round, if this match is remembered from `firstRound` on.
MemoryChange PlayerMemory::memoryFrom(int firstRound)
{
    MemoryChange change{.round = m_session.match().roundCount(), .firstRound = firstRound};
    if (!m_watched.empty() && m_askedForNow == personId())
        change.earlier = m_watched;
    else if (state() != State::Off)
        change.earlier =
            m_people.recall(personId(), m_session.config().rules.variant, m_saver.matchId());
    return change;
}

void PlayerMemory::recall()
{
    const MemoryChange now = m_session.memory().latest();
    if (const MemoryChange change = memoryFrom(now.firstRound); change.earlier != now.earlier)
        m_session.changeMemory(change);
}

} // namespace jokenpo
