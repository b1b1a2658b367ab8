#pragma once

#include "core/seat.h"

#include <QString>

namespace jokenpo {

/// The meaning of a column heading, which may be in English, Portuguese or Spanish.
struct Heading
{
    enum class Subject : std::uint8_t { Other, Game, Round, Moves, Name };

    Subject subject = Subject::Other;
    Seat seat = Seat::One; ///< The player whose moves or name the column holds.

    /// Reads such headings as "round", "PlayerChoice", "ai_action" and "Jogada do adversário".
    static Heading of(const QString &text);

    bool operator==(const Heading &) const = default;
};

} // namespace jokenpo
