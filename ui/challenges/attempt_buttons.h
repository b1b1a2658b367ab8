#pragma once

#include "challenges/challenge.h"

#include <QWidget>

class QPushButton;

namespace jokenpo {

class ChallengeController;

/// What can be done after an attempt: go on, try again, share a daily result, or leave. The focus
/// goes to whichever comes first.
class AttemptButtons : public QWidget
{
    Q_OBJECT

public:
    explicit AttemptButtons(ChallengeController &challenges, QWidget *parent = nullptr);

    void display(ChallengeId id, bool hasPassed);

signals:
    void closed();
    void finaleRequested();

private:
    void refresh();
    void goOn();
    [[nodiscard]] std::optional<ChallengeId> nextChallenge() const;

    ChallengeController &m_challenges;
    ChallengeId m_id = ChallengeId::Favourite;
    bool m_hasPassed = false;
    QPushButton *m_main;
    QPushButton *m_share;
    QPushButton *m_again;
};

} // namespace jokenpo
