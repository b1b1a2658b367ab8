#include "ui/play/play_page.h"

#include "model/match_controller.h"
#include "ui/arena/arena_view.h"
#include "ui/fairness/seal_button.h"
#include "ui/mind/matrix_lesson.h"
#include "ui/mind/mind_panel.h"
#include "ui/play/finish_buttons.h"
#include "ui/play/handover_notice.h"
#include "ui/play/match_bar.h"
#include "ui/play/move_pad.h"
#include "ui/play/pending_notice.h"
#include "ui/play/round_strip.h"
#include "ui/play/short_match_notice.h"
#include "ui/play/side_panel.h"
#include "ui/play/throw_keys.h"
#include "ui/play/watch_controls.h"
#include "ui/widgets/isolation_notice.h"
#include "ui/widgets/parts.h"
#include "ui/widgets/translated.h"
#include "ui/widgets/wrapping_row.h"

#include <QApplication>

namespace jokenpo {

PlayPage::PlayPage(MatchController &match, MatchSetup &setup, Preferences &preferences,
                   const Series &series, QWidget *parent)
    : QWidget(parent)
    , m_match(match)
    , m_matchBar(new MatchBar(setup, preferences, this))
    , m_tableArea(new QWidget(this))
    , m_arena(new ArenaView(match.presenter(), &match.forecasts(), m_tableArea))
    , m_finishButtons(new FinishButtons(match, m_arena))
    , m_pad(new MovePad(match.session(), m_tableArea))
    , m_watch(new WatchControls(match.autoplay(), m_tableArea))
    , m_seal(new SealButton)
    , m_side(new SidePanel(match, preferences, series, this))
    , m_table(makeColumn(8))
{
    arrange();

    connect(new ThrowKeys(match.session(), this), &ThrowKeys::thrown, m_pad, &MovePad::throwByKey);
    connect(m_matchBar, &MatchBar::entryFinished, this, &PlayPage::focusControls);
    connect(m_finishButtons, &FinishButtons::reviewRequested, this, &PlayPage::reviewRequested);
    connect(m_finishButtons, &FinishButtons::tellsRequested, this, &PlayPage::tellsRequested);
    connect(&match.presenter(), &Presenter::begun, this, &PlayPage::onMatchBegun);
    connect(&match.presenter(), &Presenter::finished, this, &PlayPage::onMatchFinished);
    for (const auto signal : {&PlaySession::advanced, &PlaySession::locked})
        connect(&match.session(), signal, this, &PlayPage::showSeals);
    for (const auto signal : {&Presenter::begun, &Presenter::roundsShown})
        connect(&match.presenter(), signal, this, &PlayPage::showSeals);
    connect(&match.session(), &PlaySession::memoryChanged, this, &PlayPage::showSeals);
    connect(m_seal, &SealButton::toggled, m_side, &SidePanel::showFairness);
    connect(m_side, &SidePanel::fairnessClosed, this, [this] {
        m_seal->setChecked(false);
        focusControls();
    });
    connect(m_seal, &SealButton::clicked, this, [this] { showLesson(false); });
    connect(m_side, &SidePanel::lessonRequested, this, [this] { showLesson(true); });
    connect(&match.forecasts(), &ForecastModel::changed, this, [this] {
        if (!std::holds_alternative<Reactions>(m_match.forecasts().explanation().evidence))
            showLesson(false);
    });
    m_arena->feed().setAmendment([&match](Scene &scene) {
        if (scene.isFinished)
            scene.tell = match.strongestTell().sentence();
    });
    connect(&match.strongestTell(), &StrongestTell::changed, &m_arena->feed(), &ArenaFeed::refresh);
    applyOnZoom(this, [this] { applySizes(); });

    onMatchBegun();
    showSeals();
}

void PlayPage::focusControls()
{
    if (m_match.presenter().phase() == Presenter::Phase::Finished)
        (showsLesson() ? static_cast<QWidget *>(m_lesson) : m_finishButtons)
            ->setFocus(Qt::OtherFocusReason);
    else if (m_pad->isHidden())
        m_watch->setFocus(Qt::OtherFocusReason);
    else
        m_pad->takeFocus();
}

void PlayPage::resizeEvent(QResizeEvent * /*event*/)
{
    applySizes();
}

void PlayPage::mousePressEvent(QMouseEvent * /*event*/)
{
    // A click on the background takes the focus out of a name field, so that keys throw again.
    focusControls();
}

void PlayPage::arrange()
{
    m_arena->addFinishButtons(m_finishButtons);

    QHBoxLayout *strip = makeRow(8);
    strip->addWidget(new RoundStrip(m_match.presenter()), 1);
    strip->addWidget(m_seal);

    for (Notice *notice : std::initializer_list<Notice *>{
             new PendingNotice(m_match, m_tableArea), new HandoverNotice(m_match, m_tableArea),
             new ShortMatchNotice(m_match, m_tableArea), makeIsolationNotice()}) {
        m_table->addWidget(notice);
        // An answer also ends the typing of a name, so that keys throw again.
        for (const QPushButton *answer : notice->findChildren<QPushButton *>())
            connect(answer, &QPushButton::clicked, this, &PlayPage::focusControls);
    }
    m_table->addWidget(m_arena, 1);
    m_table->addLayout(strip);
    m_table->addWidget(m_pad);
    m_table->addWidget(m_watch);

    auto *body = new WrappingRow(gutter, cardLines);
    m_tableArea->setLayout(m_table);
    body->addWidget(m_tableArea);
    MindPanel::addBeside(body, m_side);

    QVBoxLayout *page = makeColumn(8);
    page->addWidget(m_matchBar);
    page->addLayout(body, 1);
    setLayout(page);
}

Notice *PlayPage::makeIsolationNotice()
{
    auto *notice = new IsolationNotice(m_tableArea);
    const Presenter &presenter = m_match.presenter();
    connect(&presenter, &Presenter::begun, notice, &QWidget::hide);
    connect(&presenter, &Presenter::finished, notice, [notice, &presenter] {
        for (const Seat seat : bothSeats) {
            if (notice->isHidden())
                notice->display(presenter.fault(seat));
        }
    });
    connect(notice, &IsolationNotice::runWithoutIsolationRequested, &m_match,
            &MatchController::rematchWithoutIsolation);
    return notice;
}

void PlayPage::applySizes()
{
    m_pad->setFixedHeight(showsLesson() ? heightOfLines(5.5) : MovePad::heightOn(*this));
    // At once, so that the arena is not drawn at a size that will not last.
    layout()->activate();
    m_table->activate();
}

void PlayPage::onMatchBegun()
{
    const bool keepsFocus = !isVisible() || m_matchBar->isAncestorOf(window()->focusWidget())
                            || QApplication::activePopupWidget();
    const PlayMode mode = m_match.presenter().config().players.mode();
    m_pad->setVisible(mode != PlayMode::Watch);
    m_watch->setVisible(mode == PlayMode::Watch);
    m_watch->setFinished(false);
    m_seal->setVisible(mode == PlayMode::Solo);
    if (m_seal->isHidden())
        m_seal->setChecked(false);
    if (!keepsFocus)
        focusControls();
}

void PlayPage::onMatchFinished()
{
    const bool isTyping = m_matchBar->isAncestorOf(window()->focusWidget())
                          && window()->focusWidget()->testAttribute(Qt::WA_InputMethodEnabled);
    if (isVisible() && !isTyping)
        focusControls();
    m_watch->setFinished(true);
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
    m_side->showFairness(m_seal->isChecked());
}

void PlayPage::showLesson(bool shown)
{
    if (shown == showsLesson())
        return;
    if (!m_lesson) {
        m_lesson = new MatrixLesson(m_match.forecasts());
        m_table->insertWidget(m_table->indexOf(m_arena), m_lesson, 1);
        connect(m_lesson, &MatrixLesson::closed, this, [this] { showLesson(false); });
    }
    m_lesson->setVisible(shown);
    for (QWidget *part : std::initializer_list<QWidget *>{m_matchBar, m_arena, m_side})
        part->setVisible(!shown);
    applySizes();
    focusControls();
}

bool PlayPage::showsLesson() const
{
    return m_lesson && !m_lesson->isHidden();
}

} // namespace jokenpo
