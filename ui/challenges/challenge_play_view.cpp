#include "ui/challenges/challenge_play_view.h"

#include "model/challenges/attempt_text.h"
#include "model/challenges/challenge_controller.h"
#include "model/challenges/challenge_text.h"
#include "ui/arena/arena_view.h"
#include "ui/challenges/attempt_buttons.h"
#include "ui/challenges/challenge_heading.h"
#include "ui/challenges/goal_meter.h"
#include "ui/challenges/notebook_panel.h"
#include "ui/mind/mind_panel.h"
#include "ui/play/move_pad.h"
#include "ui/play/round_strip.h"
#include "ui/play/throw_keys.h"
#include "ui/widgets/parts.h"
#include "ui/widgets/wrapping_row.h"

#include <QStackedWidget>

namespace jokenpo {

ChallengePlayView::ChallengePlayView(ChallengeController &challenges, QWidget *parent)
    : QWidget(parent)
    , m_match(challenges.match())
    , m_heading(new ChallengeHeading(this))
    , m_meter(new GoalMeter(m_match, this))
    , m_arena(new ArenaView(m_match.presenter(), &m_match.forecasts(), this))
    , m_buttons(new AttemptButtons(challenges, m_arena))
    , m_pad(new MovePad(m_match.session(), this))
    , m_side(new QStackedWidget(this))
{
    arrange();
    m_arena->feed().setAmendment([this](Scene &scene) { amend(scene); });

    connect(new ThrowKeys(m_match.session(), this), &ThrowKeys::thrown, m_pad,
            &MovePad::throwByKey);
    connect(m_heading, &ChallengeHeading::closed, this, &ChallengePlayView::closed);
    connect(m_heading, &ChallengeHeading::restartRequested, &challenges,
            &ChallengeController::restart);
    connect(m_buttons, &AttemptButtons::closed, this, &ChallengePlayView::closed);
    connect(m_buttons, &AttemptButtons::finaleRequested, this, &ChallengePlayView::finaleRequested);
    connect(&m_match.presenter(), &Presenter::finished, this, [this] {
        showButtons();
        if (isVisible())
            focusControls();
    });
    applyOnZoom(this, [this] { applySizes(); });
}

void ChallengePlayView::enter()
{
    m_heading->display(m_match.challenge().id);
    m_side->setCurrentIndex(m_match.challenge().isMystery() ? 0 : 1);
    m_arena->feed().refresh();
    showButtons();
    focusControls();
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
    m_arena->addFinishButtons(m_buttons);
    // The ending's buttons and text need more width than a round does.
    applyOnZoom(this, [this] { m_arena->setMinimumWidth(heightOfLines(32)); });
    m_side->addWidget(new NotebookPanel(m_match, m_side));
    m_side->addWidget(new MindPanel(m_match.forecasts(), m_side));

    auto *top = new WrappingRow(gutter);
    top->addWidget(m_heading, 1);
    MindPanel::addBeside(top, m_meter);
    QVBoxLayout *table = makeColumn(8);
    table->addWidget(m_arena, 1);
    table->addWidget(new RoundStrip(m_match.presenter()));
    table->addWidget(m_pad);
    auto *body = new WrappingRow(gutter, cardLines);
    auto *tableArea = new QWidget(this); // One widget, so that a scrolling page shows it whole.
    tableArea->setLayout(table);
    body->addWidget(tableArea);
    MindPanel::addBeside(body, m_side);
    QVBoxLayout *page = makeColumn(8);
    page->addLayout(top);
    page->addLayout(body, 1);
    setLayout(page);
}

void ChallengePlayView::applySizes()
{
    m_pad->setFixedHeight(MovePad::heightOn(*this));
    // At once, so that the arena is not drawn at a size that will not last.
    layout()->activate();
    m_pad->parentWidget()->layout()->activate();
}

void ChallengePlayView::amend(Scene &scene) const
{
    const AttemptText text(m_match);
    const bool isMystery = m_match.challenge().isMystery();
    std::optional<Remark> remark;
    if (isMystery && !scene.isPumping)
        remark = text.remark();
    else if (m_match.forecasts().isPeeking() && !scene.isPumping)
        remark = text.coaching(m_match.forecasts().explanation());
    // A bot in disguise would give itself away by telling its guesses, so it says nothing else.
    if (remark || isMystery) {
        scene.speech = remark ? Speech{remark->headline, remark->detail} : Speech{};
        scene.two.mood = static_cast<int>(remark ? remark->mood : Mood::Calm);
    }
    if (!scene.isFinished) {
        scene.spokenProgress = text.standing();
        return;
    }
    scene.starsEarned = m_match.stars();
    scene.celebrates = scene.starsEarned > 0;
    scene.matchOutcome = static_cast<int>(scene.celebrates ? Outcome::OneWins : Outcome::TwoWins);
    scene.verdict = text.verdict();
    scene.summary = text.summary();
    scene.tell = text.lesson();
    scene.spokenProgress = ChallengeText::stars(scene.starsEarned);
}

void ChallengePlayView::showButtons()
{
    m_buttons->display(m_match.challenge().id, m_match.stars() > 0);
    m_buttons->setVisible(m_match.isFinished());
}

} // namespace jokenpo
