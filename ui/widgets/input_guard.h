#pragma once

#include <QTimer>

class QWidget;

namespace jokenpo {

/// Keeps clicks and keys that were already on their way from pressing buttons that have just
/// appeared. The buttons work once such input has paused for half a second.
class InputGuard : public QTimer
{
    Q_OBJECT

public:
    /// Guards the buttons that `group` has now, each time that it is shown. `group` owns the guard.
    explicit InputGuard(QWidget *group);

    bool eventFilter(QObject *watched, QEvent *event) override;
};

} // namespace jokenpo
