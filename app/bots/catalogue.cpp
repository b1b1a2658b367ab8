#include "bots/catalogue.h"

#include "bots/cycle_bot.h"
#include "bots/random_bot.h"
#include "bots/reaction_matrix_bot.h"
#include "bots/rock_bot.h"

#include <algorithm>

namespace jokenpo {
namespace {

/// scripts/translations tells lupdate to collect the arguments of this function.
constexpr Translatable translatable(const char *context, const char *source)
{
    return {context, source};
}

template <typename Strategy>
std::unique_ptr<Bot> create(const BotSettings &settings)
{
    return std::make_unique<Strategy>(settings);
}

constexpr std::array catalogue{
    BotInfo{reactionMatrixId, translatable("Bots", "Reaction Matrix"),
            translatable("Bots", "Learns how you answer its last move."),
            create<ReactionMatrixBot>},
    BotInfo{"random", translatable("Bots", "Random"),
            translatable("Bots", "Rolls a die: there is nothing to read."), create<RandomBot>},
    BotInfo{"rock", translatable("Bots", "Always Rock"),
            translatable("Bots", "For practice: plays Rock every time."), create<RockBot>},
    BotInfo{"cycle", translatable("Bots", "Cycle"),
            translatable("Bots", "For practice: plays each move in turn."), create<CycleBot>},
};

} // namespace

std::span<const BotInfo> botCatalogue()
{
    return catalogue;
}

const BotInfo *findBot(std::string_view id)
{
    const auto bots = botCatalogue();
    const auto found = std::ranges::find(bots, id, &BotInfo::id);
    return found == bots.end() ? nullptr : &*found;
}

} // namespace jokenpo
