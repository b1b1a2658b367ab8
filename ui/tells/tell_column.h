#pragma once

#include "ui/tells/example_chart.h"

class QLabel;

namespace jokenpo {

class TellsText;

/// One tell: what the player did, their hands doing it, and how often.
class TellColumn : public QWidget
{
    Q_OBJECT

public:
    explicit TellColumn(QWidget *parent = nullptr);

    /// The tones are those of the player's hands and of the opponent's. `note` follows the count.
    void display(const TellsText &text, const Tell &tell, std::vector<ExampleChart::Row> examples,
                 PerSeat<int> tones, const QString &note);

private:
    QLabel *m_claim;
    ExampleChart *m_examples;
    QLabel *m_count;
};

} // namespace jokenpo
