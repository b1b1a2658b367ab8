#pragma once

#include "model/history/history_writer.h"
#include "model/task.h"
#include "room/pooled_games.h"

#include <QWidget>

class QLabel;
class QPushButton;

namespace jokenpo {

class HabitsView;

/// "Our habits" with no open room: of a room in the history, or of game files.
class HabitsPage : public QWidget
{
    Q_OBJECT

public:
    explicit HabitsPage(HistoryWriter &writer, QWidget *parent = nullptr);

    void openRoom(const QString &id);
    void openFiles(const QStringList &paths);

signals:
    void closed();

private:
    void settleAndRead(QStringList doubtful, const PooledGames::Files &files);
    void display(const Result<PooledGames> &games);
    void showTitle();
    void removeRoom();

    HistoryWriter &m_writer;
    Task m_task;
    std::optional<StoredRoom> m_room;
    QString m_roomId; ///< Also of a room that could not be read.
    QLabel *m_title;
    QLabel *m_status;
    QPushButton *m_export;
    QPushButton *m_delete;
    HabitsView *m_view;
};

} // namespace jokenpo
