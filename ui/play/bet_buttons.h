#pragma once

#include <QWidget>

namespace jokenpo {

class MatchController;

/// The three ways on from a finished bet.
class BetButtons : public QWidget
{
    Q_OBJECT

public:
    explicit BetButtons(MatchController &match, QWidget *parent = nullptr);

signals:
    void challengeRequested();
};

} // namespace jokenpo
