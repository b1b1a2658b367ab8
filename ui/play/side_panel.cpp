#include "ui/play/side_panel.h"

#include "analysis/examples.h"
#include "model/mind/forecast_model.h"
#include "model/play/play_session.h"
#include "ui/fairness/fairness_panel.h"
#include "ui/mind/mind_panel.h"
#include "ui/play/bot_log_panel.h"
#include "ui/play/giveaway_panel.h"
#include "ui/play/series_panel.h"
#include "ui/widgets/parts.h"
#include "ui/widgets/translated.h"

#include <QPushButton>

using namespace Qt::StringLiterals;

namespace jokenpo {
namespace {

/// An even forecast over an empty table says nothing.
bool isInformative(const ForecastModel &mind)
{
    const Explanation &thinking = mind.explanation();
    return mind.isPeeking() || totalOf(thinking.reactions().columnTotals()) > 0
           || likeliestMoves(mind.variant(), thinking.forecast).size()
                  < movesOf(mind.variant()).size();
}

} // namespace

SidePanel::SidePanel(PlaySession &session, ForecastModel &mind, Isolation &isolation,
                     Preferences &preferences, const Series &series, QWidget *parent)
    : QStackedWidget(parent)
    , m_session(session)
    , m_mind(mind)
    , m_isolation(isolation)
    , m_preferences(preferences)
    , m_series(series)
{
    connect(&mind.presenter(), &Presenter::begun, this, &SidePanel::onMatchBegun);
    connect(&mind.presenter(), &Presenter::changed, this, &SidePanel::refresh);
    connect(&mind, &ForecastModel::changed, this, &SidePanel::refresh);
    keepTranslated(this, [this] { refresh(); });
}

void SidePanel::toggle(Request request)
{
    m_request = request == m_request ? Request::None : request;
    refresh();
    if (m_request == Request::None)
        emit closed();
}

int SidePanel::share() const
{
    if (m_giveaway && currentWidget() == m_giveaway)
        return 50;
    if (m_request != Request::None)
        return 46;
    const bool isOneReason = std::holds_alternative<Reasons>(m_mind.explanation().evidence);
    return currentWidget() == m_mindPanel && isOneReason && !m_preferences.showsMore() ? 27 : 34;
}

QSize SidePanel::minimumSizeHint() const
{
    const int usual = share() < 34 ? heightOfLines(17) : MindPanel::widthForMatrix();
    return (currentWidget() ? currentWidget()->minimumSizeHint() : QSize()).expandedTo({usual, 0});
}

void SidePanel::onMatchBegun()
{
    const Players &players = m_mind.config().players;
    const bool hasProgram = std::ranges::any_of(players.values, &PlayerRef::program);
    if (m_request == Request::Fairness || !hasProgram)
        m_request = Request::None;
    m_showsReading = false;
    m_hasMindArrived = false;
}

void SidePanel::refresh()
{
    QWidget *panel = wantedPanel();
    if (panel)
        setCurrentWidget(panel);
    emit panelChanged(); // First, so that the panel arrives with its own share of the width.
    setVisible(panel);
    updateGeometry();
}

QWidget *SidePanel::wantedPanel()
{
    const Presenter &presenter = m_mind.presenter();
    if (m_request == Request::Fairness)
        return fairnessPanel();
    if (m_request == Request::BotLog)
        return botLogPanel();
    if (m_mind.config().isBet() && presenter.phase() == Presenter::Phase::Finished)
        return giveawayPanel();
    if (m_mind.config().players.mode() == PlayMode::TwoPeople)
        return m_showsReading ? mindPanel() : seriesPanel();

    // It arrives between throws, so that the arena does not change size under a flipping card.
    const bool mayArrive = presenter.phase() != Presenter::Phase::Acting || !presenter.isAnimated();
    m_hasMindArrived =
        m_mind.hasForecastToShow() && (m_hasMindArrived || (mayArrive && isInformative(m_mind)));
    return m_hasMindArrived ? mindPanel() : nullptr;
}

void SidePanel::showReading(bool shown)
{
    const bool hadFocus = isAncestorOf(window()->focusWidget());
    m_showsReading = shown;
    refresh();
    if (hadFocus && shown)
        m_toSeries->setFocus();
}

QWidget *SidePanel::mindPanel()
{
    if (!m_mindPanel) {
        addWidget(m_mindPanel = new MindPanel(m_mind, this));
        QPushButton *enlarge = makeButton(u"enlargeMatrix"_s, "link");
        m_mindPanel->addMatrixLink(enlarge);
        m_mindPanel->addFooterLink(m_peek = makeButton(u"peek"_s, "link"));
        m_mindPanel->addFooterLink(m_toSeries = makeButton(u"toSeries"_s, "link"));
        m_mindPanel->setShowsMore(m_preferences.showsMore());

        connect(m_mindPanel, &MindPanel::showsMoreChanged, &m_preferences,
                &Preferences::setShowsMore);
        connect(m_mindPanel, &MindPanel::showsMoreChanged, this, &SidePanel::refresh);
        connect(enlarge, &QPushButton::clicked, this, &SidePanel::lessonRequested);
        connect(m_toSeries, &QPushButton::clicked, this, [this] { showReading(false); });
        connect(m_peek, &QPushButton::clicked, this, [this] {
            m_preferences.setMindTiming(m_mind.isPeeking() ? MindTiming::AfterThrow
                                                           : MindTiming::BeforeThrow);
        });
        keepTranslated(enlarge, [this, enlarge] {
            m_peek->setToolTip(tr("Throwing after a peek marks the match as assisted."));
            m_toSeries->setText(tr("‹ Back"));
            enlarge->setText(tr("Enlarge"));
            enlarge->setToolTip(tr("Fills the window with the matrix, while play goes on."));
        });
    }
    const PlayMode mode = m_mind.config().players.mode();
    const bool mayPeek = mode == PlayMode::Solo && !m_mind.config().isBet();
    m_peek->setVisible(mayPeek && (m_preferences.showsMore() || m_mind.isPeeking()));
    m_peek->setText(m_mind.isPeeking() ? tr("Stop peeking") : tr("Peek at my next guess"));
    m_toSeries->setVisible(mode == PlayMode::TwoPeople);
    return m_mindPanel;
}

QWidget *SidePanel::seriesPanel()
{
    if (!m_seriesPanel) {
        addWidget(m_seriesPanel = new SeriesPanel(m_series, m_mind.presenter()));
        connect(m_seriesPanel, &SeriesPanel::readingRequested, this, [this] { showReading(true); });
    }
    return m_seriesPanel;
}

QWidget *SidePanel::fairnessPanel()
{
    if (!m_fairness) {
        addWidget(m_fairness = new FairnessPanel(m_session, m_mind.presenter(), m_isolation));
        connect(m_fairness, &FairnessPanel::closed, this, [this] { toggle(Request::Fairness); });
    }
    return m_fairness;
}

QWidget *SidePanel::botLogPanel()
{
    if (!m_botLog) {
        addWidget(m_botLog = new BotLogPanel(m_session, m_mind.presenter()));
        connect(m_botLog, &BotLogPanel::closed, this, [this] { toggle(Request::BotLog); });
    }
    return m_botLog;
}

/// Null if nothing gave the person away.
QWidget *SidePanel::giveawayPanel()
{
    const std::optional<Giveaway> giveaway =
        Giveaway::of(m_mind.presenter().shown(), Seat::One, m_mind.forgottenRounds());
    if (!giveaway)
        return nullptr;
    if (!m_giveaway) {
        addWidget(m_giveaway = new GiveawayPanel);
        connect(m_giveaway, &GiveawayPanel::tellsRequested, this, &SidePanel::tellsRequested);
    }
    m_giveaway->display(*giveaway, m_mind);
    return m_giveaway;
}

} // namespace jokenpo
