#pragma once

#include "external/external_bot.h"
#include "external/launcher.h"
#include "players/player_ref.h"

namespace jokenpo {

/// A bot of any kind, ready for any number of matches.
class BotFactory
{
public:
    /// `bot` must not be a person. A program is compiled if need be. That takes time, so it belongs
    /// on a worker thread.
    BotFactory(PlayerRef bot, Variant variant, const LaunchOptions &options);
    /// For a bot that is known to be unable to play.
    BotFactory(PlayerRef bot, LaunchFailure failure);

    /// Makes a fresh bot for one match, and starts it if it is a program.
    [[nodiscard]] std::unique_ptr<SeatedBot> seat(const SeatingOptions &options) const;

    /// Why its bots forfeit without playing, if they do.
    [[nodiscard]] std::optional<Fault> fault() const;

private:
    PlayerRef m_bot;
    std::variant<Launch, LaunchFailure> m_launch; ///< Only a program uses the Launch.
};

/// A BotFactory's bot, for a single match.
std::unique_ptr<SeatedBot> seatBot(const PlayerRef &bot, const SeatingOptions &options);

/// Seats a bot that has been made already.
std::unique_ptr<SeatedBot> seatInProcess(std::unique_ptr<Bot> bot, Seed seed);

} // namespace jokenpo
