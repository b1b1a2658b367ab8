#pragma once

#include "ui/arena/arena_feed.h"

#include <QQuickWidget>

namespace jokenpo {

/// The widget that hosts the QML arena. It takes no focus or input, and describes the scene to
/// screen readers.
class ArenaView : public QQuickWidget
{
    Q_OBJECT

public:
    /// `parent` must already be inside its window, and the models must outlive the view. With no
    /// `mind` the bots do not speak.
    ArenaView(const Presenter &presenter, const ForecastModel *mind, QWidget *parent);
    ~ArenaView() override;

    /// Call before any window exists. It picks the software renderer, which needs no GPU, unless
    /// QT_QUICK_BACKEND asks for another.
    static void chooseRenderer();

    ArenaFeed &feed() { return m_feed; }

    /// Puts buttons at the bottom of the arena, where the end-of-match screen leaves room for them.
    void addFinishButtons(QWidget *buttons);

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
};

} // namespace jokenpo
