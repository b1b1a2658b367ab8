#pragma once

#include "model/history/tells_report.h"

#include <QWidget>

namespace jokenpo {

class TellsText;

/// A report laid out in three cards: the tells, the transitions and the small charts. It is in the
/// language in which it was made.
class TellsSheet : public QWidget
{
    Q_OBJECT

public:
    /// `report` must outlive it.
    explicit TellsSheet(const TellsReport &report, QWidget *parent = nullptr);

    /// The sheet under its title, at a fixed size that suits a slide.
    static QImage picture(const TellsReport &report);

    /// "Your tells · 300 rounds in 1 game".
    static QString heading(const TellsReport &report);

private:
    static QWidget *makeFindings(const TellsReport &report, const TellsText &text);
};

} // namespace jokenpo
