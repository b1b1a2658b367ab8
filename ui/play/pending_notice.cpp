#include "ui/play/pending_notice.h"

#include "model/app_model.h"
#include "ui/widgets/parts.h"
#include "ui/widgets/translated.h"

using namespace Qt::StringLiterals;

namespace jokenpo {

PendingNotice::PendingNotice(AppModel &game, QWidget *parent)
    : Notice(u"pendingNotice"_s, parent)
{
    QPushButton *apply = addButton(u"applyPending"_s);
    QPushButton *undo = addButton(u"undoPending"_s);

    connect(apply, &QPushButton::clicked, &game, &AppModel::newMatch);
    connect(undo, &QPushButton::clicked, &game, &AppModel::discardPendingSetup);
    connect(&game, &AppModel::pendingSetupChanged, this,
            [this, &game] { setVisible(game.hasPendingSetup()); });
    keepTranslated(this, [=, this] {
        setMessage(tr("Your changes apply to the next match."));
        apply->setText(tr("Start it now"));
        undo->setText(tr("Undo changes"));
    });
}

} // namespace jokenpo
