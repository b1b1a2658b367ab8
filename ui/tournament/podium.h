#pragma once

#include "tournament/standings.h"
#include "ui/widgets/chart.h"

namespace jokenpo {

/// The first three ranks on their steps. Entrants who share a rank share its step.
class Podium : public Chart
{
    Q_OBJECT

public:
    explicit Podium(QWidget *parent = nullptr);

    void display(const Standings &standings, const QStringList &names, RankBy rankBy);

protected:
    void paint(CardPainter &painter) const override;

private:
    struct Step
    {
        int rank;
        QString score;
        QStringList names;
    };

    void paintStep(CardPainter &painter, const Step &step, const QRectF &block) const;
    void paintConfetti(CardPainter &painter) const;

    QList<Step> m_steps;
};

} // namespace jokenpo
