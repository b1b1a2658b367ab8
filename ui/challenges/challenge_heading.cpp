#include "ui/challenges/challenge_heading.h"

#include "model/challenges/challenge_text.h"
#include "ui/challenges/star_count.h"
#include "ui/widgets/accessibility.h"
#include "ui/widgets/parts.h"
#include "ui/widgets/translated.h"
#include "ui/widgets/wrapping_row.h"

#include <QShortcut>

using namespace Qt::StringLiterals;

namespace jokenpo {

ChallengeHeading::ChallengeHeading(QWidget *parent)
    : QWidget(parent)
    , m_title(makeParagraph("heading"))
    , m_goal(makeParagraph("muted"))
    , m_standing(makeLabel("heading"))
    , m_stars(new StarCount(starsPerChallenge, 1.6))
    , m_prospect(makeLabel("muted"))
    , m_restart(makeButton(u"restartChallenge"_s, "link"))
{
    QPushButton *back = makeEscapeButton(u"leaveChallenge"_s);
    m_title->setObjectName(u"challengeTitle"_s);
    m_goal->setObjectName(u"challengeGoal"_s);
    m_standing->setObjectName(u"challengeStanding"_s);
    m_prospect->setObjectName(u"challengeProspect"_s);
    setTextScale(m_title, 1.3, QFont::Bold);
    setTextScale(m_standing, 1.3, QFont::Bold);

    QVBoxLayout *words = makeColumn(0);
    words->addStretch();
    words->addWidget(m_title);
    words->addWidget(m_goal);
    words->addStretch();
    QHBoxLayout *name = makeRow(gutter);
    name->addWidget(back);
    name->addLayout(words, 1);
    QHBoxLayout *stake = makeRow(8);
    for (QWidget *part :
         std::initializer_list<QWidget *>{m_restart, m_standing, m_stars, m_prospect})
        stake->addWidget(part);
    auto *row = new WrappingRow(gutter);
    row->addLayout(name, 1);
    row->addLayout(stake);
    setLayout(row);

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
    m_goal->setText(content.goal);
    m_goal->setVisible(!content.goal.isEmpty());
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
