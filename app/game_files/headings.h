#pragma once

#include "core/seat.h"

#include <QString>

namespace jokenpo {

/// What a column's heading says that it holds, in English, Portuguese or Spanish.
struct Heading
{
    enum class Subject : std::uint8_t { Other, Game, Round, Moves, Name };

    Subject subject = Subject::Other;
    Seat seat = Seat::One; ///< Whose moves or name.

    /// Reads such headings as "round", "PlayerChoice", "ai_action" and "Jogada do adversário".
    static Heading of(const QString &text);

    bool operator==(const Heading &) const = default;
};

} // namespace jokenpo
