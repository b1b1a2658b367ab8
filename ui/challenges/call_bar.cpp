#include "ui/challenges/call_bar.h"

#include "model/challenges/challenge_match.h"
#include "ui/widgets/accessibility.h"
#include "ui/widgets/parts.h"
#include "ui/widgets/translated.h"
#include "ui/widgets/wrapping_row.h"

#include <QShortcut>

using namespace Qt::StringLiterals;

namespace jokenpo {

CallBar::CallBar(ChallengeMatch &match, QWidget *parent)
    : QWidget(parent)
    , m_match(match)
    , m_hints(makeParagraph("well"))
    , m_objection(makeParagraph("doubt"))
    , m_cost(makeLabel("muted"))
    , m_hint(makeButton(u"takeHint"_s))
    , m_call(makeButton(u"callIt"_s, "primary"))
{
    m_hints->setObjectName(u"hints"_s);
    m_objection->setObjectName(u"objection"_s);
    setTextScale(m_cost, 0.92);
    setFocusProxy(m_call);
    QHBoxLayout *buttons = makeRow(8);
    buttons->addWidget(m_hint);
    buttons->addWidget(m_call, 1);
    auto *row = new WrappingRow(6);
    row->addWidget(m_cost);
    row->addLayout(buttons, 1);
    QVBoxLayout *column = makeColumn(5);
    setLayout(column);
    setMargins(column, {12, 2, 12, 4});
    column->addWidget(m_hints);
    column->addWidget(m_objection);
    column->addLayout(row);

    auto *hintKey = new QShortcut(Qt::Key_H, m_hint);
    hintKey->setAutoRepeat(false);
    connect(hintKey, &QShortcut::activated, &match, &ChallengeMatch::takeHint);
    connect(m_hint, &QPushButton::clicked, &match, &ChallengeMatch::takeHint);
    connect(m_call, &QPushButton::clicked, this, &CallBar::called);
    for (QPushButton *button : {m_hint, m_call})
        ignoreDoubleClicks(button);
    connect(&match, &ChallengeMatch::hintTaken, this, [this] { announce(this, m_hints->text()); });
    connect(&match, &ChallengeMatch::calledWrongly, this,
            [this] { announce(this, m_objection->text()); });
    keepTranslated(this, [this] { refresh(); });
}

void CallBar::display(const QString &hints, const QString &objection)
{
    m_hints->setText(hints);
    m_objection->setText(objection);
    refresh();
}

void CallBar::refuse(const QString &reason)
{
    display(m_hints->text(), reason);
    announce(this, reason);
}

void CallBar::refresh()
{
    const ChallengeRun &run = m_match.run();
    for (QLabel *label : {m_hints, m_objection})
        label->setVisible(!label->text().isEmpty());
    m_hint->setText(m_match.stars() > 1 ? tr("Hint: −1 star") : tr("Free hint"));
    m_hint->setToolTip(tr("Key H"));
    m_hint->setVisible(run.canTakeHint());
    m_cost->setText(run.puzzle() ? tr("A wrong call costs %L1 throws").arg(wrongCallCost)
                                 : tr("A wrong call costs a star"));
    m_call->setText(tr("Call it"));
    m_call->setAccessibleDescription(m_cost->text());
    for (QWidget *part : std::initializer_list<QWidget *>{m_cost, m_call})
        part->setVisible(run.challenge().isCalled());
}

} // namespace jokenpo
