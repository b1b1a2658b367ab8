#include "challenges/challenge_run.h"

#include "challenges/goal_progress.h"
#include "challenges/rule_levels.h"
#include "core/move_letters.h"

#include <algorithm>
#include <charconv>
#include <sstream>

// Steps are stored as words: a round's two letters, "hint", "next", "rule:" with the index of a
// wording, and "table:" with a digit for the cue and one for each row.

namespace jokenpo {
namespace {

constexpr std::string_view rulePrefix = "rule:";
constexpr std::string_view tablePrefix = "table:";

std::optional<std::size_t> numberAfter(std::string_view prefix, const std::string &word)
{
    std::size_t number = 0;
    if (!word.starts_with(prefix)
        || std::from_chars(word.data() + prefix.size(), word.data() + word.size(), number).ec
               != std::errc{})
        return std::nullopt;
    return number;
}

} // namespace

ChallengeRun::ChallengeRun(ChallengeId id, Seed seed, const std::string &steps)
    : m_id(id)
    , m_opponent(ChallengeOpponent::draw(id, seed))
    , m_match(challenge().rules)
{
    std::istringstream words(steps);
    for (std::string word; words >> word;)
        takeAgain(word);
}

void ChallengeRun::play(const PerSeat<Move> &moves)
{
    if (!isOpen() || m_match.isOver())
        return;
    m_match.play(moves[Seat::One], moves[Seat::Two]);
    note(Step::Throw, lettersOf(moves));
}

void ChallengeRun::takeHint()
{
    if (!canTakeHint())
        return;
    ++m_hintsOnShow;
    // The hint changes the sentence on the screen, which the objection was about.
    m_ruleObjection.reset();
    note(Step::Hint, "hint");
}

void ChallengeRun::call(const Rule &rule)
{
    if (!canCallRule())
        return;
    // The same action twice is that action with no condition.
    const Rule plain =
        rule.then == rule.otherwise ? Rule{Condition::None, rule.then, rule.then} : rule;
    const auto index = std::ranges::find(allWordings(), plain) - allWordings().begin();
    m_calledRule = plain;
    m_ruleObjection = puzzle()->judge(plain, m_match.rounds());
    m_isCalled = !m_ruleObjection;
    note(m_isCalled ? Step::RightCall : Step::WrongCall,
         std::string(rulePrefix) + std::to_string(index));
}

void ChallengeRun::call(const TableCall &table)
{
    if (!canCallTable(table.cue))
        return;
    m_tableObjection = table.judge(m_opponent);
    m_isCalled = !m_tableObjection;
    std::string word = std::string(tablePrefix) + std::to_string(static_cast<int>(table.cue));
    for (const int column : table.columns)
        word += std::to_string(column);
    note(m_isCalled ? Step::RightCall : Step::WrongCall, word);
}

void ChallengeRun::beginNextRule()
{
    if (!isBetweenRules())
        return;
    ++m_puzzleIndex;
    m_match = Match(challenge().rules);
    m_hintsOnShow = 0;
    m_isCalled = false;
    m_calledRule.reset();
    m_steps += "next ";
}

bool ChallengeRun::canTakeHint() const
{
    return isOpen() && m_hintsOnShow < challenge().maxHints;
}

bool ChallengeRun::canCallRule() const
{
    return isOpen() && puzzle() && m_match.roundCount() >= openingRounds;
}

bool ChallengeRun::canCallTable(Cue cue) const
{
    return isOpen() && challenge().goal == Goal::CallTable && cue != Cue::BothMoves
           && hasCountedEnough(m_opponent, cue, m_match.rounds());
}

const Puzzle *ChallengeRun::puzzle() const
{
    return m_opponent.puzzles.empty() ? nullptr : &m_opponent.puzzles.at(m_puzzleIndex);
}

int ChallengeRun::count(Step kind) const
{
    return static_cast<int>(std::ranges::count(m_stepKinds, kind));
}

int ChallengeRun::throws() const
{
    return count(Step::Throw) + (puzzle() ? wrongCallCost * count(Step::WrongCall) : 0);
}

int ChallengeRun::par() const
{
    int sum = 0;
    for (const Puzzle &each : m_opponent.puzzles)
        sum += each.par;
    return sum;
}

StarLimits ChallengeRun::limits() const
{
    StarLimits limits = challenge().limits;
    for (int &limit : limits) {
        if (puzzle() && limit != StarLimits::none)
            limit = (limit * par() + 50) / 100;
    }
    return limits;
}

int ChallengeRun::starsAfter(const Match &shown) const
{
    // A table has few rows, so wrong calls of one cost stars, or guessing would find it.
    const int guesses = challenge().goal == Goal::CallTable ? count(Step::WrongCall) : 0;
    const int earned = limits().starsFor(figureAfter(shown));
    if (earned == 0 || guesses == starsPerChallenge)
        return 0;
    return std::max(1, earned - guesses - count(Step::Hint));
}

int ChallengeRun::limitAfter(const Match &shown) const
{
    const int level = starsAfter(shown) > 1 ? limits().starsFor(figureAfter(shown)) : 1;
    return limits().at(level - 1);
}

bool ChallengeRun::hasPassed() const
{
    if (challenge().goal == Goal::WinNineInTen)
        return GoalProgress::of(m_match).recentWins >= goalWins;
    return m_isCalled && m_puzzleIndex + 1 >= std::ssize(m_opponent.puzzles);
}

int ChallengeRun::figureAfter(const Match &shown) const
{
    return challenge().goal == Goal::WinNineInTen ? GoalProgress::of(shown).earliestRound
                                                  : throws();
}

/// A word that makes no sense is passed over.
void ChallengeRun::takeAgain(const std::string &word)
{
    const std::optional<std::size_t> wording = numberAfter(rulePrefix, word);
    const std::optional<std::size_t> digits = numberAfter(tablePrefix, word);
    if (word == "hint") {
        takeHint();
    } else if (word == "next") {
        beginNextRule();
    } else if (wording && *wording < allWordings().size()) {
        call(allWordings()[*wording]);
    } else if (digits && *digits / 1000 < allCues.size()) {
        const auto number = static_cast<int>(*digits);
        call(TableCall{allCues.at(number / 1000),
                       {number / 100 % 10, number / 10 % 10, number % 10}});
    } else if (Match one; playLetters(word, one) && one.roundCount() == 1) {
        play(one.rounds().front().moves);
    }
}

void ChallengeRun::note(Step kind, const std::string &word)
{
    m_stepKinds.push_back(kind);
    m_steps += word + ' ';
}

} // namespace jokenpo
