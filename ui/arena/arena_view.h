#pragma once

#include "ui/arena/arena_feed.h"

#include <QQuickWidget>

class QHBoxLayout;

namespace jokenpo {

/// The QML arena inside the widget tree. It takes neither focus nor input, and tells a screen
/// reader what it draws.
class ArenaView : public QQuickWidget
{
    Q_OBJECT

public:
    /// `parent` must already be inside its window, and `presenter` must outlive the view.
    ArenaView(const Presenter &presenter, QWidget *parent);
    ~ArenaView() override;

    /// Call before any window exists. It picks the software renderer, which needs no GPU, unless
    /// QT_QUICK_BACKEND asks for another.
    static void chooseRenderer();

    ArenaFeed &feed() { return m_feed; }

    /// Lays a button over the foot of the arena, where the finish leaves room for it.
    void addFinishButton(QWidget *button);

protected:
    void showEvent(QShowEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;
    bool focusNextPrevChild(bool next) override;

private:
    void load();
    void describe();

    const Presenter &m_presenter;
    ArenaFeed m_feed;
    QString m_announced;
    QHBoxLayout *m_finishButtons;
};

} // namespace jokenpo
