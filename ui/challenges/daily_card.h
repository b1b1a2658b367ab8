#pragma once

#include <QFrame>

class QLabel;

namespace jokenpo {

class ChallengeController;
class ResultSquares;
class WeekStrip;

/// For a solved mystery: the streak, the week, and the result to share.
class DailyCard : public QFrame
{
    Q_OBJECT

public:
    explicit DailyCard(ChallengeController &challenges, QWidget *parent = nullptr);

    /// Shows the mystery that the controller's match() holds.
    void refresh();

private:
    ChallengeController &m_challenges;
    QLabel *m_streak;
    WeekStrip *m_week;
    QLabel *m_note;
    QLabel *m_result;
    ResultSquares *m_squares;
};

} // namespace jokenpo
