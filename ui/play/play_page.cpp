#include "ui/play/play_page.h"

#include "model/match_controller.h"
#include "model/play/bet_text.h"
#include "model/play/series.h"
#include "ui/arena/arena_view.h"
#include "ui/mind/matrix_lesson.h"
#include "ui/play/bet_buttons.h"
#include "ui/play/finish_buttons.h"
#include "ui/play/match_bar.h"
#include "ui/play/match_notices.h"
#include "ui/play/move_pad.h"
#include "ui/play/play_footer.h"
#include "ui/play/side_panel.h"
#include "ui/play/throw_keys.h"
#include "ui/play/watch_controls.h"
#include "ui/widgets/isolation_notice.h"
#include "ui/widgets/parts.h"
#include "ui/widgets/translated.h"

#include <QApplication>

namespace jokenpo {

PlayPage::PlayPage(MatchController &match, MatchSetup &setup, Preferences &preferences,
                   const Series &series, QWidget *parent)
    : QWidget(parent)
    , m_match(match)
    , m_series(series)
    , m_matchBar(new MatchBar(setup, preferences, match.memory(), this))
    , m_stage(new QWidget(this))
    , m_arena(new ArenaView(match.presenter(), &match.forecasts(), m_stage))
    , m_finishButtons(new FinishButtons(match, m_arena))
    , m_footer(new PlayFooter(match.session(), match.forecasts(), preferences, m_stage))
    , m_side(new SidePanel(match.session(), match.forecasts(), match.isolation(), preferences,
                           series, m_stage))
    , m_pad(new MovePad(match.session(), this))
    , m_watch(new WatchControls(match.autoplay(), this))
    , m_betButtons(new BetButtons(match, this))
    , m_column(makeColumn(8))
    , m_stageRow(makeRow(gutter))
{
    arrange();
    connectParts();

    connect(&match.presenter(), &Presenter::begun, this, &PlayPage::onMatchBegun);
    connect(&match.presenter(), &Presenter::finished, this, &PlayPage::onMatchFinished);
    for (const auto signal : {&PlaySession::advanced, &PlaySession::locked})
        connect(&match.session(), signal, this, &PlayPage::showWhoIsReady);
    for (const auto signal : {&Presenter::begun, &Presenter::roundsShown})
        connect(&match.presenter(), signal, this, &PlayPage::showWhoIsReady);
    connect(&match.forecasts(), &ForecastModel::changed, this, [this] {
        if (!std::holds_alternative<Reactions>(m_match.forecasts().explanation().evidence))
            showLesson(false);
    });

    ArenaFeed &feed = m_arena->feed();
    feed.setAmendment([this](Scene &scene) { amend(scene); });
    connect(&match.strongestTell(), &StrongestTell::changed, &feed, &ArenaFeed::refresh);
    connect(&match.bestBet(), &BestBet::changed, &feed, &ArenaFeed::refresh);
    connect(&series, &Series::changed, &feed, &ArenaFeed::refresh);
    applyOnZoom(this, [this] { applySizes(); });
    onMatchBegun();
}

void PlayPage::setDailyUnsolved(bool isUnsolved)
{
    m_footer->setDailyUnsolved(isUnsolved);
    m_footer->layout()->activate();
    m_stageRow->invalidate();
    applySizes();
}

void PlayPage::focusControls()
{
    if (!m_betButtons->isHidden())
        m_betButtons->setFocus(Qt::OtherFocusReason);
    else if (m_match.presenter().phase() == Presenter::Phase::Finished)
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
    // A click on the background takes the focus out of the menu bar, so that keys throw again.
    focusControls();
}

void PlayPage::arrange()
{
    m_arena->addFinishButtons(m_finishButtons);

    m_arena->acceptClicks();
    QVBoxLayout *arena = makeColumn(4, {{m_arena, 1}, m_footer});
    addItems(m_stageRow, {{arena, 66}, {m_side, 34}});
    m_stage->setLayout(m_stageRow);

    m_column->addWidget(m_matchBar);
    for (Notice *notice :
         {MatchNotices::makePendingSetup(m_match, this), MatchNotices::makeLeftMatch(m_match, this),
          MatchNotices::makeHandover(m_match, this), MatchNotices::makeShortMatch(m_match, this),
          makeIsolationNotice()}) {
        m_column->addWidget(notice);
        for (const QPushButton *answer : notice->findChildren<QPushButton *>())
            connect(answer, &QPushButton::clicked, this, &PlayPage::focusControls);
    }
    // The controls have the whole width, so that they stay under the pointer when a panel arrives.
    addItems(m_column, {{m_stage, 1}, m_pad, m_watch, m_betButtons});
    setLayout(m_column);
}

void PlayPage::connectParts()
{
    using Request = SidePanel::Request;
    const auto toggleFairness = [this] { m_side->toggle(Request::Fairness); };
    connect(new ThrowKeys(m_match.session(), this), &ThrowKeys::thrown, m_pad,
            &MovePad::throwByKey);
    connect(m_arena, &ArenaView::handClicked, m_pad, &MovePad::throwByKey);
    connect(m_arena, &ArenaView::cardClicked, this, toggleFairness);
    connect(m_matchBar, &MatchBar::popupClosed, this, &PlayPage::focusControls,
            Qt::QueuedConnection);

    connect(m_matchBar, &MatchBar::roomRequested, this, &PlayPage::roomRequested);
    connect(m_footer, &PlayFooter::fairnessRequested, this, toggleFairness);
    connect(m_footer, &PlayFooter::botLogRequested, this,
            [this] { m_side->toggle(Request::BotLog); });
    connect(m_footer, &PlayFooter::dailyRequested, this, &PlayPage::dailyRequested);

    connect(m_side, &SidePanel::closed, this, &PlayPage::focusControls);
    connect(m_side, &SidePanel::lessonRequested, this, [this] { showLesson(true); });
    connect(m_side, &SidePanel::tellsRequested, this, &PlayPage::tellsRequested);
    connect(m_side, &SidePanel::panelChanged, this, [this] {
        m_stageRow->setStretch(0, 100 - m_side->share());
        m_stageRow->setStretch(1, m_side->share());
    });

    connect(m_finishButtons, &FinishButtons::reviewRequested, this, &PlayPage::reviewRequested);
    connect(m_finishButtons, &FinishButtons::tellsRequested, this, &PlayPage::tellsRequested);
    connect(m_betButtons, &BetButtons::challengeRequested, this, &PlayPage::challengeRequested);
}

/// Adds what the arena cannot know from the match alone.
void PlayPage::amend(Scene &scene) const
{
    const auto append = [](QString &line, const QString &part) {
        line += line.isEmpty() || part.isEmpty() ? part : QStringLiteral(" · ") + part;
    };
    const Presenter &presenter = m_match.presenter();
    if (!scene.bet.isOn) {
        if (scene.isFinished)
            scene.tell = m_match.strongestTell().sentence();
        // Two people have their tally in the panel.
        if (presenter.config().players.mode() != PlayMode::TwoPeople)
            append(scene.standing, m_series.tally());
        return;
    }

    const BetText text(presenter.shown(), Seat::One);
    if (const std::optional<int> best = m_match.bestBet().before();
        best && !presenter.isAssisted()) {
        append(scene.isFinished ? scene.bet.record : scene.bet.note, text.record(*best));
    } else if (!presenter.isAssisted()) {
        scene.bet.record = text.firstRecord();
    }
    append(scene.bet.note, m_series.tally());
}

Notice *PlayPage::makeIsolationNotice()
{
    auto *notice = new IsolationNotice(this);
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
    m_stageRow->activate();
}

void PlayPage::onMatchBegun()
{
    const bool keepsFocus = !isVisible() || m_matchBar->isAncestorOf(window()->focusWidget())
                            || QApplication::activePopupWidget();
    showControls();
    m_watch->setFinished(false);
    if (!keepsFocus)
        focusControls();
}

void PlayPage::onMatchFinished()
{
    showControls();
    if (isVisible() && !QApplication::activePopupWidget())
        focusControls();
    m_watch->setFinished(true);
}

void PlayPage::showControls()
{
    const Presenter &presenter = m_match.presenter();
    const bool isWatched = presenter.config().players.mode() == PlayMode::Watch;
    const bool isBetOver =
        presenter.config().isBet() && presenter.phase() == Presenter::Phase::Finished;
    m_betButtons->setVisible(isBetOver);
    m_pad->setVisible(!isWatched && !isBetOver);
    m_watch->setVisible(isWatched);
}

void PlayPage::showWhoIsReady()
{
    const PlaySession &session = m_match.session();
    const auto isReady = [&](Seat seat) {
        return session.config().players[seat].isPerson() && session.hasSealed(seat);
    };
    m_arena->feed().setReady({isReady(Seat::One), isReady(Seat::Two)});
}

void PlayPage::showLesson(bool shown)
{
    if (shown == showsLesson())
        return;
    if (!m_lesson) {
        m_lesson = new MatrixLesson(m_match.forecasts());
        m_column->insertWidget(m_column->indexOf(m_stage), m_lesson, 1);
        connect(m_lesson, &MatrixLesson::closed, this, [this] { showLesson(false); });
    }
    m_lesson->setVisible(shown);
    for (QWidget *part : std::initializer_list<QWidget *>{m_matchBar, m_stage})
        part->setVisible(!shown);
    applySizes();
    focusControls();
}

bool PlayPage::showsLesson() const
{
    return m_lesson && !m_lesson->isHidden();
}

} // namespace jokenpo
