#pragma once

#include <QDate>
#include <QWidget>

class QPushButton;

namespace jokenpo {

class ChallengeProgress;
class DayButton;

/// A week of daily mysteries, from Monday, each with its stars. Arrows lead to earlier weeks.
class WeekStrip : public QWidget
{
    Q_OBJECT

public:
    /// It starts on this week.
    explicit WeekStrip(const ChallengeProgress &progress, QWidget *parent = nullptr);

    /// Marks this day in place of today.
    void showWeekOf(QDate day);

signals:
    void chosen(QDate day);

private:
    void refresh();

    const ChallengeProgress &m_progress;
    int m_weeksBack = 0;
    QDate m_marked;
    QList<DayButton *> m_days;
    QPushButton *m_earlier;
    QPushButton *m_later;
};

} // namespace jokenpo
