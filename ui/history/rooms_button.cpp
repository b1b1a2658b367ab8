#include "ui/history/rooms_button.h"

#include "model/history/history_text.h"
#include "model/result.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/parts.h"
#include "ui/widgets/translated.h"

#include <QMenu>

using namespace Qt::StringLiterals;

namespace jokenpo {

RoomsButton::RoomsButton(const QString &historyPath)
    : DropDownButton(u"historyRooms"_s, "dropDown")
    , m_store(historyPath)
    , m_menu(new QMenu(this))
{
    m_store.setBusyTimeout(std::chrono::seconds(1));
    connect(this, &QPushButton::clicked, this, &RoomsButton::openMenu);
    keepTranslated(this, [this] { setText(tr("Rooms")); });
}

void RoomsButton::openMenu()
{
    m_menu->clear();
    QAction *fromFiles = m_menu->addAction(tr("Our habits, from game files…"), this, [this] {
        Dialogs::openGameFiles(this, [this](const QStringList &paths) { emit filesChosen(paths); });
    });
    fromFiles->setObjectName(u"habitsFromFiles"_s);
    m_menu->addSeparator();

    std::vector<RoomSummary> all;
    const Result<> read =
        attempt([&] { m_store.readRooms([&](RoomQueries rooms) { all = rooms.summaries(); }); });
    if (!read)
        m_menu->addAction(plainButtonText(read.error().message))->setEnabled(false);
    for (const RoomSummary &room : all) {
        if (room.throws == 0)
            continue;
        const QString text = u"%1, %2 · %3"_s.arg(HistoryText::date(room.started),
                                                  HistoryText::timeOfDay(room.started),
                                                  tr("%Ln player(s)", nullptr, room.players));
        QAction *open =
            m_menu->addAction(text, this, [this, id = room.id] { emit roomChosen(id); });
        open->setObjectName(u"storedRoom"_s);
    }
    m_menu->popup(mapToGlobal(rect().bottomLeft()));
}

} // namespace jokenpo
