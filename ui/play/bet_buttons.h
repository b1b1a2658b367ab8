#pragma once

#include <QWidget>

namespace jokenpo {

/// The three ways on from a finished bet.
class BetButtons : public QWidget
{
    Q_OBJECT

public:
    explicit BetButtons(QWidget *parent = nullptr);

signals:
    void rematchRequested();
    void matrixRequested();
    void challengeRequested();
};

} // namespace jokenpo
