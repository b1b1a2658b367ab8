#pragma once

#include <QObject>

class QAction;

namespace jokenpo {

/// Binds a checkable action to a window's full screen, where the text grows to suit a projector.
/// Escape leaves it, if nothing else has a use for the key.
class FullScreen : public QObject
{
    Q_OBJECT

public:
    /// The window owns it.
    FullScreen(QWidget *window, QAction *action);

    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    void setOn(bool on);

    QWidget *m_window;
    QAction *m_action;
};

} // namespace jokenpo
