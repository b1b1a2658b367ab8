#pragma once

#include "core/move.h"

#include <QString>

namespace jokenpo {

/// A commitment to a move. Its code can be shown at once, since it tells nothing without the salt.
class Seal
{
public:
    /// Draws the salt from the system's generator, so that no seed can predict it.
    explicit Seal(Move move);

    [[nodiscard]] Move move() const { return m_move; }

    /// The first 16 hexadecimal digits of the SHA-256 of "move:salt".
    [[nodiscard]] QString code() const;

    /// A shell command whose output begins with code(). It gives the move away.
    [[nodiscard]] QString proof() const;

private:
    Move m_move;
    QByteArray m_content;
};

} // namespace jokenpo
