#pragma once

#include <QFrame>

namespace jokenpo {

class ChallengeProgress;

/// Today's mystery bot, the streak, and the buttons to play it and to share the result.
class DailyBanner : public QFrame
{
    Q_OBJECT

public:
    explicit DailyBanner(const ChallengeProgress &progress, QWidget *parent = nullptr);

signals:
    void playRequested();
};

} // namespace jokenpo
