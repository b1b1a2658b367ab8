#pragma once

#include "core/move.h"

#include <QString>

#include <optional>

namespace jokenpo {

/// A commitment to a move, and to the guess behind it. Its code can be shown at once, since it
/// tells nothing without the salt.
class Seal
{
public:
    /// Draws the salt from the system's generator, so that no seed can predict it.
    explicit Seal(Move move, std::optional<Move> guess = std::nullopt);

    [[nodiscard]] Move move() const { return m_move; }

    [[nodiscard]] std::optional<Move> guess() const { return m_guess; }
    /// The first 16 hexadecimal digits of the SHA-256 of "move:salt" or "move:guess:salt".
    [[nodiscard]] QString code() const;

    /// A shell command whose output begins with code(). It gives the move away.
    [[nodiscard]] QString proof() const;

private:
    Move m_move;
    std::optional<Move> m_guess;
    QByteArray m_content;
};

} // namespace jokenpo
