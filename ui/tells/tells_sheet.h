#pragma once

#include "model/history/tells_report.h"

#include <QWidget>

namespace jokenpo {

class TellsText;

/// A report's figures in three cards: skill or luck, the transitions and the small charts. It is in
/// the language in which it was made.
class TellsSheet : public QWidget
{
    Q_OBJECT

public:
    /// `report` must outlive it.
    explicit TellsSheet(const TellsReport &report, QWidget *parent = nullptr);

private:
    static QWidget *makeLuckCard(const TellsReport &report, const TellsText &text);
};

} // namespace jokenpo
