#pragma once

#include "challenges/table_call.h"

#include <string>

namespace jokenpo {

/// One attempt at a challenge that is played by hand, as a plain value. The person has seat one.
/// A step that is not allowed now does nothing.
class ChallengeRun
{
public:
    enum class Step : std::uint8_t { Throw, Hint, WrongCall, RightCall };

    /// `steps` are those of an earlier steps(), and are taken again.
    explicit ChallengeRun(ChallengeId id = ChallengeId::Favourite, Seed seed = 0,
                          const std::string &steps = {});

    void play(const PerSeat<Move> &moves);
    void takeHint();
    void call(const Rule &rule);
    void call(const TableCall &table);
    /// Goes on to the next of several rules, once isBetweenRules().
    void beginNextRule();

    [[nodiscard]] bool canTakeHint() const;
    [[nodiscard]] bool canCallRule() const;
    [[nodiscard]] bool canCallTable(Cue cue) const;

    [[nodiscard]] const Challenge &challenge() const { return challengeOf(m_id); }
    [[nodiscard]] const ChallengeOpponent &opponent() const { return m_opponent; }
    /// Null unless the goal is to call a rule.
    [[nodiscard]] const Puzzle *puzzle() const;
    [[nodiscard]] int puzzleIndex() const { return m_puzzleIndex; }

    /// Against the present rule, where there are several.
    [[nodiscard]] const Match &match() const { return m_match; }
    [[nodiscard]] int hintsOnShow() const { return m_hintsOnShow; }
    /// The latest call, and why it was wrong if it was.
    [[nodiscard]] const std::optional<Rule> &calledRule() const { return m_calledRule; }
    [[nodiscard]] const std::optional<Objection> &ruleObjection() const { return m_ruleObjection; }
    [[nodiscard]] const std::optional<TableCall::Objection> &tableObjection() const
    {
        return m_tableObjection;
    }

    /// All that has happened, as it is stored, and by its kind.
    [[nodiscard]] const std::string &steps() const { return m_steps; }
    [[nodiscard]] const std::vector<Step> &stepKinds() const { return m_stepKinds; }
    [[nodiscard]] int count(Step kind) const;

    /// With those that wrong calls of a rule have cost.
    [[nodiscard]] int throws() const;
    /// Of all its rules together.
    [[nodiscard]] int par() const;
    [[nodiscard]] StarLimits limits() const;

    /// The stars that it has earned once it is over, and until then the most that it still can.
    [[nodiscard]] int stars() const { return starsAfter(m_match); }
    /// The same as of an earlier point of match(), so that no result shows before the hands open.
    [[nodiscard]] int starsAfter(const Match &shown) const;
    /// The largest figure that keeps starsAfter(shown). It may be StarLimits::none.
    [[nodiscard]] int limitAfter(const Match &shown) const;

    [[nodiscard]] bool isBetweenRules() const { return m_isCalled && !hasPassed(); }
    [[nodiscard]] bool hasPassed() const;
    [[nodiscard]] bool isOver() const { return hasPassed() || stars() == 0; }

private:
    [[nodiscard]] bool isOpen() const { return !m_isCalled && !isOver(); }
    [[nodiscard]] int figureAfter(const Match &shown) const;
    void takeAgain(const std::string &word);
    void note(Step kind, const std::string &word);

    ChallengeId m_id;
    ChallengeOpponent m_opponent;
    std::string m_steps;
    std::vector<Step> m_stepKinds;
    int m_puzzleIndex = 0;

    Match m_match;
    int m_hintsOnShow = 0;
    bool m_isCalled = false;
    std::optional<Rule> m_calledRule;
    std::optional<Objection> m_ruleObjection;
    std::optional<TableCall::Objection> m_tableObjection;
};

} // namespace jokenpo
