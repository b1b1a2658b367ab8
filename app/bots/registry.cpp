#include "bots/registry.h"

#include "bots/beat_last_bot.h"
#include "bots/champion/champion_bot.h"
#include "bots/frequency_bot.h"
#include "bots/history_match_bot.h"
#include "bots/mind_reader/mind_reader_bot.h"
#include "bots/practice_bot.h"
#include "bots/reaction_matrix_bot.h"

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

constexpr std::array registry{
    BotInfo{reactionMatrixId, translatable("Bots", "Reaction Matrix"),
            translatable("Bots", "Learns how you answer its last move."), create<ReactionMatrixBot>,
            1, Remembers::IfAsked},
    BotInfo{mindReaderId, translatable("Bots", "Mind Reader"),
            translatable("Bots", "Knows how people play, and learns your habits."),
            create<MindReaderBot>, 2, Remembers::Always},
    BotInfo{championId, translatable("Bots", "Champion"),
            translatable("Bots", "The one that programs fear. Easier for people."),
            create<ChampionBot>},
    BotInfo{"random", translatable("Bots", "Random"),
            translatable("Bots", "Rolls a die: there is nothing to read."),
            create<PracticeBot<playAtRandom>>},
    BotInfo{"rock", translatable("Bots", "Always Rock"),
            translatable("Bots", "Plays Rock every time."), create<PracticeBot<playRock>>},
    BotInfo{"cycle", translatable("Bots", "Cycle"),
            translatable("Bots", "Plays each move in turn."), create<PracticeBot<playEachInTurn>>},
    BotInfo{"copycat", translatable("Bots", "Copycat"),
            translatable("Bots", "Plays whatever you played last."),
            create<PracticeBot<copyOpponent>>},
    BotInfo{"beat-last", translatable("Bots", "Beat Last"),
            translatable("Bots", "Expects you to repeat your last move."), create<BeatLastBot>},
    BotInfo{"win-stay-lose-shift", translatable("Bots", "Win-Stay"),
            translatable("Bots", "Keeps a move that won, and otherwise changes."),
            create<PracticeBot<winStayLoseShift>>},
    BotInfo{"frequency", translatable("Bots", "Frequency"),
            translatable("Bots", "Expects the move that you have played most."),
            create<FrequencyBot>},
    BotInfo{"history-match", translatable("Bots", "History Match"),
            translatable("Bots", "Looks for your latest moves in your past."),
            create<HistoryMatchBot>},
};

} // namespace

std::span<const BotInfo> builtInBots()
{
    return registry;
}

std::vector<const BotInfo *> forecastingBots()
{
    std::vector<const BotInfo *> bots;
    for (const BotInfo &bot : registry) {
        if (bot.create({})->expect())
            bots.push_back(&bot);
    }
    return bots;
}

const BotInfo *botAbove(const BotInfo &beaten)
{
    if (beaten.id == championId)
        return findBot(mindReaderId);
    const auto bots = builtInBots();
    const auto found = std::ranges::find(bots, beaten.level + 1, &BotInfo::level);
    return found == bots.end() ? nullptr : &*found;
}

const BotInfo &puzzleBot()
{
    static constexpr BotInfo info{"rule", translatable("Bots", "Rule bot"),
                                  translatable("Bots", "Follows one secret rule."),
                                  create<PracticeBot<playAtRandom>>};
    return info;
}

const BotInfo *findBot(std::string_view id)
{
    const auto bots = builtInBots();
    const auto found = std::ranges::find(bots, id, &BotInfo::id);
    return found == bots.end() ? nullptr : &*found;
}

} // namespace jokenpo
