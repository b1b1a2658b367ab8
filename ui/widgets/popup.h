#pragma once

#include <QFrame>

namespace jokenpo {

/// A small panel that opens below a control. Esc or a click elsewhere closes it.
class Popup : public QFrame
{
    Q_OBJECT

public:
    explicit Popup(const QString &objectName, QWidget *parent);

    void openBelow(const QWidget *anchor);
};

} // namespace jokenpo
