#pragma once

#include "analysis/move_log.h"
#include "core/progress.h"
#include "players/bot_factory.h"

#include <QCoreApplication>

#include <stop_token>

namespace jokenpo {

/// How a bot fared in one match that is not shown or stored, from its own side.
struct Trial
{
    Q_DECLARE_TR_FUNCTIONS(Trial)

public:
    /// Where the final lead lies against the band of luck.
    enum class Finding : std::uint8_t { Ahead, Even, Behind };

    static constexpr int usualRounds = 1000;

    struct Setup
    {
        PlayerRef bot;
        PlayerRef opponent;
        MatchRules rules;
        int warmUp = defaultWarmUp;
        Seed seed = 0;

        static Setup ofTable(const BotTable &table, const PlayerRef &opponent, Seed seed,
                             int rounds = usualRounds);
    };

    PlayerRef bot;
    PlayerRef opponent;
    MoveLog log;
    int wins = 0;
    int ties = 0;
    int losses = 0;
    std::optional<Fault> forfeit; ///< Of either bot. The counts then mean nothing.
    std::vector<Round> rounds;

    /// It blocks. Throws Error if the opponent is a table of the other variant, or if the computer
    /// cannot run a program.
    static Trial play(const Setup &setup, const Progress &progress,
                      const std::stop_token &stop = {}, bool isIsolated = true);

    [[nodiscard]] int lead() const { return wins - losses; }

    /// The lead, either way, that a random player stays within 19 times in 20. Two bots that both
    /// follow rules can swing further by luck, so the sentences claim no more than this.
    [[nodiscard]] int chanceBound() const;
    [[nodiscard]] Finding finding() const;

    /// "+667".
    [[nodiscard]] QString leadText() const;

    /// "You win", "Even" or "You lose".
    [[nodiscard]] QString findingText() const;

    /// What the lead means, in plain words.
    [[nodiscard]] QString meaning() const;
};

} // namespace jokenpo
