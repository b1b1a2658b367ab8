#include "play/pending_notice.h"

#include "model/game.h"
#include "widgets/parts.h"
#include "widgets/translated.h"

using namespace Qt::StringLiterals;

namespace jokenpo {

PendingNotice::PendingNotice(Game &game, QWidget *parent)
    : Notice(u"pendingNotice"_s, parent)
{
    QPushButton *apply = addButton(u"applyPending"_s);
    QPushButton *undo = addButton(u"undoPending"_s);

    connect(apply, &QPushButton::clicked, &game, &Game::newMatch);
    connect(undo, &QPushButton::clicked, &game, &Game::discardPendingSetup);
    connect(&game, &Game::pendingSetupChanged, this,
            [this, &game] { setVisible(game.hasPendingSetup()); });
    keepTranslated(this, [=, this] {
        setMessage(tr("Your changes apply to the next match."));
        apply->setText(tr("Start it now"));
        undo->setText(tr("Undo changes"));
    });
}

} // namespace jokenpo
