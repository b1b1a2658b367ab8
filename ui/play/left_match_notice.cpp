#include "ui/play/left_match_notice.h"

#include "model/match_controller.h"
#include "ui/widgets/translated.h"

#include <QPushButton>

using namespace Qt::StringLiterals;

namespace jokenpo {

LeftMatchNotice::LeftMatchNotice(MatchController &match, QWidget *parent)
    : Notice(u"leftMatchNotice"_s, parent)
{
    QPushButton *back = addButton(u"backToMatch"_s);
    connect(back, &QPushButton::clicked, this, [this, &match] { match.resume(m_matchId); });
    connect(&match, &MatchController::matchLeft, this, [this](const QString &id) {
        m_matchId = id;
        show();
    });
    connect(&match.presenter(), &Presenter::roundsShown, this, &QWidget::hide);
    keepTranslated(this, [this, back] {
        setMessage(tr("Your unfinished match is kept in History."));
        back->setText(tr("Go back to it"));
    });
}

} // namespace jokenpo
