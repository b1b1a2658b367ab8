#include "ui/room/join_card.h"

#include "ui/room/qr_code.h"
#include "ui/widgets/choice_box.h"
#include "ui/widgets/parts.h"
#include "ui/widgets/translated.h"

#include <QApplication>

using namespace Qt::StringLiterals;

namespace jokenpo {

JoinCard::JoinCard(const Room &room, const RoomServer &server, QWidget *parent)
    : QFrame(parent)
    , m_room(room)
    , m_server(server)
    , m_title(makeParagraph())
    , m_code(new QrCode)
    , m_url(makeParagraph(u"roomUrl"_s))
    , m_advice(makeParagraph(u"joinAdvice"_s, "well"))
    , m_network(new ChoiceBox(u"roomNetwork"_s))
    , m_help(makeButton(u"joinHelp"_s, "link"))
{
    m_title->setAlignment(Qt::AlignCenter);
    setTextScale(m_title, 1.6, QFont::Bold);
    m_url->setAlignment(Qt::AlignCenter);
    m_url->setTextInteractionFlags(Qt::TextSelectableByMouse);
    setTextScale(m_url, 1.35, QFont::Bold);
    m_network->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_help->setCheckable(true);

    makeScrollingCard(
        this,
        makeColumn(
            6, {m_title, {m_code, 1}, m_url, m_advice, m_network, {m_help, 0, Qt::AlignHCenter}}));

    m_helpTimer.setSingleShot(true);
    connect(&m_helpTimer, &QTimer::timeout, this, [this] {
        m_isHelpUnasked = m_room.state().players.isEmpty() && !m_help->isChecked();
        if (m_isHelpUnasked)
            m_help->setChecked(true);
    });
    connect(&room, &Room::changed, this, [this] {
        if (!m_room.state().players.isEmpty() && std::exchange(m_isHelpUnasked, false))
            m_help->setChecked(false);
        showTitle();
    });
    connect(m_help, &QPushButton::toggled, this, &JoinCard::refresh);
    connect(m_network, &QComboBox::activated, this,
            [this](int index) { emit addressChosen(m_addresses.value(index).address); });
    connect(&server, &RoomServer::changed, this, &JoinCard::showAddress);
    // The host may be connecting to a hotspot while the advice shows.
    auto *networkTimer = new QTimer(this);
    connect(networkTimer, &QTimer::timeout, this, [this] {
        if (m_network->isVisible() && !QApplication::activePopupWidget())
            listAddresses();
    });
    connect(m_help, &QPushButton::toggled, networkTimer, [networkTimer](bool isShown) {
        if (isShown)
            networkTimer->start(std::chrono::seconds(2));
        else
            networkTimer->stop();
    });
    keepTranslated(this, [this] { refresh(); });
}

void JoinCard::showAddress()
{
    m_code->setText(m_server.url());
    m_url->setText(m_server.url());
    listAddresses();
    m_helpTimer.start(timeBeforeHelp);
    refresh();
}

void JoinCard::listAddresses()
{
    m_addresses = localAddresses();
    QStringList labels;
    for (const LocalAddress &one : std::as_const(m_addresses))
        labels << u"%1 (%2)"_s.arg(one.address.toString(), one.interfaceName);
    m_network->setLabels(labels);
    const auto inUse =
        std::ranges::find(m_addresses, m_server.endpoint().address, &LocalAddress::address);
    m_network->setCurrentIndex(static_cast<int>(inUse - m_addresses.begin()));
}

void JoinCard::showTitle()
{
    m_title->setText(m_room.state().isLocked ? tr("The room is locked") : tr("Scan to play"));
}

void JoinCard::refresh()
{
    const bool isAlone = m_server.endpoint().address.isLoopback();
    showTitle();
    m_code->setAccessibleName(tr("QR code of the room's address"));
    m_help->setText(m_help->isChecked() ? tr("Hide the help") : tr("Nobody can join?"));
    m_network->setPurpose(tr("This computer's address"));
    m_network->setPlaceholderText(tr("Choose an address…"));
    m_advice->setText(isAlone ? tr("Only this computer can open that address. Connect it to the "
                                   "phones' network, and choose its address there:")
                              : tr("The phones must be on this computer's network. Many schools' "
                                   "networks keep devices apart: put "
                                   "everybody on a phone's hotspot or a travel router, or ask IT "
                                   "to let devices reach TCP port %1 "
                                   "here. Then choose the address on that network:")
                                    .arg(m_server.endpoint().port));
    m_advice->setVisible(m_help->isChecked());
    m_network->setVisible(m_help->isChecked());
}

} // namespace jokenpo
