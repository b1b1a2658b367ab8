#include "ui/rules/formula_explorer.h"

#include "text/words.h"
#include "ui/rules/formula_plot.h"
#include "ui/widgets/accessibility.h"
#include "ui/widgets/choice_box.h"
#include "ui/widgets/parts.h"
#include "ui/widgets/translated.h"

using namespace Qt::StringLiterals;

namespace jokenpo {

FormulaExplorer::FormulaExplorer(QWidget *parent)
    : QFrame(parent)
    , m_formula(makeParagraph())
    , m_captions{makeLabel("muted"), makeLabel("muted")}
    , m_pickers{new ChoiceBox(u"formulaMove1"_s), new ChoiceBox(u"formulaMove2"_s)}
    , m_plot(new FormulaPlot)
    , m_result(makeParagraph(u"formulaResult"_s, "well"))
{
    QHBoxLayout *pickers = makeRow(6);
    for (const Seat seat : bothSeats) {
        pickers->addWidget(m_captions[seat]);
        pickers->addWidget(m_pickers[seat], 1);
        m_captions[seat]->setBuddy(m_pickers[seat]);
        connect(m_pickers[seat], &QComboBox::activated, this, &FormulaExplorer::calculate);
    }
    QVBoxLayout *column = makeColumn(8, {makeTitle([] { return tr("The formula that decides"); }),
                                         m_formula,
                                         pickers,
                                         {m_plot, 1},
                                         m_result});
    setLayout(column);
    setStyleRole(this, "card");
    setMargins(column, {16, gutter, 16, gutter});

    keepTranslated(this, [this] { relabel(); });
    m_pickers[Seat::Two]->setCurrentIndex(static_cast<int>(Move::Paper));
    calculate();
}

void FormulaExplorer::setVariant(Variant variant)
{
    m_variant = variant;
    relabel();
}

PerSeat<Move> FormulaExplorer::pair() const
{
    return {static_cast<Move>(m_pickers[Seat::One]->currentIndex()),
            static_cast<Move>(m_pickers[Seat::Two]->currentIndex())};
}

void FormulaExplorer::relabel()
{
    QStringList labels;
    for (const Move move : movesOf(m_variant))
        labels << u"%1 = %2"_s.arg(Words::moveName(move),
                                   Words::number(formulaNumber(m_variant, move)));
    m_captions[Seat::One]->setText(tr("Player 1 (p)"));
    m_captions[Seat::Two]->setText(tr("Player 2 (q)"));
    for (const Seat seat : bothSeats) {
        m_pickers[seat]->setLabels(labels);
        m_pickers[seat]->setPurpose(m_captions[seat]->text());
    }

    m_formula->setText(
        m_variant == Variant::Classic
            ? tr("Each move has a number, and every round is decided by rounding\n"
                 "f = sin(π/12 · (q − p) · ((q − p)² + 5))")
            : tr("Each move has a number, and every round is decided by the sign of\n"
                 "f = sin(2π · (q − p) / 5)"));
    calculate();
}

void FormulaExplorer::calculate()
{
    const Move one = pair()[Seat::One];
    const Move two = pair()[Seat::Two];
    const int difference = formulaNumber(m_variant, two) - formulaNumber(m_variant, one);
    const std::optional<Seat> winner = winnerOf(decide(m_variant, one, two));
    const QString verdict =
        winner ? tr("player %1 wins").arg(numberOf(*winner)) : tr("it is a tie");
    m_result->setText(tr("q − p = %1, so f = %2 and %3: %4.")
                          .arg(Words::number(difference),
                               Words::decimal(formulaValue(m_variant, difference), 2), verdict,
                               Words::clash(one, two)));
    announce(this, m_result->text());
    m_plot->display(m_variant, difference);
    emit pairChanged();
}

} // namespace jokenpo
