#include "ui/play/short_match_notice.h"

#include "model/match_controller.h"
#include "ui/widgets/parts.h"
#include "ui/widgets/translated.h"

using namespace Qt::StringLiterals;

namespace jokenpo {

ShortMatchNotice::ShortMatchNotice(MatchController &match, QWidget *parent)
    : Notice(u"shortMatchNotice"_s, parent)
    , m_match(match)
    , m_remember(addButton(u"rememberForNow"_s))
{
    QPushButton *mindReader = addButton(u"playMindReader"_s);
    QPushButton *close = addButton(u"keepDice"_s);

    for (const QPushButton *button : {m_remember, mindReader, close})
        connect(button, &QPushButton::clicked, this, &ShortMatchNotice::dismiss);
    connect(m_remember, &QPushButton::clicked, &match.memory(), &PlayerMemory::rememberForNow);
    connect(mindReader, &QPushButton::clicked, &match, &MatchController::tryMindReader);
    connect(&match.presenter(), &Presenter::roundsShown, this,
            [this] { m_wasPlayedUnder |= !isHidden(); });
    connect(&match.presenter(), &Presenter::begun, this,
            [this] { m_isDismissed |= m_wasPlayedUnder; });
    connect(&match.forecasts(), &ForecastModel::changed, this, &ShortMatchNotice::refresh);
    connect(&match.memory(), &PlayerMemory::changed, this, &ShortMatchNotice::refresh);
    for (const auto signal :
         {&MatchController::pendingSetupChanged, &MatchController::handoverChanged})
        connect(&match, signal, this, &ShortMatchNotice::refresh);
    keepTranslated(this, [=, this] {
        setMessage(tr("This match is too short to study you, so I'll be rolling dice."));
        m_remember->setText(tr("Remember me"));
        m_remember->setToolTip(
            tr("In this match and its rematches, it also counts your earlier rounds."));
        mindReader->setText(tr("Play the Mind Reader"));
        close->setText(tr("OK"));
        refresh();
    });
}

void ShortMatchNotice::refresh()
{
    m_remember->setVisible(m_match.memory().state() == PlayerMemory::State::Off);
    // A small window has room for one notice, and the other two are more urgent.
    const bool hasRoom = !m_match.hasPendingSetup() && !m_match.offerToKeepMatches();
    setVisible(hasRoom && !m_isDismissed && m_match.forecasts().isTooShortForWarmUp());
}

void ShortMatchNotice::dismiss()
{
    m_isDismissed = true;
    hide();
}

} // namespace jokenpo
