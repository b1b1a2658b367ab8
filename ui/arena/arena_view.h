#pragma once

#include "core/move.h"
#include "ui/arena/arena_feed.h"

#include <QQuickWidget>

namespace jokenpo {

/// The widget that hosts the QML arena. It takes no focus, and describes the scene to screen
/// readers.
class ArenaView : public QQuickWidget
{
    Q_OBJECT

public:
    /// `parent` must already be inside its window, and the models must outlive the view. With no
    /// `mind` the bots do not speak.
    ArenaView(const Presenter &presenter, const ForecastModel *mind, QWidget *parent);
    ~ArenaView() override;

    /// The engine of all arenas. Call this before any window exists, and keep the result for longer
    /// than any. It starts to load the QML, and picks the software renderer, which needs no GPU,
    /// unless QT_QUICK_BACKEND asks for another.
    static std::shared_ptr<QQmlEngine> sharedEngine();

    ArenaFeed &feed() { return m_feed; }

    /// Puts buttons at the bottom of the arena, where the end-of-match screen leaves room for them.
    void addFinishButtons(QWidget *buttons);

    /// From now on the cards can be clicked, and so can the hand of a person who plays a bot.
    void acceptClicks() { m_acceptsClicks = true; }

signals:
    void cardClicked();
    /// `move` is the one that the hand shows.
    void handClicked(jokenpo::Seat seat, jokenpo::Move move);

protected:
    void mousePressEvent(QMouseEvent *event) override;
    void mouseMoveEvent(QMouseEvent *event) override;
    void showEvent(QShowEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;
    bool focusNextPrevChild(bool next) override;

private:
    enum class Part : std::uint8_t { None, Card, OwnHand };

    [[nodiscard]] Part partAt(const QPointF &position) const;
    void load();
    void describe();

    const Presenter &m_presenter;
    ArenaFeed m_feed;
    QString m_announced;
    bool m_acceptsClicks = false;
};

} // namespace jokenpo
