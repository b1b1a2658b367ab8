#include "ui/room/room_page.h"

#include "model/app_model.h"
#include "ui/room/habits_view.h"
#include "ui/room/join_card.h"
#include "ui/room/phone_art.h"
#include "ui/room/progress_card.h"
#include "ui/tournament/show_view.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/notice.h"
#include "ui/widgets/parts.h"
#include "ui/widgets/segmented_control.h"
#include "ui/widgets/toggle_switch.h"
#include "ui/widgets/translated.h"

#include <QStackedWidget>

using namespace Qt::StringLiterals;
using namespace std::chrono_literals;

namespace jokenpo {

RoomPage::RoomPage(AppModel &model, QWidget *parent)
    : QWidget(parent)
    , m_model(model)
    , m_room(model.writer)
    , m_server(m_room, drawPhoneArt())
    , m_steps(new SegmentedControl(u"roomStep"_s, 3))
    , m_variant(new ToggleSwitch(u"roomVariant"_s))
    , m_problem(new Notice(u"roomProblem"_s, this))
    , m_views(new QStackedWidget(this))
    , m_lobby(new QWidget)
    , m_progress(new ProgressCard(m_room))
{
    auto *joinCard = new JoinCard(m_room, m_server);
    m_lobby->setLayout(makeCardRow({{joinCard, 36}, {m_progress, 64}}));
    m_lobby->setFocusProxy(m_progress);
    m_views->addWidget(m_lobby);
    setLayout(makeColumn(8, {makeBar(), m_problem, {m_views, 1}}));

    m_refreshTimer.setSingleShot(true);
    connect(&m_refreshTimer, &QTimer::timeout, this, &RoomPage::refresh);
    connect(&m_room, &Room::changed, this, &RoomPage::onRoomChanged);
    connect(&m_room.saver(), &RoomSaver::errorChanged, this, &RoomPage::refresh);
    connect(joinCard, &JoinCard::addressChosen, this, &RoomPage::moveTo);
    keepTranslated(this, [this] { refresh(); });
}

RoomPage::~RoomPage()
{
    m_room.disconnect(this);
    delete m_views; // Before the room that they show.
}

Result<> RoomPage::open(const std::optional<Endpoint> &endpoint)
{
    if (m_room.isOpen())
        return {};
    if (endpoint)
        m_chosenEndpoint = endpoint;
    m_room.open(m_model.setup.config().rules.variant);
    const Endpoint likeliest{localAddresses().value(0, {QHostAddress::LocalHost}).address,
                             m_room.state().port == 0 ? RoomServer::usualPort
                                                      : m_room.state().port};
    Result<> listening = m_server.listen(m_chosenEndpoint.value_or(likeliest));
    if (!listening) {
        m_chosenEndpoint.reset();
        m_room.leave();
    }
    refresh();
    return listening;
}

QLayout *RoomPage::makeBar()
{
    QPushButton *leave = makeButton(u"leaveRoom"_s);
    QPushButton *again = makeButton(u"startAgain"_s);
    QPushButton *end = makeButton(u"closeRoom"_s);
    m_steps->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Preferred);
    QHBoxLayout *bar = makeWrappingRow(10, {leave, m_steps, m_variant, Stretch{1}, again, end});

    connect(leave, &QPushButton::clicked, this, &RoomPage::left);
    connect(m_steps, &SegmentedControl::chosen, this,
            [this](int step) { goToStep(static_cast<Room::Step>(step)); });
    connect(m_variant, &QCheckBox::toggled, this, [this](bool isOn) {
        if (const Variant variant = isOn ? Variant::Spock : Variant::Classic;
            variant != m_room.state().variant) {
            m_variant->setChecked(!isOn);
            confirmStartAgain(variant);
        }
    });
    connect(again, &QPushButton::clicked, this,
            [this] { confirmStartAgain(m_room.state().variant); });
    connect(end, &QPushButton::clicked, this, &RoomPage::confirmClose);
    keepTranslated(m_steps, [=, this] {
        leave->setText(tr("Back"));
        leave->setToolTip(tr("The room stays open"));
        m_steps->setAccessibleName(tr("What the room does"));
        m_steps->setLabels({tr("The bet"), tr("Our habits"), tr("Build a bot")});
        m_variant->setText(tr("Lizard && Spock"));
        again->setText(tr("Start again"));
        end->setText(tr("Close the room"));
    });
    return bar;
}

void RoomPage::makeHabits()
{
    m_views->addWidget(m_habits = new HabitsView);
    QPushButton *save = m_habits->addButton(u"exportRoom"_s);
    QPushButton *next = m_habits->addButton(u"buildBots"_s, "primary");
    connect(save, &QPushButton::clicked, this, [this] { exportRoomGames(this, m_room.state()); });
    connect(next, &QPushButton::clicked, this, [this] { goToStep(Room::Step::Build); });
    keepTranslated(next, [=] {
        save->setText(tr("Export the games…"));
        next->setText(tr("Next: build a bot"));
    });
}

void RoomPage::moveTo(const QHostAddress &address)
{
    const Endpoint before = m_server.endpoint();
    const Result<> moved = m_server.listen({address, before.port});
    if (moved) {
        m_chosenEndpoint = m_server.endpoint();
        return;
    }
    Dialogs::inform(window(), moved.error().message);
    if (!m_server.listen(before)) {
        m_room.leave();
        emit left();
    }
}

void RoomPage::confirmStartAgain(Variant variant)
{
    const auto startAgain = [this, variant] {
        m_hasLeftPodium = false;
        m_room.startAgain(variant);
        refresh();
    };
    if (m_room.state().isEmpty()) {
        startAgain();
        return;
    }
    QString question = tr("Give everybody a new bet? The games so far stay in the history.");
    const auto hasBot = [](const RoomPlayer &player) { return player.bot.has_value(); };
    if (variant != m_room.state().variant && std::ranges::any_of(m_room.state().players, hasBot))
        question += u' ' + tr("Switching Lizard & Spock on or off means building the bots again.");
    Dialogs::confirm(this, question, tr("Start again"), startAgain);
}

void RoomPage::confirmClose()
{
    if (m_room.state().players.isEmpty())
        closeRoom();
    else
        Dialogs::confirm(this,
                         tr("Close the room? Nobody can play on. Its games stay in the history."),
                         tr("Close the room"), [this] { closeAfterTellingPhones(); });
}

/// A phone that found the port closed could not tell that from a lost connection.
void RoomPage::closeAfterTellingPhones()
{
    m_server.announceClosing();
    setEnabled(false);
    QTimer::singleShot(RoomServer::pollingTime, this, [this] {
        setEnabled(true);
        closeRoom();
    });
}

void RoomPage::closeRoom()
{
    m_hasLeftPodium = false;
    m_server.stop();
    m_room.close();
    if (isVisible())
        emit left();
}

void RoomPage::goToStep(Room::Step step)
{
    if (step == Room::Step::Build) {
        m_room.setStep(m_hasLeftPodium ? Room::Step::Places : step);
        m_hasLeftPodium = false;
    } else {
        m_hasLeftPodium = m_hasLeftPodium || m_room.state().step == Room::Step::Places;
        m_room.setStep(step);
    }
}

void RoomPage::onRoomChanged()
{
    if (m_shownStep != m_room.state().step)
        refresh();
    else if (!m_refreshTimer.isActive())
        m_refreshTimer.start(200ms);
}

void RoomPage::showTournament()
{
    if (!m_show) {
        m_views->addWidget(m_show = new ShowView(m_room.tournament(), m_model.preferences,
                                                 m_model.sounds, m_views));
        m_show->setLength(2min);
        connect(m_show, &ShowView::podiumShown, this, [this] {
            if (m_room.state().step == Room::Step::Show)
                m_room.setStep(Room::Step::Places);
        });
        // A room that was left at the podium goes back there once its tournament has been played.
        connect(&m_room.tournament(), &TournamentModel::stateChanged, m_show, [this] {
            if (m_room.state().step == Room::Step::Places)
                m_show->skipToPodium();
        });
        connect(m_show, &ShowView::closed, this, [this] { m_room.setStep(Room::Step::Build); });
    }
    m_views->setCurrentWidget(m_show);
    m_show->begin();
    if (m_room.state().step == Room::Step::Places && !m_room.tournament().isUnderWay())
        m_show->skipToPodium();
}

void RoomPage::refresh()
{
    const Room::Step step = m_room.state().step;
    const Room::Step before = std::exchange(m_shownStep, step);
    m_steps->setCurrent(static_cast<int>(std::min(step, Room::Step::Build)));
    m_variant->setChecked(m_room.state().variant == Variant::Spock);
    m_problem->setMessage(tr("The phones are waiting, because their throws cannot be saved. %1")
                              .arg(m_room.saver().error()));
    m_problem->setVisible(!m_room.saver().error().isEmpty());

    const QWidget *shown = m_views->currentWidget();
    if (step == Room::Step::Habits) {
        if (!m_habits)
            makeHabits();
        m_habits->display(PooledGames(m_room.state()));
        m_views->setCurrentWidget(m_habits);
    } else if (step < Room::Step::Show) {
        m_progress->refresh();
        m_views->setCurrentWidget(m_lobby);
    } else if (before < Room::Step::Show) {
        showTournament();
    }
    setFocusProxy(m_views->currentWidget());
    if (isVisible() && shown != m_views->currentWidget() && !m_steps->isAncestorOf(focusWidget()))
        setFocus();
}

} // namespace jokenpo
