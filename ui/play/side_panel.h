#pragma once

#include <QStackedWidget>

class QPushButton;

namespace jokenpo {

class FairnessPanel;
class MatchController;
class MindPanel;
class Preferences;
class Series;
class SeriesPanel;

/// What stands beside the arena in live play: the bot's mind, the series between two people, or the
/// proof that the bot plays fair.
class SidePanel : public QStackedWidget
{
    Q_OBJECT

public:
    SidePanel(MatchController &match, Preferences &preferences, const Series &series,
              QWidget *parent = nullptr);

    /// Call it again whenever another seal may be shown.
    void showFairness(bool shown);

signals:
    void fairnessClosed();
    void lessonRequested();

private:
    void refresh();
    void showReading(bool shown);
    QWidget *seriesPanel();
    QWidget *fairnessPanel();

    MatchController &m_match;
    const Series &m_series;
    MindPanel *m_mind;
    QPushButton *m_peek;
    QPushButton *m_toSeries;
    QPushButton *m_skipWait;
    // These two are built on first use.
    SeriesPanel *m_seriesPanel = nullptr;
    FairnessPanel *m_fairness = nullptr;
    bool m_showsFairness = false;
    bool m_showsReading = false; ///< Two people have asked who is easier to read.
};

} // namespace jokenpo
