#pragma once

#include <QWidget>

class QPushButton;

namespace jokenpo {

class ForecastModel;
class PlaySession;
class Preferences;

/// The line under the arena: the latest rounds or today's mystery, and links to the bot's log and
/// to the proof that it plays fair.
class PlayFooter : public QWidget
{
    Q_OBJECT

public:
    PlayFooter(const PlaySession &session, const ForecastModel &mind,
               const Preferences &preferences, QWidget *parent = nullptr);

    void setDailyUnsolved(bool isUnsolved);

signals:
    void dailyRequested();
    void botLogRequested();
    void fairnessRequested();

protected:
    void resizeEvent(QResizeEvent *event) override;

private:
    [[nodiscard]] bool hasRoomForDaily() const;
    void refresh();

    const PlaySession &m_session;
    const ForecastModel &m_mind;
    const Preferences &m_preferences;
    QWidget *m_strip;
    QPushButton *m_daily;
    QPushButton *m_botLog;
    QPushButton *m_seal;
    bool m_isDailyUnsolved = false;
};

} // namespace jokenpo
