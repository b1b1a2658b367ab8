#include "ui/play/handover_notice.h"

#include "model/match_controller.h"
#include "ui/widgets/parts.h"
#include "ui/widgets/translated.h"

using namespace Qt::StringLiterals;

namespace jokenpo {

HandoverNotice::HandoverNotice(MatchController &match, QWidget *parent)
    : Notice(u"handoverNotice"_s, parent)
{
    QPushButton *accept = addButton(u"acceptHandover"_s);
    QPushButton *decline = addButton(u"declineHandover"_s);
    const auto refresh = [this, &match] {
        const std::optional<MatchHandover> offer = match.offerToKeepMatches();
        if (offer) {
            setMessage(tr("Move the %Ln match(es) played as “You”, and any stars, to %1?", nullptr,
                          offer->matches)
                           .arg(offer->name));
        }
        setVisible(offer && !match.hasPendingSetup()); // One notice at a time.
    };

    connect(accept, &QPushButton::clicked, &match, &MatchController::acceptHandover);
    connect(decline, &QPushButton::clicked, &match, &MatchController::declineHandover);
    for (const auto signal :
         {&MatchController::handoverChanged, &MatchController::pendingSetupChanged})
        connect(&match, signal, this, refresh);
    keepTranslated(this, [=] {
        accept->setText(tr("Yes, that was me"));
        decline->setText(tr("No"));
        refresh();
    });
}

} // namespace jokenpo
