#pragma once

#include "model/seats/seated_player.h"

namespace jokenpo {

/// A built-in or table bot, which answers at once.
class InProcessSeat final : public SeatedPlayer
{
public:
    explicit InProcessSeat(std::unique_ptr<SeatedBot> bot)
        : m_bot(std::move(bot))
    {
    }

    void observe(Move own, Move opponent) override;
    void askForMove() override;
    [[nodiscard]] std::optional<protocol::Answer> answer() const override { return m_answer; }

private:
    std::unique_ptr<SeatedBot> m_bot;
    std::optional<protocol::Answer> m_answer;
};

} // namespace jokenpo
