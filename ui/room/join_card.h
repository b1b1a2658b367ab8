#pragma once

#include "room/room_server.h"

#include <QFrame>

class QLabel;
class QPushButton;

namespace jokenpo {

class ChoiceBox;
class QrCode;

/// How to join a room: its QR code and address, and what to try if nobody can.
class JoinCard : public QFrame
{
    Q_OBJECT

public:
    static constexpr std::chrono::seconds timeBeforeHelp{30};

    JoinCard(const Room &room, const RoomServer &server, QWidget *parent = nullptr);

signals:
    void addressChosen(const QHostAddress &address);

private:
    void showAddress();
    void listAddresses();
    void showTitle();
    void refresh();

    const Room &m_room;
    const RoomServer &m_server;
    QList<LocalAddress> m_addresses;
    QTimer m_helpTimer;
    bool m_isHelpUnasked = false;
    QLabel *m_title;
    QrCode *m_code;
    QLabel *m_url;
    QLabel *m_advice;
    ChoiceBox *m_network;
    QPushButton *m_help;
};

} // namespace jokenpo
