#include "model/play/play_session.h"

#include "model/play/external_seat.h"

namespace jokenpo {

void PlaySession::start(MatchStart match)
{
    m_config = match.config;
    m_seed = match.seed;
    m_match = match.match;
    m_memory = match.memory;
    m_assisted = match.isAssisted;
    m_hasPeeked = match.hasPeeked;
    m_bots = std::move(match.bots);
    m_faults = {};
    m_closing.reset();
    m_openedSeal.reset();
    dropWaitingRounds();
    stopExternalBots();
    for (const Seat seat : bothSeats) {
        if (m_config.players[seat].isTableBot() && !m_bots[seat])
            seatExternalBot(seat, true);
    }
    sealBotMoves();
    emit started();
}

bool PlaySession::awaitsPrograms() const
{
    return !m_match.isOver() && std::ranges::any_of(bothSeats, [this](Seat seat) {
        return m_config.players[seat].program() && !m_externals[seat];
    });
}

void PlaySession::startPrograms(bool isIsolated)
{
    for (const Seat seat : bothSeats) {
        if (awaitsPrograms() && m_config.players[seat].program())
            seatExternalBot(seat, isIsolated);
    }
}

void PlaySession::dropWaitingRounds()
{
    m_waitingThrows.clear();
    m_roundsDue = 0;
}

void PlaySession::commit(Seat seat, Move move)
{
    if (!canCommit(seat) || !isLegal(m_config.rules.variant, move))
        return;
    if (std::exchange(m_hasPeeked, false)) {
        m_assisted = true;
        emit relabelled();
    }
    if (!m_config.players[opponentOf(seat)].isPerson() && !hasSealed(opponentOf(seat))) {
        m_waitingThrows.push_back(move);
        if (awaitsPrograms())
            emit programsNeeded();
        return;
    }
    m_sealed[seat] = move;
    if (resolveRound())
        emit advanced();
    else
        emit locked();
}

void PlaySession::commitAndWait(Seat seat, Move move)
{
    if (m_config.players.mode() != PlayMode::TwoPeople) {
        commit(seat, move);
    } else if (canCommit(seat) && isLegal(m_config.rules.variant, move)) {
        m_sealed[seat] = move;
        emit locked();
    }
}

bool PlaySession::awaitsReveal() const
{
    return m_config.players.mode() == PlayMode::TwoPeople && hasSealed(Seat::One)
           && hasSealed(Seat::Two);
}

void PlaySession::reveal()
{
    if (awaitsReveal() && resolveRound())
        emit advanced();
}

void PlaySession::playBotRounds(int count)
{
    m_roundsDue = count;
    if (awaitsPrograms())
        emit programsNeeded();
    playDueRounds();
}

void PlaySession::end()
{
    if (!canEnd())
        return;
    if (hasRunningBots())
        closeAs(m_match);
    else
        cutShort();
}

void PlaySession::cutShort()
{
    if (m_closing)
        m_match = *m_closing;
    m_closing.reset();
    m_match.forfeit({m_faults[Seat::One].has_value(), m_faults[Seat::Two].has_value()});
    m_match.end();
    clearSeals();
    tellExternalBots(m_match);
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
    MatchStart anew{m_config, m_seed, m_match, m_memory};
    anew.seatBuiltInBots();
    m_bots = std::move(anew.bots);
    sealBotMoves();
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

bool PlaySession::canCommit(Seat seat) const
{
    return m_config.players[seat].isPerson() && !hasSealed(seat) && !m_match.isOver() && !m_closing;
}

std::optional<Seat> PlaySession::nextToChoose() const
{
    for (const Seat seat : bothSeats) {
        if (canCommit(seat))
            return seat;
    }
    return std::nullopt;
}

void PlaySession::stopExternalBots()
{
    for (ExternalSeat *external : m_externals.values) {
        if (external)
            external->stopAndDelete();
    }
    m_externals = {};
    m_isRunning = {};
}

void PlaySession::seatExternalBot(Seat seat, bool isIsolated)
{
    SeatingOptions options = MatchStart{m_config, m_seed, m_match}.seatingOf(seat);
    options.isIsolated = isIsolated;
    auto *external = new ExternalSeat(m_config.players[seat], seat, options, this);
    m_externals[seat] = external;
    m_isRunning[seat] = true;
    connect(external, &ExternalSeat::named, this,
            [this, seat](const QString &name) { rename(seat, name); });
    connect(external, &ExternalSeat::sealed, this,
            [this, seat](const protocol::Answer &answer) { onExternalMove(seat, answer); });
    connect(external, &ExternalSeat::ended, this,
            [this, seat](const std::optional<Fault> &fault) { onExternalEnded(seat, fault); });
}

void PlaySession::onExternalMove(Seat seat, const protocol::Answer &answer)
{
    if (m_match.isOver() || m_closing)
        return;
    sealBotMove(seat, answer.move);
    if (answer.forecast)
        emit forecastSent(seat, m_match.roundCount(), *answer.forecast);
    emit locked();

    if (m_waitingThrows.empty()) {
        playDueRounds();
        return;
    }
    const Move waiting = m_waitingThrows.front();
    m_waitingThrows.pop_front();
    commit(opponentOf(seat), waiting);
}

void PlaySession::onExternalEnded(Seat seat, const std::optional<Fault> &fault)
{
    m_isRunning[seat] = false;
    if (m_match.isOver())
        return;
    if (fault && fault->kind == Fault::Kind::HostError && m_match.roundCount() == 0) {
        stopExternalBots();
        dropWaitingRounds();
        emit programsFailed(fault->hostError(m_config.players[seat].displayName()));
        return;
    }
    m_faults[seat] = fault;
    if (!hasRunningBots())
        cutShort();
    else if (!m_closing)
        closeAs(m_match);
}

void PlaySession::tellExternalBots(const Match &match)
{
    for (ExternalSeat *external : m_externals.values) {
        if (external)
            external->observe(match);
    }
}

void PlaySession::closeAs(const Match &last)
{
    m_closing = last;
    Match ended = last;
    ended.end();
    tellExternalBots(ended);
}

void PlaySession::playDueRounds()
{
    const int wanted = m_roundsDue;
    while (m_roundsDue > 0 && resolveRound())
        --m_roundsDue;
    if (m_roundsDue < wanted)
        emit advanced();
}

void PlaySession::clearSeals()
{
    m_sealed = {};
    m_seal.reset();
}

void PlaySession::sealBotMove(Seat seat, Move move)
{
    m_sealed[seat] = move;
    if (m_config.players[opponentOf(seat)].isPerson())
        m_seal.emplace(move);
}

void PlaySession::sealBotMoves()
{
    clearSeals();
    for (const Seat seat : bothSeats) {
        if (const auto &bot = m_bots[seat]; bot && !m_match.isOver())
            sealBotMove(seat, bot->nextMove().value_or(protocol::Answer{}).move);
    }
}

/// Plays the round if both moves are in.
bool PlaySession::resolveRound()
{
    const std::optional<Move> one = m_sealed[Seat::One];
    const std::optional<Move> two = m_sealed[Seat::Two];
    if (!one || !two || m_closing)
        return false;

    const MatchRules &rules = m_match.rules();
    const bool mayBeLast =
        rules.length == Length::BestOf || m_match.roundCount() + 1 == rules.count;
    if (hasRunningBots() && mayBeLast) {
        Match next = m_match;
        next.play(*one, *two);
        if (next.isOver()) {
            m_openedSeal = m_seal;
            closeAs(next);
            return false;
        }
    }

    m_match.play(*one, *two);
    if (m_bots[Seat::One])
        m_bots[Seat::One]->observe(*one, *two);
    if (m_bots[Seat::Two])
        m_bots[Seat::Two]->observe(*two, *one);
    m_openedSeal = m_seal;
    tellExternalBots(m_match);
    sealBotMoves();
    return true;
}

} // namespace jokenpo
