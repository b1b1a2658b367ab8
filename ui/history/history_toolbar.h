#pragma once

#include <QWidget>

class QMenu;

namespace jokenpo {

class HistoryActions;
class HistoryModel;

/// The player filter, and the menu that imports, exports, backs up and restores.
class HistoryToolbar : public QWidget
{
    Q_OBJECT

public:
    HistoryToolbar(HistoryModel &history, HistoryActions &actions, QWidget *parent = nullptr);

signals:
    void importRequested(const QStringList &paths);
    void filterChosen();
    void roomRequested(const QString &id);
    void habitsRequested(const QStringList &paths);

private:
    QWidget *makeFilter();
    void listRooms(QMenu &menu);
    void listFileCommands(QMenu &menu);
    void confirmRestore(const QString &path);

    HistoryModel &m_history;
    HistoryActions &m_actions;
};

} // namespace jokenpo
