#include "ui/play/finish_buttons.h"

#include "model/match_controller.h"
#include "text/words.h"
#include "ui/widgets/input_guard.h"
#include "ui/widgets/parts.h"
#include "ui/widgets/translated.h"

using namespace Qt::StringLiterals;

namespace jokenpo {

FinishButtons::FinishButtons(MatchController &match, QWidget *parent)
    : QWidget(parent)
    , m_match(match)
    , m_rematch(makeButton(u"rematch"_s, "hero"))
    , m_nextLevel(makeButton(u"nextLevel"_s, "secondary"))
    , m_review(makeButton(u"review"_s, "secondary"))
    , m_tells(makeButton(u"tells"_s, "secondary"))
{
    setLayout(makeRow(8));
    for (QPushButton *button : {m_rematch, m_nextLevel, m_review, m_tells}) {
        // With fixed heights, the row would be only as tall as its lowest button.
        button->setSizePolicy(QSizePolicy::Minimum, QSizePolicy::Minimum);
        layout()->addWidget(button);
    }
    setFocusProxy(m_rematch);
    new InputGuard(this);

    connect(m_rematch, &QPushButton::clicked, &match, &MatchController::rematch);
    connect(m_nextLevel, &QPushButton::clicked, &match, &MatchController::playNextLevel);
    connect(m_review, &QPushButton::clicked, this, &FinishButtons::reviewRequested);
    connect(m_tells, &QPushButton::clicked, this, &FinishButtons::tellsRequested);
    for (const auto signal : {&Presenter::begun, &Presenter::finished})
        connect(&match.presenter(), signal, this, &FinishButtons::refresh);
    keepTranslated(this, [this] {
        m_rematch->setText(tr("Rematch"));
        m_review->setText(tr("Review"));
        m_review->setToolTip(tr("Replays the rounds in which you were easiest to read."));
        refresh();
    });
}

void FinishButtons::refresh()
{
    const Presenter &presenter = m_match.presenter();
    const PlayMode mode = presenter.config().players.mode();
    const bool hasRounds = presenter.shown().roundCount() > 0;
    m_review->setVisible(hasRounds && mode != PlayMode::Watch);
    m_tells->setVisible(hasRounds);
    m_tells->setText(mode == PlayMode::Solo ? tr("Your tells") : tr("Tells"));

    const BotInfo *next = m_match.nextLevel();
    m_nextLevel->setVisible(next);
    if (next) {
        m_nextLevel->setText(
            tr("Level %1: %2").arg(next->level).arg(Words::translated(next->name)));
        m_nextLevel->setToolTip(Words::translated(next->description));
    }
    setVisible(presenter.phase() == Presenter::Phase::Finished && !presenter.config().isBet());
}

} // namespace jokenpo
