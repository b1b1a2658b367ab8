#include "ui/challenges/challenge_heading.h"

#include "model/challenges/challenge_text.h"
#include "ui/widgets/accessibility.h"
#include "ui/widgets/parts.h"
#include "ui/widgets/translated.h"

#include <QShortcut>

using namespace Qt::StringLiterals;

namespace jokenpo {

ChallengeHeading::ChallengeHeading(QWidget *parent)
    : QWidget(parent)
    , m_back(makeEscapeButton(u"leaveChallenge"_s))
    , m_title(makeLabel("heading"))
    , m_goal(makeParagraph())
    , m_restart(makeButton(u"restartChallenge"_s))
{
    m_title->setObjectName(u"challengeTitle"_s);
    m_goal->setObjectName(u"challengeGoal"_s);
    setTextScale(m_title, 1.3, QFont::Bold);

    QVBoxLayout *words = makeColumn(0);
    words->addStretch();
    words->addWidget(m_title);
    words->addWidget(m_goal);
    words->addStretch();
    QHBoxLayout *row = makeRow(gutter);
    setLayout(row);
    row->addWidget(m_back);
    row->addLayout(words, 1);
    row->addWidget(m_restart);

    auto *restartKey = new QShortcut(Qt::Key_F5, m_restart);
    restartKey->setAutoRepeat(false);
    connect(restartKey, &QShortcut::activated, m_restart, &QPushButton::click);
    connect(m_back, &QPushButton::clicked, this, &ChallengeHeading::closed);
    connect(m_restart, &QPushButton::clicked, this, [this] { emit restartRequested(m_id); });
    keepTranslated(this, [this] { refresh(); });
}

void ChallengeHeading::display(ChallengeId id)
{
    m_id = id;
    refresh();
    announce(this, m_title->text() + ". "_L1 + m_goal->text());
}

void ChallengeHeading::refresh()
{
    const Challenge &challenge = challengeOf(m_id);
    m_back->setText(tr("Back"));
    m_restart->setText(tr("Start over"));
    m_restart->setToolTip(tr("Start over (F5)"));
    m_title->setText(ChallengeText::title(m_id));
    m_goal->setText(ChallengeText::goal(challenge));
}

} // namespace jokenpo
