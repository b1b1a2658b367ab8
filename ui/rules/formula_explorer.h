#pragma once

#include "core/variant.h"

#include <QFrame>

class QLabel;

namespace jokenpo {

class ChoiceBox;
class FormulaPlot;

/// A card on which the user chooses two moves, and sees how the formula decides which one wins.
class FormulaExplorer : public QFrame
{
    Q_OBJECT

public:
    explicit FormulaExplorer(QWidget *parent = nullptr);

    void setVariant(Variant variant);
    [[nodiscard]] PerSeat<Move> pair() const;

signals:
    void pairChanged();

private:
    void relabel();
    void calculate();

    Variant m_variant = Variant::Classic;
    QLabel *m_formula;
    PerSeat<QLabel *> m_captions;
    PerSeat<ChoiceBox *> m_pickers;
    FormulaPlot *m_plot;
    QLabel *m_result;
};

} // namespace jokenpo
