#include "model/play_session.h"

namespace jokenpo {

void PlaySession::start(const MatchConfig &config, Seed seed)
{
    m_config = config;
    m_match = Match(config.rules);
    m_assisted = false;
    for (const Seat seat : bothSeats) {
        m_bots[seat].reset();
        if (const BotInfo *bot = config.players[seat].bot) {
            m_bots[seat].emplace(bot->create(config.botSettings()), seat,
                                 deriveSeed(seed, static_cast<std::uint64_t>(seat)));
        }
    }
    sealBotMoves();
    emit started();
}

void PlaySession::commit(Seat seat, Move move)
{
    if (!canCommit(seat) || !isLegal(m_config.rules.variant, move))
        return;
    m_sealed[seat] = move;
    if (resolveRound())
        emit advanced();
    else
        emit locked();
}

void PlaySession::playBotRounds(int count)
{
    int played = 0;
    while (played < count && resolveRound())
        ++played;
    if (played > 0)
        emit advanced();
}

void PlaySession::end()
{
    if (!canEnd())
        return;
    m_match.end();
    m_sealed = {};
    emit advanced();
}

void PlaySession::rename(Seat seat, const QString &name)
{
    if (std::exchange(m_config.players[seat].name, name) != name)
        emit relabelled();
}

void PlaySession::markAssisted()
{
    if (!m_match.isOver() && !std::exchange(m_assisted, true))
        emit relabelled();
}

bool PlaySession::isInProgress() const
{
    return m_match.roundCount() > 0 && !m_match.isOver();
}

bool PlaySession::canEnd() const
{
    return isInProgress() && m_config.rules.length == Length::Free;
}

bool PlaySession::canCommit(Seat seat) const
{
    return m_config.isPerson(seat) && !hasSealed(seat) && !m_match.isOver();
}

std::optional<Seat> PlaySession::nextToChoose() const
{
    for (const Seat seat : bothSeats) {
        if (canCommit(seat))
            return seat;
    }
    return std::nullopt;
}

void PlaySession::sealBotMoves()
{
    m_sealed = {};
    for (const Seat seat : bothSeats) {
        if (const auto &bot = m_bots[seat]; bot && !m_match.isOver())
            m_sealed[seat] = bot->nextMove();
    }
}

/// Plays the round if both moves are in.
bool PlaySession::resolveRound()
{
    const std::optional<Move> one = m_sealed[Seat::One];
    const std::optional<Move> two = m_sealed[Seat::Two];
    if (!one || !two)
        return false;

    m_match.play(*one, *two);
    for (auto &bot : m_bots.values) {
        if (bot)
            bot->observe(m_match.rounds().back());
    }
    sealBotMoves();
    return true;
}

} // namespace jokenpo
