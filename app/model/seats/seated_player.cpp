#include "model/seats/seated_player.h"

#include "model/seats/program_seat.h"

#include <deque>

namespace jokenpo {

namespace {

/// A person, at this window or at a phone. Throws that come faster than the opponent answers wait
/// their turn.
class PersonSeat final : public SeatedPlayer
{
public:
    void observe(Move /*own*/, Move /*opponent*/) override { m_throws.pop_front(); }

    [[nodiscard]] std::optional<protocol::Answer> answer() const override
    {
        return m_throws.empty() ? std::nullopt : std::optional(protocol::Answer{m_throws.front()});
    }

    [[nodiscard]] bool isLocal() const override { return true; }
    void enter(Move move) override { m_throws.push_back(move); }
    void dropEnteredMoves() override { m_throws.clear(); }

private:
    std::deque<Move> m_throws;
};

/// A built-in or table bot, which answers at once.
class InProcessSeat final : public SeatedPlayer
{
public:
    explicit InProcessSeat(std::unique_ptr<SeatedBot> bot)
        : m_bot(std::move(bot))
    {
    }

    void observe(Move own, Move opponent) override
    {
        m_answer.reset();
        m_bot->observe(own, opponent);
    }

    void askForMove() override
    {
        m_answer = m_bot->nextMove();
        if (m_answer)
            return;
        // A broken table forfeits, but only once the match is on the screen.
        QMetaObject::invokeMethod(
            this, [this] { emit left(m_bot->status().fault); }, Qt::QueuedConnection);
    }

    [[nodiscard]] std::optional<protocol::Answer> answer() const override { return m_answer; }
    [[nodiscard]] std::optional<Forecast> forecast() const override { return m_bot->expect(); }

private:
    std::unique_ptr<SeatedBot> m_bot;
    std::optional<protocol::Answer> m_answer;
};

} // namespace

std::optional<Forecast> SeatedPlayer::forecast() const
{
    const std::optional<protocol::Answer> given = answer();
    return given ? given->forecast : std::nullopt;
}

void SeatedPlayer::dismiss()
{
    blockSignals(true);
    deleteLater();
}

SeatedPlayer *seatPlayer(MatchStart &match, Seat seat, QObject *parent)
{
    const PlayerRef &player = match.config.players[seat];
    SeatedPlayer *seated = nullptr;
    if (player.isPerson())
        seated = new PersonSeat;
    else if (match.bots[seat])
        seated = new InProcessSeat(std::move(match.bots[seat]));
    else
        seated = new ProgramSeat(player, match.seatingOf(seat));
    seated->setParent(parent);
    return seated;
}

} // namespace jokenpo
