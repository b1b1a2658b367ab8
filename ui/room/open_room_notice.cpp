#include "ui/room/open_room_notice.h"

#include "ui/room/room_page.h"
#include "ui/widgets/translated.h"

#include <QPushButton>
#include <QStackedWidget>

namespace jokenpo {

OpenRoomNotice::OpenRoomNotice(RoomPage &page, QStackedWidget &pages)
    : Notice(QStringLiteral("openRoomNotice"), pages.window())
{
    QPushButton *back = addButton(QStringLiteral("backToRoom"));
    connect(back, &QPushButton::clicked, this, &OpenRoomNotice::roomRequested);
    const auto refresh = [this, back, &page, &pages] {
        setMessage(tr("A room is open at %1").arg(page.server().url()));
        back->setText(tr("Show the room"));
        setVisible(page.server().isListening() && pages.currentWidget() != &page);
    };
    keepTranslated(this, refresh);
    connect(&page.server(), &RoomServer::changed, this, refresh);
    // Pages change while the window is taken apart, when the room's may have gone.
    connect(&pages, &QStackedWidget::currentChanged, &page.server(), refresh);
}

} // namespace jokenpo
