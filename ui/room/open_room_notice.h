#pragma once

#include <QWidget>

class QStackedWidget;

namespace jokenpo {

class RoomPage;

/// Says on every other page that a room is open, since the program then listens on the network.
class OpenRoomNotice : public QWidget
{
    Q_OBJECT

public:
    OpenRoomNotice(RoomPage &page, QStackedWidget &pages);

signals:
    void roomRequested();
};

} // namespace jokenpo
