#include "ui/challenges/challenges_page.h"

#include "model/challenges/challenge_controller.h"
#include "ui/challenges/answer_view.h"
#include "ui/challenges/challenge_build_view.h"
#include "ui/challenges/challenge_map.h"
#include "ui/challenges/challenge_play_view.h"
#include "ui/challenges/fight_view.h"
#include "ui/workshop/workshop_page.h"

namespace jokenpo {

ChallengesPage::ChallengesPage(ChallengeController &challenges, WorkshopModel &workshop,
                               MatchController &play, QWidget *parent)
    : QStackedWidget(parent)
    , m_challenges(challenges)
    , m_workshopModel(workshop)
    , m_map(new ChallengeMap(challenges.progress(), play, this))
{
    addWidget(m_map);
    connect(m_map, &ChallengeMap::chosen, &challenges, &ChallengeController::open);
    connect(m_map, &ChallengeMap::workshopRequested, this, [this] { showWorkshop(); });
    connect(m_map, &ChallengeMap::dayChosen, &challenges, &ChallengeController::openDay);
    connect(&challenges, &ChallengeController::solved, this, &ChallengesPage::showAnswer);
    connect(&challenges, &ChallengeController::fightStarted, this, &ChallengesPage::showFight);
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
        connect(m_workshop, &WorkshopPage::watchRequested, this,
                [this](const Trial &trial) { m_challenges.showFight(trial); });
        connect(m_workshop, &WorkshopPage::playRequested, this, &ChallengesPage::playRequested);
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
    }
    setCurrentWidget(m_play);
    m_play->enter();
}

void ChallengesPage::showAnswer()
{
    if (!m_answer) {
        addWidget(m_answer = new AnswerView(m_challenges, this));
        connect(m_answer, &AnswerView::closed, this, &ChallengesPage::showMap);
    }
    setCurrentWidget(m_answer);
    m_answer->enter();
}

void ChallengesPage::showFight()
{
    if (!m_fight) {
        addWidget(m_fight = new FightView(m_challenges.fight(), m_challenges.table(), this));
        connect(m_fight, &FightView::closed, this, &ChallengesPage::leaveFight);
    }
    setCurrentWidget(m_fight);
    focusControls();
}

void ChallengesPage::leaveFight()
{
    if (m_challenges.fight().presenter().config().challenge.isEmpty())
        showWorkshop();
    else
        showChallenge(m_challenges.table().challenge().id);
}

} // namespace jokenpo
