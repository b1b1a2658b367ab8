#pragma once

#include "external/bot_ref.h"
#include "training/opponent.h"

namespace jokenpo::training {

/// Why the tool cannot go on, in the current language.
struct Failure
{
    QString message;
};

/// A built-in or external bot in classic matches. Its opponents throw Failure if they forfeit.
Entrant entrantOf(const BotRef &bot);

} // namespace jokenpo::training
