#include "core/move.h"

namespace jokenpo {

std::string_view moveId(Move move)
{
    static constexpr PerMove<std::string_view> ids{"rock", "paper", "scissors", "lizard", "spock"};
    return ids[move];
}

} // namespace jokenpo
