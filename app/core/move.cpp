#include "core/move.h"

namespace jokenpo {

const char *moveId(Move move)
{
    static constexpr PerMove<const char *> ids{"rock", "paper", "scissors", "lizard", "spock"};
    return ids[move];
}

} // namespace jokenpo
