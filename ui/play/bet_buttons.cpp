#include "ui/play/bet_buttons.h"

#include "model/match_controller.h"
#include "ui/widgets/input_guard.h"
#include "ui/widgets/parts.h"
#include "ui/widgets/translated.h"

#include <QPushButton>

using namespace Qt::StringLiterals;

namespace jokenpo {

BetButtons::BetButtons(MatchController &match, QWidget *parent)
    : QWidget(parent)
{
    QPushButton *again = makeButton(u"rematch"_s, "hero");
    QPushButton *matrix = makeButton(u"watchMatrix"_s, "large");
    QPushButton *challenge = makeButton(u"nextChallenge"_s, "large");
    setLayout(makeWrappingRow(10, {{again, 1}, {matrix, 1}, {challenge, 1}}));
    setFocusProxy(again);
    new InputGuard(this);

    connect(again, &QPushButton::clicked, &match, &MatchController::rematch);
    connect(matrix, &QPushButton::clicked, &match, &MatchController::showMatrixLearning);
    connect(challenge, &QPushButton::clicked, this, &BetButtons::challengeRequested);
    keepTranslated(this, [=] {
        again->setText(tr("Try again"));
        matrix->setText(tr("Watch a bot learn you"));
        matrix->setToolTip(
            tr("The Reaction Matrix has counted these throws, and shows its table."));
        challenge->setText(tr("Now you read one"));
        challenge->setToolTip(tr("A challenge: find a bot's habit, and beat it."));
    });
}

} // namespace jokenpo
