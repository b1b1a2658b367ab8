#pragma once

#include <QObject>

class QAction;

namespace jokenpo {

/// Makes a checkable action switch a window's full-screen mode, in which the text is enlarged for a
/// projector. Escape leaves full screen, unless another widget handles the key.
class FullScreen : public QObject
{
    Q_OBJECT

public:
    /// `window` takes ownership of this object.
    FullScreen(QWidget *window, QAction *action);

    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    void setOn(bool on);

    QWidget *m_window;
    QAction *m_action;
};

} // namespace jokenpo
