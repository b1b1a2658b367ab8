#include "ui/challenges/rule_panel.h"

#include "challenges/rule_levels.h"
#include "model/challenges/challenge_match.h"
#include "model/challenges/rule_text.h"
#include "ui/challenges/action_boxes.h"
#include "ui/challenges/call_bar.h"
#include "ui/widgets/choice_box.h"
#include "ui/widgets/parts.h"
#include "ui/widgets/translated.h"

#include <QKeyEvent>
#include <QShortcut>

using namespace Qt::StringLiterals;

namespace jokenpo {

RulePanel::RulePanel(ChallengeMatch &match, QWidget *parent)
    : QFrame(parent)
    , m_match(match)
    , m_title(makeTitle([] { return tr("Its rule, in its own words: “I” is the bot"); }))
    , m_conditionLine(new QWidget)
    , m_condition(makeGapBox(u"ruleCondition"_s))
    , m_then(new ActionBoxes(u"then"_s))
    , m_otherwise(new ActionBoxes(u"otherwise"_s))
    , m_bar(new CallBar(match))
{
    QLabel *opening = makeLabel();
    setTextScale(opening, sentenceScale);
    m_conditionLine->setLayout(makeRow(6, {opening, m_condition, Stretch{1}}));

    makeScrollingCard(this, makeColumn(7, {m_title, Stretch{1}, m_conditionLine, m_then,
                                           m_otherwise, Stretch{1}}));
    layout()->addWidget(m_bar);

    connect(new QShortcut(Qt::Key_C, this), &QShortcut::activated, this, &RulePanel::focusFirstGap);
    connect(m_condition, &QComboBox::currentIndexChanged, this, &RulePanel::conditionChanged);
    connect(m_bar, &CallBar::called, this, &RulePanel::call);
    connect(&match, &ChallengeMatch::started, this, &RulePanel::onStarted);
    connect(&match, &ChallengeMatch::hintTaken, this, &RulePanel::fillInHints);
    connect(&match, &ChallengeMatch::changed, this, &RulePanel::refresh);
    keepTranslated(this, [this, opening] {
        opening->setText(tr("If"));
        m_condition->setPurpose(opening->text());
        showChoices();
        refresh();
    });
    onStarted();
}

std::optional<Condition> RulePanel::condition() const
{
    const std::span<const Condition> offered = conditionsAt(level());
    const int index = m_condition->currentIndex();
    return level() > 1 && index >= 0 && index < std::ssize(offered) ? std::optional(offered[index])
                                                                    : std::nullopt;
}

/// Enter in a gap only goes to the button, since a call may cost throws.
void RulePanel::keyPressEvent(QKeyEvent *event)
{
    if (isEnter(*event))
        m_bar->setFocus(Qt::TabFocusReason);
    else
        QFrame::keyPressEvent(event);
}

int RulePanel::level() const
{
    const Puzzle *puzzle = m_match.run().puzzle();
    return puzzle ? puzzle->level : 1;
}

void RulePanel::focusFirstGap()
{
    for (QWidget *gap : std::initializer_list<QWidget *>{m_condition, m_then->focusProxy(),
                                                         m_otherwise->focusProxy()}) {
        if (gap->isVisible() && gap->isEnabled()) {
            gap->setFocus(Qt::TabFocusReason);
            return;
        }
    }
}

/// A resumed attempt gets its latest call back.
void RulePanel::onStarted()
{
    showChoices();
    const std::optional<Rule> &called = m_match.run().calledRule();
    setCondition(called ? std::optional(called->condition) : std::nullopt);
    m_then->setAction(called ? std::optional(called->then) : std::nullopt);
    m_otherwise->setAction(called ? std::optional(called->otherwise) : std::nullopt);
    fillInHints();
    refresh();
}

void RulePanel::showChoices()
{
    QStringList conditions;
    for (const Condition each : conditionsAt(level()))
        conditions << RuleText::condition(each);
    m_condition->setLabels(conditions);
    m_then->display(level() > 1 ? tr("I throw") : tr("I always throw"), level());
    m_otherwise->display(tr("Otherwise I throw"), level());
    m_conditionLine->setVisible(level() > 1);
    m_otherwise->setVisible(level() > 1);
}

void RulePanel::fillInHints()
{
    const Puzzle *puzzle = m_match.run().puzzle();
    const int hints = m_match.run().hintsOnShow();
    m_condition->setEnabled(hints == 0);
    m_then->lock(hints > 1, hints > 1 || (hints > 0 && level() == 1));
    if (!puzzle || hints == 0)
        return;
    setCondition(puzzle->rule.condition);
    if (puzzle->level == 1)
        m_then->setSource(puzzle->rule.then.source);
    if (hints > 1)
        m_then->setAction(puzzle->rule.then);
}

void RulePanel::refresh()
{
    const ChallengeRun &run = m_match.run();
    const Puzzle *puzzle = run.puzzle();
    if (!puzzle)
        return;
    const std::optional<Objection> &objection = run.ruleObjection();
    // An objection needs the room. The hints are still there, in the gaps that they have locked.
    m_title->setVisible(!objection);
    m_bar->display(run.hintsOnShow() > 0 && !objection
                       ? RuleText::hint(puzzle->rule, run.hintsOnShow())
                       : QString(),
                   objection ? RuleText::objection(*objection, puzzle->level) : QString());
}

void RulePanel::setCondition(std::optional<Condition> condition)
{
    const std::span<const Condition> offered = conditionsAt(level());
    const auto found = std::ranges::find(offered, condition);
    m_condition->setCurrentIndex(
        found == offered.end() ? -1 : static_cast<int>(found - offered.begin()));
}

void RulePanel::call()
{
    const bool isPlain = level() == 1;
    const std::optional<Condition> when = isPlain ? Condition::None : condition();
    const std::optional<Action> then = m_then->action();
    const std::optional<Action> otherwise = isPlain ? then : m_otherwise->action();
    const ChallengeRun &run = m_match.run();
    if (!run.canCallRule())
        m_bar->refuse(tr("Throw first: its rule starts after its first two moves."));
    else if (!when || !then || !otherwise)
        m_bar->refuse(tr("Fill in every gap of the sentence first."));
    else if (const Rule rule{*when, *then, *otherwise};
             m_match.hasJustMissed() && rule == run.calledRule())
        m_bar->refuse(tr("You have just tried that one."));
    else
        m_match.call(rule);
}

} // namespace jokenpo
