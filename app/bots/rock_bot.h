#pragma once

#include "core/bot.h"

namespace jokenpo {

/// A practice opponent that always plays rock.
class RockBot final : public Bot
{
public:
    explicit RockBot(const BotSettings & /*settings*/) {}

    [[nodiscard]] Move choose(Rng & /*rng*/) const override { return Move::Rock; }
};

} // namespace jokenpo
