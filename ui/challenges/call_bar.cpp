#include "ui/challenges/call_bar.h"

#include "model/challenges/challenge_match.h"
#include "ui/widgets/accessibility.h"
#include "ui/widgets/parts.h"
#include "ui/widgets/translated.h"

#include <QShortcut>

using namespace Qt::StringLiterals;

namespace jokenpo {

CallBar::CallBar(ChallengeMatch &match, QWidget *parent)
    : QWidget(parent)
    , m_match(match)
    , m_hints(makeParagraph(u"hints"_s, "well"))
    , m_objection(makeParagraph(u"objection"_s, "doubt"))
    , m_cost(makeLabel("muted"))
    , m_hint(makeButton(u"takeHint"_s))
    , m_call(makeButton(u"callIt"_s, "primary"))
{
    setTextScale(m_cost, 0.92);
    setFocusProxy(m_call);
    QHBoxLayout *buttons = makeRow(8, {m_hint, {m_call, 1}});
    QHBoxLayout *row = makeWrappingRow(6, {m_cost, {buttons, 1}});
    setLayout(setMargins(makeColumn(5, {m_hints, m_objection, row}), {12, 2, 12, 4}));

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
    keepTranslated(this, [this] { display(m_hints->text(), m_objection->text()); });
}

void CallBar::display(const QString &hints, const QString &objection)
{
    showText(m_hints, hints);
    showText(m_objection, objection);
    const ChallengeRun &run = m_match.run();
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

void CallBar::refuse(const QString &reason)
{
    showText(m_objection, reason);
    announce(this, reason);
}

} // namespace jokenpo
