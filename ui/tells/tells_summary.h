#pragma once

#include "model/history/tells_report.h"

#include <QWidget>

namespace jokenpo {

/// A report's tells side by side, each shown with the player's hands. It is in the language in
/// which it was made.
class TellsSummary : public QWidget
{
    Q_OBJECT

public:
    explicit TellsSummary(const TellsReport &report, QWidget *parent = nullptr);
};

} // namespace jokenpo
