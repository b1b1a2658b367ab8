#pragma once

#include <QFrame>

class QLabel;
class QPushButton;
class QSlider;

namespace jokenpo {

class Autoplay;

/// Start, pause, step and speed, for a match that people only watch.
class WatchControls : public QFrame
{
    Q_OBJECT

public:
    explicit WatchControls(Autoplay &autoplay, QWidget *parent = nullptr);

    /// Once there is nothing left to play, only the speed can be changed.
    void setFinished(bool finished);

    /// Shows `note` in place of the step and the speed. An empty one brings them back.
    void setFixedPace(const QString &note);

private:
    void refresh();

    Autoplay &m_autoplay;
    QPushButton *m_run;
    QPushButton *m_step;
    QSlider *m_speed;
    QLabel *m_speedLabel;
    QString m_paceNote;
};

} // namespace jokenpo
