#include "ui/challenges/challenges_page.h"

#include "model/challenges/challenge_controller.h"
#include "ui/challenges/challenge_build_view.h"
#include "ui/challenges/challenge_map.h"
#include "ui/challenges/challenge_play_view.h"
#include "ui/challenges/finale_view.h"
#include "ui/workshop/workshop_page.h"

namespace jokenpo {

ChallengesPage::ChallengesPage(ChallengeController &challenges, WorkshopModel &workshop,
                               MatchController &play, Preferences &preferences, QWidget *parent)
    : QStackedWidget(parent)
    , m_challenges(challenges)
    , m_workshopModel(workshop)
    , m_map(new ChallengeMap(challenges.progress(), play, preferences, this))
{
    addWidget(m_map);
    connect(m_map, &ChallengeMap::chosen, &challenges, &ChallengeController::open);
    connect(m_map, &ChallengeMap::workshopRequested, this, [this] { showWorkshop(); });
    connect(m_map, &ChallengeMap::finaleRequested, this, &ChallengesPage::showFinale);
    connect(&challenges, &ChallengeController::opened, this, &ChallengesPage::showChallenge);
}

void ChallengesPage::focusControls()
{
    if (currentWidget() == m_map)
        m_map->focusNext();
    else if (currentWidget() == m_play)
        m_play->focusControls();
    else
        currentWidget()->setFocus();
}

WorkshopPage &ChallengesPage::showWorkshop()
{
    if (!m_workshop) {
        addWidget(m_workshop = new WorkshopPage(m_workshopModel, this));
        connect(m_workshop, &WorkshopPage::closed, this, &ChallengesPage::showMap);
        connect(m_workshop, &WorkshopPage::enterRequested, this, &ChallengesPage::enterRequested);
    }
    setCurrentWidget(m_workshop);
    focusControls();
    return *m_workshop;
}

bool ChallengesPage::showsWorkshop() const
{
    return m_workshop && m_workshop->isVisible();
}

void ChallengesPage::showMap()
{
    setCurrentWidget(m_map);
    focusControls();
}

void ChallengesPage::showChallenge(ChallengeId id)
{
    if (challengeOf(id).isBuilt()) {
        if (!m_build) {
            addWidget(m_build = new ChallengeBuildView(m_challenges, this));
            connect(m_build, &ChallengeBuildView::closed, this, &ChallengesPage::showMap);
        }
        setCurrentWidget(m_build);
        m_build->enter();
        return;
    }
    if (!m_play) {
        addWidget(m_play = new ChallengePlayView(m_challenges, this));
        connect(m_play, &ChallengePlayView::closed, this, &ChallengesPage::showMap);
        connect(m_play, &ChallengePlayView::finaleRequested, this, &ChallengesPage::showFinale);
    }
    setCurrentWidget(m_play);
    m_play->enter();
}

void ChallengesPage::showFinale()
{
    if (!m_finale) {
        addWidget(m_finale = new FinaleView(m_challenges.progress(), this));
        connect(m_finale, &FinaleView::closed, this, &ChallengesPage::showMap);
        connect(m_finale, &FinaleView::workshopRequested, this, [this] { showWorkshop(); });
    }
    setCurrentWidget(m_finale);
    m_finale->display(m_challenges.finale());
    focusControls();
}

} // namespace jokenpo
