#include "ui/challenges/attempt_buttons.h"

#include "model/challenges/challenge_controller.h"
#include "model/challenges/challenge_text.h"
#include "ui/widgets/parts.h"
#include "ui/widgets/translated.h"

using namespace Qt::StringLiterals;

namespace jokenpo {

AttemptButtons::AttemptButtons(ChallengeController &challenges, QWidget *parent)
    : QWidget(parent)
    , m_challenges(challenges)
    , m_main(makeButton(u"goOn"_s, "hero"))
    , m_again(makeButton(u"playChallengeAgain"_s, "large"))
{
    setLayout(makeRow(8, {m_main, m_again}));
    layout()->setAlignment(Qt::AlignCenter);
    setFocusProxy(m_main);
    ignoreDoubleClicks(m_main);
    connect(m_main, &QPushButton::clicked, this, &AttemptButtons::goOn);
    connect(m_again, &QPushButton::clicked, this, [this] { m_challenges.restart(m_id); });
    keepTranslated(this, [this] { refresh(); });
}

void AttemptButtons::display(ChallengeId id, Ending ending)
{
    m_id = id;
    m_ending = ending;
    refresh();
}

void AttemptButtons::refresh()
{
    if (m_ending == Ending::Failed)
        m_main->setText(tr("Try again"));
    else if (m_ending == Ending::RuleCalled)
        m_main->setText(tr("Next rule"));
    else if (const std::optional<ChallengeId> next = nextChallenge())
        m_main->setText(tr("Next: %1").arg(ChallengeText::title(*next)));
    else
        m_main->setText(tr("All challenges"));
    m_again->setText(tr("Play again"));
    m_again->setVisible(m_ending == Ending::Passed && m_id != ChallengeId::Daily);
}

void AttemptButtons::goOn()
{
    if (m_ending == Ending::Failed)
        m_challenges.restart(m_id);
    else if (m_ending == Ending::RuleCalled)
        m_challenges.match().beginNextRule();
    else if (const std::optional<ChallengeId> next = nextChallenge())
        m_challenges.open(*next);
    else
        emit closed();
}

std::optional<ChallengeId> AttemptButtons::nextChallenge() const
{
    return m_id == ChallengeId::Daily ? std::nullopt : m_challenges.progress().next(m_id);
}

} // namespace jokenpo
