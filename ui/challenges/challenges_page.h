#pragma once

#include "challenges/challenge.h"

#include <QStackedWidget>

namespace jokenpo {

class AnswerView;
class ChallengeBuildView;
class ChallengeController;
class ChallengeMap;
class ChallengePlayView;
class FightView;
class MatchController;
class WorkshopModel;
class WorkshopPage;

/// The map of the challenges, and the views that it leads to. Each of those is built on first use.
class ChallengesPage : public QStackedWidget
{
    Q_OBJECT

public:
    /// `parent` must already be inside its window.
    ChallengesPage(ChallengeController &challenges, WorkshopModel &workshop, MatchController &play,
                   QWidget *parent);

    /// Puts the keyboard focus where the view that is shown goes on.
    Q_INVOKABLE void focusControls();

    WorkshopPage &showWorkshop();
    [[nodiscard]] bool showsWorkshop() const;

signals:
    /// The user wants to play the table bot in this file, or to have it in a tournament.
    void playRequested(const QString &path);
    void enterRequested(const QString &path);

private:
    void showMap();
    void showChallenge(ChallengeId id);
    void showAnswer();
    void showFight();
    void leaveFight();

    ChallengeController &m_challenges;
    WorkshopModel &m_workshopModel;
    ChallengeMap *m_map;
    ChallengePlayView *m_play = nullptr;
    ChallengeBuildView *m_build = nullptr;
    AnswerView *m_answer = nullptr;
    FightView *m_fight = nullptr;
    WorkshopPage *m_workshop = nullptr;
};

} // namespace jokenpo
