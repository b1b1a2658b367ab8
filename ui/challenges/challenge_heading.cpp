#include "ui/challenges/challenge_heading.h"

#include "model/challenges/challenge_text.h"
#include "ui/challenges/star_count.h"
#include "ui/widgets/accessibility.h"
#include "ui/widgets/parts.h"
#include "ui/widgets/translated.h"

#include <QShortcut>

using namespace Qt::StringLiterals;

namespace jokenpo {

ChallengeHeading::ChallengeHeading(QWidget *parent)
    : QWidget(parent)
    , m_title(makeParagraph(u"challengeTitle"_s, "heading"))
    , m_goal(makeParagraph(u"challengeGoal"_s, "muted"))
    , m_standing(makeLabel(u"challengeStanding"_s, "heading"))
    , m_stars(new StarCount(starsPerChallenge, 1.6))
    , m_prospect(makeLabel(u"challengeProspect"_s, "muted"))
    , m_restart(makeButton(u"restartChallenge"_s, "link"))
{
    QPushButton *back = makeEscapeButton(u"leaveChallenge"_s);
    setTextScale(m_title, 1.3, QFont::Bold);
    setTextScale(m_standing, 1.3, QFont::Bold);

    QVBoxLayout *words = makeColumn(0, {Stretch{}, m_title, m_goal, Stretch{}});
    QHBoxLayout *name = makeRow(gutter, {back, {words, 1}});
    QHBoxLayout *stake = makeRow(8, {m_restart, m_standing, m_stars, m_prospect});
    setLayout(makeWrappingRow(gutter, {{name, 1}, stake}));

    auto *restartKey = new QShortcut(Qt::Key_F5, m_restart);
    restartKey->setAutoRepeat(false);
    connect(restartKey, &QShortcut::activated, m_restart, &QPushButton::click);
    connect(back, &QPushButton::clicked, this, &ChallengeHeading::closed);
    connect(m_restart, &QPushButton::clicked, this, &ChallengeHeading::restartRequested);
    keepTranslated(this, [this, back] {
        back->setText(tr("Back"));
        m_restart->setText(tr("Start over"));
        m_restart->setToolTip(tr("Starts over with a new bot, and costs no star (F5)"));
    });
}

void ChallengeHeading::display(const Content &content)
{
    m_title->setText(content.title);
    showText(m_goal, content.goal);
    m_standing->setText(content.standing);
    m_stars->setEarned(content.stars);
    m_prospect->setText(content.prospect);
    m_prospect->setAccessibleName(
        (ChallengeText::stars(content.stars) + u' ' + content.prospect).trimmed());
    m_restart->setVisible(content.canRestart);
}

void ChallengeHeading::introduce()
{
    announce(this, m_title->text() + ". "_L1 + m_goal->text());
}

} // namespace jokenpo
