#include "ui/challenges/attempt_buttons.h"

#include "model/challenges/challenge_controller.h"
#include "model/challenges/challenge_text.h"
#include "ui/challenges/share_button.h"
#include "ui/widgets/parts.h"
#include "ui/widgets/translated.h"

using namespace Qt::StringLiterals;

namespace jokenpo {

AttemptButtons::AttemptButtons(ChallengeController &challenges, QWidget *parent)
    : QWidget(parent)
    , m_challenges(challenges)
    , m_main(makeButton(u"goOn"_s, "hero"))
    , m_share(makeShareButton(
          challenges.progress(), [&challenges] { return challenges.match().attempt().day; },
          "secondary"))
    , m_again(makeButton(u"playChallengeAgain"_s, "secondary"))
{
    setLayout(makeRow(8));
    for (QPushButton *button : {m_main, m_share, m_again}) {
        // With fixed heights, the row would be only as tall as its lowest button.
        button->setSizePolicy(QSizePolicy::Minimum, QSizePolicy::Minimum);
        layout()->addWidget(button);
    }
    setFocusProxy(m_main);
    ignoreDoubleClicks(m_main);
    connect(m_main, &QPushButton::clicked, this, &AttemptButtons::goOn);
    connect(m_again, &QPushButton::clicked, this, [this] { m_challenges.restart(m_id); });
    keepTranslated(this, [this] { refresh(); });
}

void AttemptButtons::display(ChallengeId id, bool hasPassed)
{
    m_id = id;
    m_hasPassed = hasPassed;
    refresh();
}

void AttemptButtons::refresh()
{
    if (!m_hasPassed)
        m_main->setText(tr("Try again"));
    else if (m_id == ChallengeId::Final)
        m_main->setText(tr("See the ending"));
    else if (const std::optional<ChallengeId> next = nextChallenge())
        m_main->setText(tr("Next: %1").arg(ChallengeText::title(*next)));
    else
        m_main->setText(tr("All challenges"));
    m_again->setText(tr("Play again"));
    m_again->setVisible(m_hasPassed && m_id != ChallengeId::Daily);
    m_share->setVisible(m_hasPassed && m_id == ChallengeId::Daily);
}

void AttemptButtons::goOn()
{
    if (!m_hasPassed)
        m_challenges.restart(m_id);
    else if (m_id == ChallengeId::Final)
        emit finaleRequested();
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
