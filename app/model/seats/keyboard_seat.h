#pragma once

#include "model/seats/seated_player.h"

#include <deque>

namespace jokenpo {

/// A person at this window. Throws that come faster than the opponent answers wait their turn.
class KeyboardSeat final : public SeatedPlayer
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

} // namespace jokenpo
