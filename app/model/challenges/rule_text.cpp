#include "model/challenges/rule_text.h"

#include "text/words.h"

namespace jokenpo {

QString RuleText::condition(Condition condition)
{
    if (condition >= Condition::YouThrewRock) {
        const int move = static_cast<int>(condition) - static_cast<int>(Condition::YouThrewRock);
        return tr("you just threw %1").arg(Words::moveName(static_cast<Move>(move)));
    }
    return std::array{QString(), tr("I won the last round"), tr("I lost the last round"),
                      tr("we tied the last round"), tr("you just repeated your move")}
        .at(static_cast<std::size_t>(condition));
}

QString RuleText::kind(Action::Kind kind)
{
    if (!Action{kind}.hasSource())
        return Words::moveName(static_cast<Move>(kind));
    //: Each is followed by a move, such as "my last move", with no word in between.
    return std::array{tr("the same as"), tr("what beats"), tr("what loses to")}.at(
        static_cast<std::size_t>(kind) - static_cast<std::size_t>(Action::Kind::SameAs));
}

QString RuleText::source(Action::Source source)
{
    return std::array{tr("my last move"), tr("your last move"), tr("my move before last"),
                      tr("your move before last")}
        .at(static_cast<std::size_t>(source));
}

QString RuleText::sentence(const Rule &rule)
{
    if (rule.condition == Condition::None)
        return tr("I always throw %1.").arg(action(rule.then));
    return tr("If %1, I throw %2. Otherwise I throw %3.")
        .arg(condition(rule.condition), action(rule.then), action(rule.otherwise));
}

QString RuleText::objection(const Objection &objection, int level)
{
    const QString real = Words::moveName(objection.real);
    const QString called = Words::moveName(objection.called);
    if (objection.round)
        return tr("Look at round %L1: I threw %2, and that rule gives %3.")
            .arg(*objection.round + 1)
            .arg(real, called);

    const auto round = [](Move yours, Move mine) {
        return tr("your %1 against my %2").arg(Words::moveName(yours), Words::moveName(mine));
    };
    const LastTwoRounds &last = objection.last;
    QString rounds = round(last.yourLast, last.myLast);
    // At level 2 no rule looks further back than one round.
    if (level != 2)
        rounds = tr("%1 and then %2").arg(round(last.yourEarlier, last.myEarlier), rounds);
    return tr("It fits so far, but after %1 I would throw %2, not %3.").arg(rounds, real, called);
}

QString RuleText::hint(const Rule &rule, int count)
{
    if (rule.condition == Condition::None)
        return tr("Hint: I look at %1.").arg(source(rule.then.source));
    if (count == 1)
        return tr("Hint: it matters whether %1.").arg(condition(rule.condition));
    return tr("Hint: if %1, I throw %2.").arg(condition(rule.condition), action(rule.then));
}

QString RuleText::action(const Action &action)
{
    return action.hasSource() ? kind(action.kind) + u' ' + source(action.source)
                              : kind(action.kind);
}

} // namespace jokenpo
