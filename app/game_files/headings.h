#pragma once

#include "core/seat.h"

#include <QString>

namespace jokenpo {

/// The meaning of a column heading, which may be in English, Portuguese or Spanish.
struct Heading
{
    enum class Subject : std::uint8_t {
        Other,
        Game,
        Round,
        Moves, ///< "ai_action", or just "move".
        Side,  ///< "Player" or "CPU". Such a column may hold moves, names or scores.
        Name,
        Id,      ///< "PlayerID". It serves as a name if there is no better one.
        BotFlag, ///< "is_bot".
        Aside,   ///< A score, a result, a time or a note, which never tells games apart.
    };

    Subject subject = Subject::Other;
    std::optional<Seat> seat; ///< The player whom the column concerns, if the heading says.

    /// Reads such headings as "round", "PlayerChoice", "ai_action" and "Jogada do adversário".
    static Heading of(const QString &text);

    /// The same for a whole header, in which "Bot 1" beside "Bot 2" is the player.
    static std::vector<Heading> ofAll(const QStringList &texts);

    [[nodiscard]] bool mayHoldMovesOf(Seat player) const
    {
        return (subject == Subject::Moves || subject == Subject::Side) && seat == player;
    }

    bool operator==(const Heading &) const = default;
};

/// "player_name" for "Player Name" and "playerName".
QString snakeCase(const QString &heading);

/// Whether a heading is written as a name is, and has no word that headings are made of.
bool looksLikeName(const QString &heading);

/// For "Jogada 3" or "R3", the part before the number, if that does not name a player.
std::optional<QString> stemOfNumbered(const QString &heading);

} // namespace jokenpo
