#include "play/pending_notice.h"

#include "model/game.h"
#include "widgets/parts.h"
#include "widgets/translated.h"

using namespace Qt::StringLiterals;

namespace jokenpo {

PendingNotice::PendingNotice(Game &game, QWidget *parent)
    : QFrame(parent)
{
    setObjectName(u"pendingNotice"_s);
    setRole(this, "notice");
    QLabel *message = makeParagraph();
    QPushButton *apply = makeButton(u"applyPending"_s, "small");
    QPushButton *undo = makeButton(u"undoPending"_s, "small");

    auto *row = new QHBoxLayout(this);
    row->setContentsMargins(gutter, 5, 8, 5);
    row->addWidget(message, 1);
    row->addWidget(apply);
    row->addWidget(undo);
    hide();

    connect(apply, &QPushButton::clicked, &game, &Game::newMatch);
    connect(undo, &QPushButton::clicked, &game, &Game::discardPendingSetup);
    connect(&game, &Game::pendingSetupChanged, this,
            [this, &game] { setVisible(game.hasPendingSetup()); });
    keepTranslated(this, [=] {
        message->setText(tr("Your changes apply to the next match."));
        apply->setText(tr("Start it now"));
        undo->setText(tr("Undo changes"));
    });
}

} // namespace jokenpo
