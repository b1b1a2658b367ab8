#include "ui/challenges/answer_view.h"

#include "model/challenges/attempt_text.h"
#include "model/challenges/challenge_controller.h"
#include "model/challenges/challenge_text.h"
#include "ui/arena/arena_view.h"
#include "ui/challenges/attempt_buttons.h"
#include "ui/challenges/challenge_heading.h"
#include "ui/challenges/daily_card.h"
#include "ui/widgets/parts.h"
#include "ui/widgets/translated.h"

namespace jokenpo {

AnswerView::AnswerView(ChallengeController &challenges, QWidget *parent)
    : QWidget(parent)
    , m_challenges(challenges)
    , m_heading(new ChallengeHeading(this))
    , m_arena(new ArenaView(challenges.answer().presenter(), nullptr, this))
    , m_daily(new DailyCard(challenges, this))
    , m_buttons(new AttemptButtons(challenges, this))
{
    QHBoxLayout *body = makeCardRow({{m_arena, 55}, {m_daily, 45}});
    setLayout(makeColumn(8, {m_heading, {body, 1}, m_buttons}));

    m_arena->feed().setAmendment([this](Scene &scene) { amend(scene); });
    connect(m_heading, &ChallengeHeading::closed, this, &AnswerView::closed);
    connect(m_buttons, &AttemptButtons::closed, this, &AnswerView::closed);
    keepTranslated(this, [this] { refresh(); });
}

void AnswerView::enter()
{
    refresh();
    layout()->activate();
    m_arena->feed().refresh();
    setFocusProxy(m_daily->isHidden() ? static_cast<QWidget *>(m_buttons) : m_daily);
    setFocus(Qt::OtherFocusReason);
}

void AnswerView::hideEvent(QHideEvent * /*event*/)
{
    m_challenges.answer().skip();
}

void AnswerView::refresh()
{
    const ChallengeMatch &match = m_challenges.match();
    const ChallengeId id = match.challenge().id;
    const AttemptText text(match);
    m_heading->display(
        {text.title(), text.summary(), text.standing(), match.stars(), text.prospect()});
    m_buttons->display(id, AttemptButtons::Ending::Passed);
    m_buttons->setVisible(id != ChallengeId::Daily);
    m_daily->setVisible(id == ChallengeId::Daily);
    if (id == ChallengeId::Daily)
        m_daily->refresh();
}

void AnswerView::amend(Scene &scene) const
{
    const ChallengeMatch &match = m_challenges.match();
    const AttemptText text(match);
    const Match &shown = m_challenges.answer().presenter().shown();
    scene.isPuzzle = true;
    // The hands stay on show, and a screen reader hears the result once and not every round.
    scene.isFinished = false;
    scene.roundCounter = scene.headline = scene.caption = scene.score = QString();
    scene.standing = tr("Knowing the rule, you win %L1 to %L2")
                         .arg(shown.tally(Seat::One).wins)
                         .arg(shown.tally(Seat::Two).wins);
    scene.celebrates = true;
    scene.starsEarned = match.stars();
    scene.verdict = text.verdict();
    scene.summary = ChallengeText::lesson(match.challenge().id);
    scene.tell = text.explanation();
    scene.spokenProgress = ChallengeText::stars(match.stars());
}

} // namespace jokenpo
