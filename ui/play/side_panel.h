#pragma once

#include <QStackedWidget>

class QPushButton;

namespace jokenpo {

class BotLogPanel;
class FairnessPanel;
class ForecastModel;
class GiveawayPanel;
class Isolation;
class MindPanel;
class PlaySession;
class Preferences;
class Series;
class SeriesPanel;

/// What stands beside the arena in live play: the bot's mind, the series between two people, what
/// gave a person away, or a panel that was asked for. It hides while it has nothing to say.
class SidePanel : public QStackedWidget
{
    Q_OBJECT

public:
    enum class Request : std::uint8_t { None, Fairness, BotLog };

    SidePanel(PlaySession &session, ForecastModel &mind, Isolation &isolation,
              Preferences &preferences, const Series &series, QWidget *parent = nullptr);

    /// Opens that panel in place of the usual one, or closes it if it is open.
    void toggle(Request request);

    /// The share of the page's width that suits the panel on show, in percent.
    [[nodiscard]] int share() const;
    [[nodiscard]] QSize minimumSizeHint() const override;

signals:
    /// Another panel is on show, or none.
    void panelChanged();
    void closed();
    void lessonRequested();
    void tellsRequested();

private:
    void onMatchBegun();
    void refresh();
    QWidget *wantedPanel();
    void showReading(bool shown);

    // Each panel is built on first use.
    QWidget *mindPanel();
    QWidget *seriesPanel();
    QWidget *fairnessPanel();
    QWidget *botLogPanel();
    QWidget *giveawayPanel();

    PlaySession &m_session;
    ForecastModel &m_mind;
    Isolation &m_isolation;
    Preferences &m_preferences;
    const Series &m_series;

    MindPanel *m_mindPanel = nullptr;
    SeriesPanel *m_seriesPanel = nullptr;
    FairnessPanel *m_fairness = nullptr;
    BotLogPanel *m_botLog = nullptr;
    GiveawayPanel *m_giveaway = nullptr;
    QPushButton *m_peek = nullptr;
    QPushButton *m_toSeries = nullptr;

    Request m_request = Request::None;
    bool m_showsReading = false; ///< Two people have asked who is easier to read.
    bool m_hasMindArrived = false;
};

} // namespace jokenpo
