#pragma once

#include "core/seat.h"

#include <QFrame>

class QLabel;
class QPushButton;

namespace jokenpo {

class BeatsDiagram;
class Presenter;
class Series;

/// What two people see beside the arena: their tally across rematches, and which move beats which.
class SeriesPanel : public QFrame
{
    Q_OBJECT

public:
    SeriesPanel(const Series &series, const Presenter &presenter, QWidget *parent = nullptr);

signals:
    /// They asked who is easier to read.
    void readingRequested();

private:
    void refresh();
    [[nodiscard]] QString pastScores() const;

    const Series &m_series;
    const Presenter &m_presenter;
    QWidget *m_results;
    QLabel *m_tally;
    PerSeat<QLabel *> m_names;
    QLabel *m_scores;
    BeatsDiagram *m_diagram;
    QPushButton *m_reading;
};

} // namespace jokenpo
