#pragma once

#include <QDate>
#include <QFrame>

namespace jokenpo {

class ChallengeProgress;

/// Today's mystery, the streak, and the week.
class DailyBanner : public QFrame
{
    Q_OBJECT

public:
    explicit DailyBanner(const ChallengeProgress &progress, QWidget *parent = nullptr);

signals:
    void todayChosen();
    void dayChosen(QDate day);
};

} // namespace jokenpo
