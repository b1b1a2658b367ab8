#include "ui/mind/mind_details.h"

#include "model/mind/mind_text.h"
#include "ui/mind/argument_box.h"
#include "ui/mind/clue_list.h"
#include "ui/mind/forecast_chart.h"
#include "ui/mind/reads_chart.h"
#include "ui/widgets/elided_label.h"
#include "ui/widgets/parts.h"
#include "ui/widgets/translated.h"

using namespace Qt::StringLiterals;

namespace jokenpo {

MindDetails::MindDetails(const ForecastModel &mind, QWidget *parent)
    : QWidget(parent)
{
    auto *argument = new ArgumentBox(mind);
    QLabel *roundsTitle = new ElidedLabel({}, "heading");
    QLabel *roundsKey = makeLabel("muted");
    QLabel *reads = makeParagraph(u"reads"_s, "heading");
    QLabel *luck = makeParagraph(u"luck"_s, "muted");
    auto *readsChart = new ReadsChart(mind);
    QLabel *cluesTitle = new ElidedLabel({}, "heading");
    auto *clues = new ClueList(mind);
    for (QLabel *label : {roundsKey, luck})
        setTextScale(label, 0.88);

    setLayout(makeColumn(3, {argument, roundsTitle, roundsKey, new ForecastChart(mind), reads, luck,
                             readsChart, cluesTitle, clues}));
    for (QLabel *title : {roundsTitle, reads, cluesTitle})
        title->setContentsMargins(0, 8, 0, 0);

    const auto refresh = [=, &mind] {
        const MindText text(mind);
        reads->setText(text.reads());
        luck->setText(text.hitsByChance());
        readsChart->setVisible(mind.hitRate(mind.subject()).guesses > 0);
        // Other bots give their reason above, where this one has its matrix.
        argument->setVisible(std::holds_alternative<Reactions>(mind.explanation().evidence));
        const bool hasClues = !mind.mainReasons().empty();
        cluesTitle->setVisible(hasClues);
        clues->setVisible(hasClues);
    };
    connect(&mind, &ForecastModel::changed, this, refresh);
    keepTranslated(this, [=] {
        roundsTitle->setText(tr("My forecast, round by round"));
        roundsKey->setText(tr("solid: played"));
        cluesTitle->setText(tr("All my clues"));
        refresh();
    });
}

} // namespace jokenpo
