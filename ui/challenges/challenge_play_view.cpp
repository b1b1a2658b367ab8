#include "ui/challenges/challenge_play_view.h"

#include "model/challenges/attempt_text.h"
#include "model/challenges/challenge_controller.h"
#include "model/challenges/challenge_text.h"
#include "ui/arena/arena_view.h"
#include "ui/challenges/attempt_buttons.h"
#include "ui/challenges/challenge_heading.h"
#include "ui/challenges/notebook_panel.h"
#include "ui/challenges/round_log.h"
#include "ui/challenges/rule_panel.h"
#include "ui/mind/mind_panel.h"
#include "ui/play/move_pad.h"
#include "ui/play/throw_keys.h"
#include "ui/widgets/parts.h"
#include "ui/widgets/translated.h"

#include <QStackedWidget>

namespace jokenpo {

ChallengePlayView::ChallengePlayView(ChallengeController &challenges, QWidget *parent)
    : QWidget(parent)
    , m_match(challenges.match())
    , m_heading(new ChallengeHeading(this))
    , m_arena(new ArenaView(m_match.presenter(), &m_match.forecasts(), this))
    , m_log(new RoundLog(m_match, this))
    , m_pad(new MovePad(m_match.session(), this))
    , m_buttons(new AttemptButtons(challenges, this))
    , m_side(new QStackedWidget(this))
    , m_rulePanel(new RulePanel(m_match, m_side))
    , m_page(makeColumn(8))
    , m_body(makeCardRow())
    , m_table(makeColumn(8))
{
    arrange();
    m_arena->feed().setAmendment([this](Scene &scene) { amend(scene); });

    connect(new ThrowKeys(m_match.session(), this), &ThrowKeys::thrown, m_pad,
            &MovePad::throwByKey);
    connect(m_heading, &ChallengeHeading::closed, this, &ChallengePlayView::closed);
    connect(m_heading, &ChallengeHeading::restartRequested, this,
            [this, &challenges] { challenges.restart(m_match.challenge().id); });
    connect(m_buttons, &AttemptButtons::closed, this, &ChallengePlayView::closed);
    connect(m_rulePanel, &RulePanel::conditionChanged, this,
            [this] { m_log->setCondition(m_rulePanel->condition()); });
    connect(&m_match, &ChallengeMatch::changed, this, &ChallengePlayView::refresh);
    for (const auto signal : {&ChallengeMatch::calledWrongly, &ChallengeMatch::hintTaken})
        connect(&m_match, signal, &m_arena->feed(), &ArenaFeed::refresh);
    connect(&m_match, &ChallengeMatch::started, this, [this] {
        if (isVisible())
            enter();
    });
    connect(&m_match.presenter(), &Presenter::finished, this, [this] {
        refresh();
        if (isVisible())
            focusControls();
    });
    keepTranslated(this, [this] { refresh(); });
    applyOnZoom(this, [this] { applySizes(); });
}

void ChallengePlayView::enter()
{
    arrangeForGoal();
    m_log->setCondition(m_rulePanel->condition());
    m_arena->feed().refresh();
    refresh();
    applySizes();
    focusControls();
    m_heading->introduce();
}

void ChallengePlayView::focusControls()
{
    if (m_match.isFinished())
        m_buttons->setFocus(Qt::OtherFocusReason);
    else
        m_pad->takeFocus();
}

void ChallengePlayView::resizeEvent(QResizeEvent * /*event*/)
{
    applySizes();
}

void ChallengePlayView::arrange()
{
    auto *mind = new MindPanel(m_match.forecasts(), m_side);
    mind->keepReplySecret();
    m_side->addWidget(m_rulePanel);
    m_side->addWidget(new NotebookPanel(m_match, m_side));
    m_side->addWidget(mind);

    m_table->addWidget(m_arena, 1);
    auto *tableArea = new QWidget(this); // One widget, so that a scrolling page shows it whole.
    tableArea->setLayout(m_table);
    m_body->addWidget(tableArea);
    MindPanel::addBeside(m_body, m_side);
    addItems(m_page, {m_heading, {m_body, 1}});
    setLayout(m_page);
    arrangeForGoal();
}

/// A rule is found in the log, which then has the page's width. The other panels need its height.
void ChallengePlayView::arrangeForGoal()
{
    const bool isRule = m_match.run().puzzle();
    m_side->setCurrentIndex(isRule ? 0 : 1 + !m_match.challenge().isMystery());
    m_body->setStretch(0, isRule ? 48 : 64);
    m_body->setStretch(1, isRule ? 52 : 36);
    for (QWidget *part : std::initializer_list<QWidget *>{m_log, m_pad, m_buttons})
        (isRule ? m_page : m_table)->addWidget(part);
}

void ChallengePlayView::applySizes()
{
    const int controls = std::max(heightOfLines(5.2), 3 * MovePad::heightOn(*this) / 4);
    m_pad->setFixedHeight(controls);
    m_buttons->setFixedHeight(controls);
    m_arena->setMinimumSize(heightOfLines(m_match.run().puzzle() ? 27 : 32),
                            heightOfLines(m_match.challenge().isCalled() ? 13 : 15));
    // At once, so that the arena is not drawn at a size that will not last.
    m_page->activate();
    m_table->activate();
}

void ChallengePlayView::refresh()
{
    using Ending = AttemptButtons::Ending;
    const AttemptText text(m_match);
    const ChallengeRun &run = m_match.run();
    const Challenge &challenge = run.challenge();
    const bool isFinished = m_match.isFinished();
    m_heading->display({text.title(), text.goal(), text.standing(), m_match.stars(),
                        text.prospect(), challenge.id != ChallengeId::Daily});
    const Ending ended = run.hasPassed() ? Ending::Passed : Ending::Failed;
    m_buttons->display(challenge.id, run.isBetweenRules() ? Ending::RuleCalled : ended);
    m_buttons->setVisible(isFinished);
    m_pad->setVisible(!isFinished);
    m_side->setVisible(!isFinished || !run.puzzle());
}

void ChallengePlayView::amend(Scene &scene) const
{
    const AttemptText text(m_match);
    const Challenge &challenge = m_match.challenge();
    scene.isPuzzle = challenge.isCalled();
    const std::optional<Remark> remark =
        scene.isPumping && !scene.isPuzzle ? std::nullopt : text.remark();
    // A bot in disguise would give itself away by telling its guesses, so it says nothing else.
    if (remark || challenge.isMystery()) {
        scene.speech = remark ? Speech{remark->headline, remark->detail} : Speech{};
        scene.speech.isFromLeft = scene.isPuzzle;
        scene.two.mood = static_cast<int>(remark ? remark->mood : Mood::Calm);
    }
    if (scene.isPuzzle)
        scene.score.clear();
    if (!scene.isFinished) {
        scene.spokenProgress = text.standing();
        return;
    }
    scene.celebrates = m_match.run().hasPassed();
    scene.starsEarned = scene.celebrates ? m_match.stars() : 0;
    scene.matchOutcome = static_cast<int>(scene.celebrates ? Outcome::OneWins : Outcome::TwoWins);
    scene.verdict = text.verdict();
    scene.summary = text.summary();
    scene.tell = text.explanation();
    scene.spokenProgress = ChallengeText::stars(m_match.stars());
}

} // namespace jokenpo
