#pragma once

#include "history/history_store.h"
#include "ui/widgets/drop_down_button.h"

class QMenu;

namespace jokenpo {

/// Lists the rooms in the history, and offers their view for game files too.
class RoomsButton : public DropDownButton
{
    Q_OBJECT

public:
    explicit RoomsButton(const QString &historyPath);

signals:
    void roomChosen(const QString &id);
    void filesChosen(const QStringList &paths);

private:
    void openMenu();

    HistoryStore m_store;
    QMenu *m_menu;
};

} // namespace jokenpo
