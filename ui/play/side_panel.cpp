#include "ui/play/side_panel.h"

#include "model/match_controller.h"
#include "ui/fairness/fairness_panel.h"
#include "ui/mind/mind_panel.h"
#include "ui/play/memory_bar.h"
#include "ui/play/series_panel.h"
#include "ui/widgets/parts.h"
#include "ui/widgets/translated.h"

using namespace Qt::StringLiterals;

namespace jokenpo {

SidePanel::SidePanel(MatchController &match, Preferences &preferences, const Series &series,
                     QWidget *parent)
    : QStackedWidget(parent)
    , m_match(match)
    , m_series(series)
    , m_mind(new MindPanel(match.forecasts(), this))
    , m_peek(makeButton(u"peek"_s, "link"))
    , m_toSeries(makeButton(u"toSeries"_s, "link"))
    , m_skipWait(makeButton(u"skipWait"_s, "link"))
{
    QPushButton *enlarge = makeButton(u"enlargeMatrix"_s, "link");
    addWidget(m_mind);
    m_mind->addTitleLink(m_peek);
    m_mind->addTitleLink(m_toSeries);
    m_mind->addReasonLink(m_skipWait);
    m_mind->addMatrixLink(enlarge);
    m_mind->addFooter(new MemoryBar(match.memory(), m_mind));

    connect(m_peek, &QPushButton::clicked, this, [this, &preferences] {
        preferences.setMindTiming(m_match.forecasts().isPeeking() ? MindTiming::AfterThrow
                                                                  : MindTiming::BeforeThrow);
    });
    connect(m_toSeries, &QPushButton::clicked, this, [this] { showReading(false); });
    connect(m_skipWait, &QPushButton::clicked, &match, &MatchController::tryMindReader);
    connect(enlarge, &QPushButton::clicked, this, &SidePanel::lessonRequested);
    connect(&match.presenter(), &Presenter::begun, this, [this] { m_showsReading = false; });
    connect(&match.forecasts(), &ForecastModel::changed, this, &SidePanel::refresh);
    keepTranslated(this, [this, enlarge] {
        m_peek->setToolTip(tr("Throwing after a peek marks the match as assisted."));
        m_toSeries->setText(tr("‹ Back"));
        m_skipWait->setText(tr("Can't wait? Try\nthe Mind Reader ›"));
        m_skipWait->setToolTip(tr("Starts a match against a bot that needs no time to study you."));
        enlarge->setText(tr("Enlarge"));
        enlarge->setToolTip(tr("Fills the window with the matrix, while play goes on."));
        refresh();
    });
}

void SidePanel::showFairness(bool shown)
{
    m_showsFairness = shown;
    refresh();
    if (shown)
        m_fairness->refresh();
}

void SidePanel::showReading(bool shown)
{
    const bool hadFocus = isAncestorOf(window()->focusWidget());
    m_showsReading = shown;
    refresh();
    if (hadFocus && shown)
        m_toSeries->setFocus();
}

void SidePanel::refresh()
{
    const PlayMode mode = m_match.presenter().config().players.mode();
    m_peek->setVisible(mode == PlayMode::Solo);
    m_peek->setText(m_match.forecasts().isPeeking() ? tr("Stop peeking")
                                                    : tr("Peek at my next guess"));
    m_skipWait->setVisible(mode == PlayMode::Solo
                           && m_match.forecasts().explanation().tactic == Tactic::Explore);
    m_toSeries->setVisible(mode == PlayMode::TwoPeople);

    if (m_showsFairness)
        setCurrentWidget(fairnessPanel());
    else if (mode == PlayMode::TwoPeople && !m_showsReading)
        setCurrentWidget(seriesPanel());
    else
        setCurrentWidget(m_mind);
}

QWidget *SidePanel::seriesPanel()
{
    if (!m_seriesPanel) {
        addWidget(m_seriesPanel = new SeriesPanel(m_series, m_match.presenter()));
        connect(m_seriesPanel, &SeriesPanel::readingRequested, this, [this] { showReading(true); });
    }
    return m_seriesPanel;
}

QWidget *SidePanel::fairnessPanel()
{
    if (!m_fairness) {
        addWidget(m_fairness = new FairnessPanel(m_match.session(), m_match.isolation()));
        connect(m_fairness, &FairnessPanel::closed, this, &SidePanel::fairnessClosed);
    }
    return m_fairness;
}

} // namespace jokenpo
