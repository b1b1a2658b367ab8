#include "ui/play/play_page.h"

#include "model/match_controller.h"
#include "text/words.h"
#include "ui/arena/arena_view.h"
#include "ui/fairness/fairness_panel.h"
#include "ui/fairness/seal_button.h"
#include "ui/mind/mind_panel.h"
#include "ui/play/match_bar.h"
#include "ui/play/move_pad.h"
#include "ui/play/pending_notice.h"
#include "ui/play/round_strip.h"
#include "ui/play/throw_keys.h"
#include "ui/play/watch_controls.h"
#include "ui/widgets/parts.h"
#include "ui/widgets/translated.h"

#include <QStackedWidget>

using namespace Qt::StringLiterals;

namespace jokenpo {

PlayPage::PlayPage(MatchController &match, MatchSetup &setup, Preferences &preferences,
                   QWidget *parent)
    : QWidget(parent)
    , m_match(match)
    , m_matchBar(new MatchBar(setup, this))
    , m_arena(new ArenaView(match.presenter(), this))
    , m_rematch(makeButton(u"rematch"_s, "hero"))
    , m_tells(makeButton(u"tells"_s, "hero"))
    , m_nextLevel(makeButton(u"nextLevel"_s, "hero"))
    , m_pad(new MovePad(match.session(), this))
    , m_watch(new WatchControls(match.autoplay(), this))
    , m_mind(new MindPanel(match.forecasts(), this))
    , m_seal(new SealButton)
    , m_side(new QStackedWidget)
{
    arrange();

    connect(new ThrowKeys(match.session(), this), &ThrowKeys::thrown, m_pad, &MovePad::throwByKey);
    connect(m_matchBar, &MatchBar::entryFinished, this, &PlayPage::focusControls);
    connect(m_rematch, &QPushButton::clicked, &match, &MatchController::rematch);
    connect(m_tells, &QPushButton::clicked, this, &PlayPage::tellsRequested);
    connect(m_nextLevel, &QPushButton::clicked, &match, &MatchController::playNextLevel);
    connect(m_mind, &MindPanel::timingChosen, &preferences, &Preferences::setMindTiming);
    connect(m_mind, &MindPanel::warmUpChosen, &setup, &MatchSetup::setWarmUp);
    connect(&match.presenter(), &Presenter::begun, this, &PlayPage::onMatchBegun);
    connect(&match.presenter(), &Presenter::finished, this, &PlayPage::onMatchFinished);
    for (const auto signal : {&PlaySession::advanced, &PlaySession::locked})
        connect(&match.session(), signal, this, &PlayPage::showSeals);
    for (const auto signal : {&Presenter::begun, &Presenter::roundsShown})
        connect(&match.presenter(), signal, this, &PlayPage::showSeals);
    connect(m_seal, &SealButton::toggled, this, &PlayPage::showFairness);
    applyOnZoom(this, [this] { applySizes(); });

    keepTranslated(this, [this] {
        m_rematch->setText(tr("Rematch"));
        refreshFinishButtons();
    });
    onMatchBegun();
    showSeals();
}

void PlayPage::focusControls()
{
    if (!m_rematch->isHidden())
        m_rematch->setFocus(Qt::OtherFocusReason);
    else if (m_pad->isHidden())
        m_watch->setFocus(Qt::OtherFocusReason);
    else
        m_pad->takeFocus();
}

void PlayPage::resizeEvent(QResizeEvent * /*event*/)
{
    applySizes();
}

void PlayPage::applySizes()
{
    m_side->setFixedWidth(MindPanel::widthOn(*this));
    m_pad->setFixedHeight(std::clamp(height() / 5, heightOfLines(7), heightOfLines(12)));
    layout()->activate(); // At once, so that the arena is not drawn at a size that will not last.
}

void PlayPage::mousePressEvent(QMouseEvent * /*event*/)
{
    // A click on the background takes the focus out of a name field, so that keys throw again.
    focusControls();
}

void PlayPage::arrange()
{
    for (QPushButton *button : {m_rematch, m_tells, m_nextLevel})
        m_arena->addFinishButton(button);

    QHBoxLayout *strip = makeRow(10);
    strip->addWidget(new RoundStrip(m_match.presenter()), 1);
    strip->addWidget(m_seal);

    QVBoxLayout *table = makeColumn(10);
    table->addWidget(new PendingNotice(m_match, this));
    table->addWidget(m_arena, 1);
    table->addLayout(strip);
    table->addWidget(m_pad);
    table->addWidget(m_watch);

    QHBoxLayout *body = makeRow(gutter);
    body->addLayout(table, 1);
    m_side->addWidget(m_mind);
    body->addWidget(m_side);

    QVBoxLayout *page = makeColumn(8);
    page->addWidget(m_matchBar);
    page->addLayout(body, 1);
    setLayout(page);
}

void PlayPage::onMatchBegun()
{
    const bool keepsFocus = !isVisible() || m_matchBar->isAncestorOf(window()->focusWidget());
    const bool isWatched = m_match.presenter().config().players.mode() == PlayMode::Watch;
    m_rematch->hide();
    refreshFinishButtons();
    m_pad->setVisible(!isWatched);
    m_watch->setVisible(isWatched);
    m_watch->setFinished(false);
    m_seal->setVisible(m_match.presenter().config().players.mode() == PlayMode::Solo);
    if (m_seal->isHidden())
        m_seal->setChecked(false);
    if (!keepsFocus)
        focusControls();
}

void PlayPage::onMatchFinished()
{
    const bool isTyping = m_matchBar->isAncestorOf(window()->focusWidget())
                          && window()->focusWidget()->testAttribute(Qt::WA_InputMethodEnabled);
    m_rematch->show();
    refreshFinishButtons();
    if (isVisible() && !isTyping)
        focusControls();
    m_watch->setFinished(true);
}

void PlayPage::refreshFinishButtons()
{
    const Presenter &shown = m_match.presenter();
    m_tells->setVisible(!m_rematch->isHidden() && shown.shown().roundCount() > 0);
    m_tells->setText(shown.config().players.mode() == PlayMode::Solo ? tr("Your tells")
                                                                     : tr("Tells"));
    const BotInfo *next = m_match.nextLevel();
    m_nextLevel->setVisible(next && !m_rematch->isHidden());
    if (next) {
        m_nextLevel->setText(
            tr("Level %1: %2").arg(next->level).arg(Words::translated(next->name)));
        m_nextLevel->setToolTip(Words::translated(next->description));
    }
}

void PlayPage::showSeals()
{
    const PlaySession &session = m_match.session();
    const auto isReady = [&](Seat seat) {
        return session.config().players[seat].isPerson() && session.hasSealed(seat);
    };
    m_arena->feed().setReady({isReady(Seat::One), isReady(Seat::Two)});

    // The last seal must not be opened before the hands are.
    if (m_match.presenter().phase() == Presenter::Phase::Pumping)
        return;
    m_seal->setCode(session.sealCode());
    if (m_seal->isChecked())
        m_fairness->refresh();
}

void PlayPage::showFairness(bool shown)
{
    if (!m_fairness) {
        m_side->addWidget(m_fairness = new FairnessPanel(m_match.session()));
        connect(m_fairness, &FairnessPanel::closed, this, [this] {
            m_seal->setChecked(false);
            focusControls();
        });
    }
    m_side->setCurrentIndex(shown ? 1 : 0);
    showSeals();
}

} // namespace jokenpo
