#include "ui/play/match_notices.h"

#include "model/match_controller.h"
#include "ui/widgets/parts.h"
#include "ui/widgets/translated.h"

using namespace Qt::StringLiterals;

namespace jokenpo {
namespace {

class ShortMatchNotice : public Notice
{
public:
    ShortMatchNotice(MatchController &match, QWidget *parent)
        : Notice(u"shortMatchNotice"_s, parent)
        , m_match(match)
        , m_remember(addButton(u"rememberForNow"_s))
    {
        QPushButton *mindReader = addButton(u"playMindReader"_s);
        QPushButton *close = addButton(u"keepDice"_s);

        for (const QPushButton *button : {m_remember, mindReader, close}) {
            connect(button, &QPushButton::clicked, this, [this] {
                m_isDismissed = true;
                hide();
            });
        }
        connect(m_remember, &QPushButton::clicked, &match.memory(), &PlayerMemory::rememberForNow);
        connect(mindReader, &QPushButton::clicked, &match, &MatchController::tryMindReader);
        connect(&match.presenter(), &Presenter::roundsShown, this,
                [this] { m_wasPlayedUnder |= !isHidden(); });
        connect(&match.presenter(), &Presenter::begun, this,
                [this] { m_isDismissed |= m_wasPlayedUnder; });

        const auto onChange = [this] { refresh(); };
        connect(&match.forecasts(), &ForecastModel::changed, this, onChange);
        connect(&match.memory(), &PlayerMemory::changed, this, onChange);
        connect(&match, &MatchController::pendingSetupChanged, this, onChange);
        connect(&match, &MatchController::handoverChanged, this, onChange);
        keepTranslated(this, [=, this] {
            setMessage(
                MatchNotices::tr("This match is too short to study you, so I'll be rolling dice."));
            m_remember->setText(MatchNotices::tr("Remember me"));
            m_remember->setToolTip(MatchNotices::tr(
                "In this match and its rematches, it also counts your earlier rounds."));
            mindReader->setText(MatchNotices::tr("Play the Mind Reader"));
            close->setText(MatchNotices::tr("OK"));
            refresh();
        });
    }

private:
    void refresh()
    {
        m_remember->setVisible(m_match.memory().state() == PlayerMemory::State::Off);
        // A small window has room for one notice, and the other two are more urgent.
        const bool hasRoom = !m_match.hasPendingSetup() && !m_match.offerToKeepMatches();
        setVisible(hasRoom && !m_isDismissed && m_match.forecasts().isTooShortForWarmUp());
    }

    MatchController &m_match;
    QPushButton *m_remember;
    bool m_wasPlayedUnder = false; ///< A round was played while it was on the screen.
    bool m_isDismissed = false;
};

} // namespace

Notice *MatchNotices::makePendingSetup(MatchController &match, QWidget *parent)
{
    auto *notice = new Notice(u"pendingNotice"_s, parent);
    QPushButton *apply = notice->addButton(u"applyPending"_s);
    QPushButton *undo = notice->addButton(u"undoPending"_s);
    setStyleRole(apply, "primary");

    QObject::connect(apply, &QPushButton::clicked, &match, &MatchController::newMatch);
    QObject::connect(undo, &QPushButton::clicked, &match, &MatchController::discardPendingSetup);
    QObject::connect(&match, &MatchController::pendingSetupChanged, notice,
                     [notice, &match] { notice->setVisible(match.hasPendingSetup()); });
    keepTranslated(notice, [=] {
        notice->setMessage(tr("This match is still on, so your changes wait for the next one."));
        apply->setText(tr("Start it now"));
        undo->setText(tr("Undo changes"));
    });
    return notice;
}

Notice *MatchNotices::makeLeftMatch(MatchController &match, QWidget *parent)
{
    auto *notice = new Notice(u"leftMatchNotice"_s, parent);
    QPushButton *back = notice->addButton(u"backToMatch"_s);
    const auto leftId = std::make_shared<QString>();

    QObject::connect(back, &QPushButton::clicked, &match,
                     [leftId, &match] { match.resume(*leftId); });
    QObject::connect(&match, &MatchController::matchLeft, notice, [=](const QString &id) {
        *leftId = id;
        notice->show();
    });
    QObject::connect(&match.presenter(), &Presenter::roundsShown, notice, &QWidget::hide);
    keepTranslated(notice, [=] {
        notice->setMessage(tr("Your unfinished match is kept in History."));
        back->setText(tr("Go back to it"));
    });
    return notice;
}

Notice *MatchNotices::makeHandover(MatchController &match, QWidget *parent)
{
    auto *notice = new Notice(u"handoverNotice"_s, parent);
    QPushButton *accept = notice->addButton(u"acceptHandover"_s);
    QPushButton *decline = notice->addButton(u"declineHandover"_s);
    const auto refresh = [=, &match] {
        const std::optional<MatchHandover> offer = match.offerToKeepMatches();
        if (offer) {
            notice->setMessage(tr("Move the %Ln match(es) played as “You”, and any stars, to %1?",
                                  nullptr, offer->matches)
                                   .arg(offer->name));
        }
        accept->setText(tr("Yes, that was me"));
        decline->setText(tr("No"));
        notice->setVisible(offer && !match.hasPendingSetup()); // One notice at a time.
    };

    QObject::connect(accept, &QPushButton::clicked, &match, &MatchController::acceptHandover);
    QObject::connect(decline, &QPushButton::clicked, &match, &MatchController::declineHandover);
    QObject::connect(&match, &MatchController::handoverChanged, notice, refresh);
    QObject::connect(&match, &MatchController::pendingSetupChanged, notice, refresh);
    keepTranslated(notice, refresh);
    return notice;
}

Notice *MatchNotices::makeShortMatch(MatchController &match, QWidget *parent)
{
    return new ShortMatchNotice(match, parent);
}

} // namespace jokenpo
