#include "ui/room/open_room_notice.h"

#include "ui/room/room_page.h"
#include "ui/widgets/notice.h"
#include "ui/widgets/parts.h"
#include "ui/widgets/translated.h"

#include <QPushButton>
#include <QStackedWidget>

namespace jokenpo {

OpenRoomNotice::OpenRoomNotice(RoomPage &page, QStackedWidget &pages)
    : QWidget(pages.window())
{
    auto *notice = new Notice(QStringLiteral("openRoomNotice"), this);
    notice->show();
    setLayout(makeColumn(0, {notice}));
    layout()->setContentsMargins(gutter, 0, gutter, 6);
    QPushButton *back = notice->addButton(QStringLiteral("backToRoom"));
    connect(back, &QPushButton::clicked, this, &OpenRoomNotice::roomRequested);
    const auto refresh = [this, notice, back, &page, &pages] {
        notice->setMessage(tr("A room is open at %1").arg(page.server().url()));
        back->setText(tr("Show the room"));
        setVisible(page.server().isListening() && pages.currentWidget() != &page);
    };
    keepTranslated(this, refresh);
    connect(&page.server(), &RoomServer::changed, this, refresh);
    // Pages change while the window is taken apart, when the room's may have gone.
    connect(&pages, &QStackedWidget::currentChanged, &page.server(), refresh);
}

} // namespace jokenpo
