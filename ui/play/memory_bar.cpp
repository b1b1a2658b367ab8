#include "ui/play/memory_bar.h"

#include "model/history/player_memory.h"
#include "ui/widgets/accessibility.h"
#include "ui/widgets/parts.h"
#include "ui/widgets/translated.h"

using namespace Qt::StringLiterals;

namespace jokenpo {

MemoryBar::MemoryBar(PlayerMemory &memory, QWidget *parent)
    : QFrame(parent)
    , m_memory(memory)
    , m_status(makeParagraph(u"memory"_s))
    , m_remember(makeButton(u"rememberMe"_s, "link"))
    , m_forget(makeButton(u"forgetMe"_s, "link"))
    , m_undo(makeButton(u"undoForgetting"_s, "link"))
{
    setObjectName(u"memoryBar"_s);
    setStyleRole(this, "inset");
    QHBoxLayout *row = makeRow(2, {{m_status, 1}});
    setLayout(row);
    setMargins(row, {10, 5, 6, 5});
    for (QPushButton *button : {m_undo, m_remember, m_forget}) {
        ignoreDoubleClicks(button); // Each takes the other's place.
        row->addWidget(button);
    }

    connect(m_remember, &QPushButton::clicked, &memory, &PlayerMemory::rememberAlways);
    connect(m_forget, &QPushButton::clicked, &memory, &PlayerMemory::forget);
    connect(m_undo, &QPushButton::clicked, &memory, &PlayerMemory::undoForgetting);
    for (const QPushButton *button : {m_undo, m_remember, m_forget})
        connect(button, &QPushButton::clicked, this, [this] { announce(this, m_status->text()); });
    connect(&memory, &PlayerMemory::changed, this, &MemoryBar::refresh);
    keepTranslated(this, [this] {
        m_remember->setToolTip(tr(
            "It starts every match knowing your earlier ones, and so studies you for less time."));
        m_undo->setText(tr("Undo"));
        m_undo->setToolTip(tr("The bots get back all that they have just forgotten."));
        m_forget->setText(tr("Forget me"));
        m_forget->setToolTip(
            tr("The bots forget all that you have played. Your matches stay in the history."));
        refresh();
    });
}

void MemoryBar::refresh()
{
    using enum PlayerMemory::State;
    const PlayerMemory::State state = m_memory.state();
    setVisible(state != Unavailable);
    m_remember->setVisible(state == Off || state == OnForNow);
    m_remember->setText(state == Off ? tr("Remember me") : tr("Always"));
    m_forget->setVisible(state != Off);
    m_undo->setVisible(m_memory.canUndoForgetting());
    if (state == Off)
        m_status->setText(tr("I forget you after each match."));
    else if (!m_memory.keepsThisMatch())
        m_status->setText(tr("You peeked, so I won't keep this match."));
    else if (m_memory.rounds() == 0)
        m_status->setText(tr("I don't know you yet."));
    else
        m_status->setText(tr("I remember %Ln of your rounds.", nullptr, m_memory.rounds()));
}

} // namespace jokenpo
