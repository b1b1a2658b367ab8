#pragma once

#include "history/stored_room.h"

#include <QListWidget>

namespace jokenpo {

/// A tile for each player of a room, with how far they are. The tiles shrink so that all fit, and
/// scroll when they can shrink no more.
class PlayerTiles : public QListWidget
{
    Q_OBJECT

public:
    explicit PlayerTiles(QWidget *parent = nullptr);

    void display(const StoredRoom &room);

signals:
    void removalRequested(const QByteArray &key, const QString &name);

protected:
    void paintEvent(QPaintEvent *event) override;
    void resizeEvent(QResizeEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;

private:
    void fitTiles();
    void requestRemoval(const QListWidgetItem *tile);

    Variant m_variant = Variant::Classic;
};

} // namespace jokenpo
