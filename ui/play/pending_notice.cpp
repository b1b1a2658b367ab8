#include "ui/play/pending_notice.h"

#include "model/match_controller.h"
#include "ui/widgets/parts.h"
#include "ui/widgets/translated.h"

using namespace Qt::StringLiterals;

namespace jokenpo {

PendingNotice::PendingNotice(MatchController &match, QWidget *parent)
    : Notice(u"pendingNotice"_s, parent)
{
    QPushButton *apply = addButton(u"applyPending"_s);
    QPushButton *undo = addButton(u"undoPending"_s);

    setStyleRole(apply, "primary");

    connect(apply, &QPushButton::clicked, &match, &MatchController::newMatch);
    connect(undo, &QPushButton::clicked, &match, &MatchController::discardPendingSetup);
    connect(&match, &MatchController::pendingSetupChanged, this,
            [this, &match] { setVisible(match.hasPendingSetup()); });
    keepTranslated(this, [=, this] {
        setMessage(tr("This match is still on, so your changes wait for the next one."));
        apply->setText(tr("Start it now"));
        undo->setText(tr("Undo changes"));
    });
}

} // namespace jokenpo
