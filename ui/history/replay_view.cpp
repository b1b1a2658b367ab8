#include "ui/history/replay_view.h"

#include "model/history/history_text.h"
#include "text/words.h"
#include "ui/arena/arena_view.h"
#include "ui/mind/mind_panel.h"
#include "ui/play/round_strip.h"
#include "ui/widgets/accessibility.h"
#include "ui/widgets/choice_box.h"
#include "ui/widgets/elided_label.h"
#include "ui/widgets/jumping_slider.h"
#include "ui/widgets/parts.h"
#include "ui/widgets/task_bar.h"
#include "ui/widgets/translated.h"

#include <QShortcut>

using namespace Qt::StringLiterals;

namespace jokenpo {

ReplayView::ReplayView(const Preferences &preferences, QWidget *parent)
    : QWidget(parent)
    , m_replay(preferences)
    , m_review(m_replay)
    , m_forecasters{nullptr}
    , m_title(new ElidedLabel)
    , m_asked(new ChoiceBox(u"askedBot"_s))
    , m_slider(new JumpingSlider(Qt::Horizontal))
    , m_arena(new ArenaView(m_replay.presenter(), &m_replay.forecasts(), this))
    , m_mind(new MindPanel(m_replay.forecasts(), this))
{
    std::ranges::copy(forecastingBots(), std::back_inserter(m_forecasters));
    QVBoxLayout *table = makeColumn(10, {new TaskBar(m_replay.task(), u"replayTask"_s),
                                         new TaskBar(m_review.task(), u"reviewTask"_s),
                                         makeReviewBar(),
                                         {m_arena, 1},
                                         new RoundStrip(m_replay.presenter(), this),
                                         makeControls()});
    QHBoxLayout *body = makeCardRow({{table, 1}});
    MindPanel::addBeside(body, m_mind);
    setLayout(makeColumn(8, {makeHeader(), {body, 1}}));
    setFocusProxy(m_slider);

    connect(&m_replay, &Replay::changed, this, &ReplayView::refresh);
    for (const auto &step : {std::pair{Qt::Key_Left, -1},
                             {Qt::Key_Right, 1},
                             {Qt::Key_PageUp, -10},
                             {Qt::Key_PageDown, 10}}) {
        connect(new QShortcut(step.first, this), &QShortcut::activated, this,
                [this, step] { m_replay.seek(m_replay.position() + step.second); });
    }
}

ReplayView::~ReplayView()
{
    // These views read m_replay, which is destroyed before QWidget deletes its children.
    delete m_arena;
    delete m_mind;
}

void ReplayView::open(StoredMatch stored)
{
    m_review.stop();
    m_replay.open(std::move(stored));
}

QLayout *ReplayView::makeHeader()
{
    QPushButton *back = makeEscapeButton(u"closeReplay"_s);
    QLabel *askLabel = makeLabel("muted");
    setTextScale(m_title, 1.25, QFont::Bold);
    QHBoxLayout *header = makeRow(gutter, {back, {m_title, 1}, askLabel, m_asked});

    connect(back, &QPushButton::clicked, &m_replay.task(), &Task::abandon);
    connect(back, &QPushButton::clicked, &m_review, &Review::stop);
    connect(back, &QPushButton::clicked, this, &ReplayView::closed);
    connect(m_asked, &QComboBox::activated, this, [this](int index) {
        m_replay.ask(m_forecasters[index]);
        m_slider->setFocus();
    });
    keepTranslated(this, [=, this] {
        back->setText(tr("Back"));
        askLabel->setText(tr("Ask"));
        QStringList names;
        for (const BotInfo *bot : m_forecasters)
            names << (bot ? Words::translated(bot->name) : tr("The bot that played"));
        m_asked->setLabels(names);
        m_asked->setPurpose(tr("Ask a bot what it would have expected"));
        m_asked->setToolTip(m_asked->accessibleName());
        refresh();
    });
    return header;
}

/// Steps through the stops of the review. It is hidden while there is no review.
QWidget *ReplayView::makeReviewBar()
{
    auto *bar = new QFrame(this);
    setStyleRole(bar, "notice");
    QPushButton *previous = makeButton(u"previousRead"_s);
    QLabel *caption = makeParagraph(u"reviewCaption"_s, "heading");
    QPushButton *next = makeButton(u"nextRead"_s, "primary");
    caption->setAlignment(Qt::AlignCenter);
    QHBoxLayout *row = makeRow(gutter, {previous, {caption, 1}, next});
    setMargins(row, {gutter, 5, gutter, 5});
    bar->setLayout(row);

    connect(previous, &QPushButton::clicked, this,
            [this] { m_replay.seek(m_review.previousStop().value_or(m_replay.position())); });
    connect(next, &QPushButton::clicked, this,
            [this] { m_replay.seek(m_review.nextStop().value_or(m_replay.position())); });
    const auto showReview = [=, this] {
        bar->setHidden(!m_review.isActive());
        previous->setText(tr("Previous read"));
        previous->setEnabled(m_review.previousStop().has_value());
        next->setText(tr("Next read"));
        next->setEnabled(m_review.nextStop().has_value());
        if (const QString text = m_review.caption(); text != caption->text()) {
            caption->setText(text);
            if (bar->isVisible())
                announce(bar, text);
        }
    };
    connect(&m_review, &Review::changed, bar, showReview);
    keepTranslated(bar, showReview);
    return bar;
}

QWidget *ReplayView::makeControls()
{
    m_slider->setObjectName(u"replayPosition"_s);
    connect(m_slider, &QSlider::valueChanged, &m_replay, &Replay::seek);

    QPushButton *previous = makeButton(u"previousRound"_s);
    QPushButton *next = makeButton(u"nextRound"_s);
    QPushButton *review = makeButton(u"startReview"_s);
    QHBoxLayout *row = makeRow(gutter, {previous, {m_slider, 1}, next, review});
    connect(review, &QPushButton::clicked, this, [this] {
        m_slider->setFocus();
        m_review.start();
    });
    connect(&m_review, &Review::changed, review,
            [this, review] { review->setHidden(m_review.isActive()); });
    for (QPushButton *button : {previous, next}) {
        button->setAutoRepeat(true);
        connect(button, &QPushButton::clicked, this, [this, step = button == next ? 1 : -1] {
            m_replay.seek(m_replay.position() + step);
        });
    }
    keepTranslated(this, [=, this] {
        previous->setText(tr("Previous"));
        next->setText(tr("Next"));
        review->setText(tr("Review"));
        review->setToolTip(tr("Stop at the rounds that were easiest to read"));
        m_slider->setAccessibleName(tr("Round"));
        for (QWidget *control : std::initializer_list<QWidget *>{previous, m_slider, next})
            control->setToolTip(tr("The arrow keys step; Page Up, Page Down, Home and End jump."));
    });
    return makeCard(row);
}

void ReplayView::refresh()
{
    const QSignalBlocker blocker(m_slider);
    m_slider->setRange(1, m_replay.lastPosition());
    m_slider->setValue(m_replay.position());
    // Where the bot that played makes no forecast, the list names the one that stands in.
    const BotInfo *bot = m_replay.asked() || m_replay.task().isRunning()
                             ? m_replay.asked()
                             : m_replay.forecasts().onlooker();
    m_asked->setCurrentIndex(
        static_cast<int>(std::ranges::find(m_forecasters, bot) - m_forecasters.begin()));
    m_title->setText(HistoryText::players(m_replay.presenter().config().players) + u" · "_s
                     + HistoryText::date(m_replay.stored().info.started));
}

} // namespace jokenpo
