#pragma once

#include "players/player_ref.h"

#include <QCoreApplication>

namespace jokenpo {

enum class PlayMode : std::uint8_t { Solo, TwoPeople, Watch };

/// The two players of a match. A person with no name is "You" against a bot, but "Player 1" or
/// "Player 2" against another person, so names and ids depend on both seats.
struct Players : PerSeat<PlayerRef>
{
    Q_DECLARE_TR_FUNCTIONS(Players)

public:
    [[nodiscard]] PlayMode mode() const;

    /// The person's seat when one person plays a bot.
    [[nodiscard]] std::optional<Seat> soloSeat() const;

    /// Whether the seat holds a person with no name who plays a bot.
    [[nodiscard]] bool isYou(Seat seat) const;

    /// As PlayerRef::id(), but "You", "Player 1" and "Player 2" are three players.
    [[nodiscard]] QString idOf(Seat seat) const;

    /// Never empty. If both players have the same name, each gets its seat's number.
    [[nodiscard]] QString nameOf(Seat seat) const;

    /// The same without that number.
    [[nodiscard]] QString bareNameOf(Seat seat) const;

    /// What a person with no name would be called in this seat.
    [[nodiscard]] QString defaultNameOf(Seat seat) const;

    bool operator==(const Players &) const = default;
};

} // namespace jokenpo
