#include "model/play/play_session.h"

#include "core/bet.h"

#include <algorithm>

namespace jokenpo {

void PlaySession::start(MatchStart match)
{
    m_config = match.config;
    m_seed = match.seed;
    m_match = match.match;
    m_memory = match.memory;
    m_assisted = match.isAssisted;
    m_hasPeeked = match.hasPeeked;
    m_endsEarly = match.endsEarly;
    m_faults = {};
    m_closing.reset();
    m_openedSeal.reset();
    seatPlayers(match);
    emit started();
}

bool PlaySession::awaitsPrograms() const
{
    return !m_match.isOver() && std::ranges::any_of(m_seats.values, &SeatedPlayer::awaitsStart);
}

void PlaySession::startPrograms(bool isIsolated)
{
    for (SeatedPlayer *player : m_seats.values) {
        if (player->awaitsStart() && !m_match.isOver())
            player->start(isIsolated);
    }
}

void PlaySession::dropWaitingRounds()
{
    for (SeatedPlayer *player : m_seats.values)
        player->dropEnteredMoves();
    m_roundsDue = 0;
}

void PlaySession::commit(Seat seat, Move move)
{
    if (enter(seat, move) && !playReadyRounds())
        emit locked();
}

void PlaySession::commitAndWait(Seat seat, Move move)
{
    if (m_config.players.mode() != PlayMode::TwoPeople)
        commit(seat, move);
    else if (enter(seat, move))
        emit locked();
}

bool PlaySession::awaitsReveal() const
{
    return m_config.players.mode() == PlayMode::TwoPeople && hasSealed(Seat::One)
           && hasSealed(Seat::Two);
}

void PlaySession::reveal()
{
    playReadyRounds();
}

void PlaySession::playBotRounds(int count)
{
    m_roundsDue = count;
    if (awaitsPrograms())
        emit programsNeeded();
    playReadyRounds();
}

void PlaySession::end()
{
    if (!canEnd())
        return;
    closeAs(m_match);
    if (m_match.isOver())
        emit advanced();
}

void PlaySession::rename(Seat seat, const QString &name)
{
    PlayerRef &player = m_config.players[seat];
    if (player.name() == name)
        return;
    player = player.withName(name);
    emit relabelled();
}

void PlaySession::notePeek()
{
    if (m_match.isOver() || m_assisted || m_hasPeeked)
        return;
    m_hasPeeked = true;
    emit relabelled();
}

void PlaySession::changeMemory(const MemoryChange &change)
{
    m_memory.add(change);
    seatPlayersAgain();
    emit memoryChanged(change);
    if (!m_match.isOver())
        emit locked();
}

bool PlaySession::isInProgress() const
{
    return m_match.roundCount() > 0 && !m_match.isOver();
}

bool PlaySession::canEnd() const
{
    return isInProgress() && !m_closing && m_config.rules.length == Length::Free;
}

bool PlaySession::hasSealed(Seat seat) const
{
    if (!m_seats[seat] || m_match.isOver())
        return false;
    // Against a bot, a person may throw ahead, and so is never left waiting.
    const bool mayThrowAhead = m_seats[seat]->isLocal() && !m_seats[opponentOf(seat)]->isLocal();
    return !mayThrowAhead && m_seats[seat]->answer();
}

bool PlaySession::canCommit(Seat seat) const
{
    return m_seats[seat] && m_seats[seat]->isLocal() && !hasSealed(seat) && !m_match.isOver()
           && !m_closing;
}

std::optional<Seat> PlaySession::nextToChoose() const
{
    for (const Seat seat : bothSeats) {
        if (canCommit(seat))
            return seat;
    }
    return std::nullopt;
}

void PlaySession::requestLogs()
{
    for (SeatedPlayer *player : m_seats.values)
        player->requestLog();
}

void PlaySession::seatPlayers(MatchStart &match)
{
    m_roundsDue = 0;
    for (const Seat seat : bothSeats) {
        if (m_seats[seat])
            m_seats[seat]->dismiss();
        const SeatedPlayer *player = m_seats[seat] = seatPlayer(match, seat, this);
        connect(player, &SeatedPlayer::named, this,
                [this, seat](const QString &name) { rename(seat, name); });
        connect(player, &SeatedPlayer::answered, this, [this, seat] { onAnswered(seat); });
        connect(player, &SeatedPlayer::logChanged, this, &PlaySession::logChanged);
        connect(player, &SeatedPlayer::left, this,
                [this, seat](const std::optional<Fault> &fault) { onLeft(seat, fault); });
    }
    askForMoves();
}

void PlaySession::seatPlayersAgain()
{
    MatchStart match{m_config, m_seed, m_match, m_memory};
    match.makeInProcessBots();
    seatPlayers(match);
}

void PlaySession::askForMoves()
{
    m_seal.reset();
    if (m_match.isOver())
        return;
    for (const Seat seat : bothSeats) {
        m_seats[seat]->askForMove();
        sealForPerson(seat);
    }
}

void PlaySession::sealForPerson(Seat bot)
{
    const std::optional<protocol::Answer> answer = m_seats[bot]->answer();
    if (!answer || m_config.players.soloSeat() != opponentOf(bot))
        return;
    const Variant variant = m_config.rules.variant;
    if (m_config.isBet())
        m_seal.emplace(answer->move, guessBehind(variant, answer->move));
    else if (const std::optional<Forecast> forecast = m_seats[bot]->forecast())
        m_seal.emplace(answer->move, guessFrom(variant, *forecast));
    else
        m_seal.emplace(answer->move);
}

bool PlaySession::enter(Seat seat, Move move)
{
    if (!canCommit(seat) || !isLegal(m_config.rules.variant, move))
        return false;
    if (m_hasPeeked) {
        m_hasPeeked = false;
        m_assisted = true;
        emit relabelled();
    }
    m_seats[seat]->enter(move);
    if (awaitsPrograms())
        emit programsNeeded();
    return true;
}

void PlaySession::onAnswered(Seat seat)
{
    const std::optional<protocol::Answer> answer = m_seats[seat]->answer();
    if (!answer || m_match.isOver() || m_closing)
        return;
    sealForPerson(seat);
    if (answer->forecast)
        emit forecastSent(seat, m_match.roundCount(), *answer->forecast);
    emit locked();
    playReadyRounds();
}

void PlaySession::onLeft(Seat seat, const std::optional<Fault> &fault)
{
    if (m_match.isOver())
        return;
    if (fault && fault->kind == Fault::Kind::HostError && m_match.roundCount() == 0) {
        m_closing.reset();
        seatPlayersAgain();
        emit programsFailed(fault->hostError(m_config.players[seat].displayName()));
        return;
    }
    m_faults[seat] = fault;
    closeAs(m_closing.value_or(m_match));
    if (m_match.isOver())
        emit advanced();
}

/// Returns whether the match has advanced.
bool PlaySession::playReadyRounds()
{
    const bool isWatched = m_config.players.mode() == PlayMode::Watch;
    const int before = m_match.roundCount();
    while ((!isWatched || m_roundsDue > 0) && playRound())
        --m_roundsDue;
    if (m_match.roundCount() == before)
        return false;
    emit advanced();
    return true;
}

/// Returns false if a move is missing, or the match has no more rounds.
bool PlaySession::playRound()
{
    const std::optional<protocol::Answer> one = m_seats[Seat::One]->answer();
    const std::optional<protocol::Answer> two = m_seats[Seat::Two]->answer();
    if (!one || !two || m_closing || m_match.isOver())
        return false;

    m_seats[Seat::One]->observe(one->move, two->move);
    m_seats[Seat::Two]->observe(two->move, one->move);
    m_openedSeal = m_seal;

    // Only a round that may be the last is worth a copy of the match.
    const MatchRules &rules = m_match.rules();
    if (m_endsEarly || rules.length == Length::BestOf || m_match.roundCount() + 1 == rules.count) {
        Match next = m_match;
        next.play(one->move, two->move);
        if ((m_endsEarly && m_endsEarly(next)) || next.isOver()) {
            closeAs(std::move(next));
            return false;
        }
    }
    m_match.play(one->move, two->move);
    askForMoves();
    return true;
}

/// Ends the match as `last`, at once unless a player is still running.
void PlaySession::closeAs(Match last)
{
    if (!m_closing) {
        for (SeatedPlayer *player : m_seats.values)
            player->finish();
    }
    if (std::ranges::any_of(m_seats.values, &SeatedPlayer::isRunning)) {
        m_closing = std::move(last);
        return;
    }
    m_closing.reset();
    m_seal.reset();
    m_match = std::move(last);
    m_match.forfeit({m_faults[Seat::One].has_value(), m_faults[Seat::Two].has_value()});
    m_match.end();
}

} // namespace jokenpo
