#pragma once

#include "analysis/examples.h"
#include "ui/widgets/chart.h"

namespace jokenpo {

/// Examples of a habit as hands, one to a row: what came before, and then the throw, outlined.
class ExampleChart : public Chart
{
    Q_OBJECT

public:
    struct Row
    {
        QString label; ///< It may be empty.
        Example example;
    };

    explicit ExampleChart(QWidget *parent = nullptr);

    /// The tones are those of the player's hands and of the opponent's.
    void display(std::vector<Row> rows, int ownTone, int opponentsTone);

protected:
    void paint(CardPainter &painter) const override;

private:
    static QString describe(const Example &example);
    void paintRow(CardPainter &painter, const Example &example, QRectF hand) const;

    std::vector<Row> m_rows;
    int m_ownTone = 0;
    int m_opponentsTone = 0;
};

} // namespace jokenpo
