#pragma once

#include "core/match.h"

#include <QWidget>

class QLabel;
class QPlainTextEdit;

namespace jokenpo {

class ChoiceBox;
class RoundMosaic;
class ScoreChart;
class TournamentModel;

/// One match of a tournament: its rounds, the score over time, and each bot's log.
class MatchView : public QWidget
{
    Q_OBJECT

public:
    explicit MatchView(const TournamentModel &tournament, QWidget *parent = nullptr);

    /// The two must have met.
    void open(int entrant, int opponent);

signals:
    void closed();

private:
    void refresh();

    const TournamentModel &m_tournament;
    QList<int> m_games;
    Match m_match;
    ChoiceBox *m_game;
    QLabel *m_note;
    QWidget *m_charts;
    RoundMosaic *m_mosaic;
    ScoreChart *m_chart;
    PerSeat<QLabel *> m_scores;
    QLabel *m_logsTitle;
    PerSeat<QPlainTextEdit *> m_logs;
};

} // namespace jokenpo
