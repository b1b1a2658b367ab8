#pragma once

#include "challenges/challenge.h"

#include <QStackedWidget>

namespace jokenpo {

class ChallengeBuildView;
class ChallengeController;
class ChallengeMap;
class ChallengePlayView;
class FinaleView;
class MatchController;
class Preferences;
class WorkshopModel;
class WorkshopPage;

/// The map of the challenges, and the views that it leads to. Each of those is built on first use.
class ChallengesPage : public QStackedWidget
{
    Q_OBJECT

public:
    /// `parent` must already be inside its window.
    ChallengesPage(ChallengeController &challenges, WorkshopModel &workshop, MatchController &play,
                   Preferences &preferences, QWidget *parent);

    /// Puts the keyboard focus where the view that is shown goes on.
    Q_INVOKABLE void focusControls();

    WorkshopPage &showWorkshop();
    [[nodiscard]] bool showsWorkshop() const;

signals:
    /// The user wants the table bot in this file in a tournament.
    void enterRequested(const QString &path);

private:
    void showMap();
    void showChallenge(ChallengeId id);
    void showFinale();

    ChallengeController &m_challenges;
    WorkshopModel &m_workshopModel;
    ChallengeMap *m_map;
    ChallengePlayView *m_play = nullptr;
    ChallengeBuildView *m_build = nullptr;
    FinaleView *m_finale = nullptr;
    WorkshopPage *m_workshop = nullptr;
};

} // namespace jokenpo
