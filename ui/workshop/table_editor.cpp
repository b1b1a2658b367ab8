#include "ui/workshop/table_editor.h"

#include "text/table_text.h"
#include "ui/widgets/choice_box.h"
#include "ui/widgets/parts.h"
#include "ui/widgets/translated.h"
#include "ui/workshop/table_grid.h"

#include <QShortcut>

using namespace Qt::StringLiterals;

namespace jokenpo {

TableEditor::TableEditor(TableDraft &draft, QWidget *parent)
    : QWidget(parent)
{
    QLabel *cueLabel = makeLabel("heading");
    auto *cueBox = new ChoiceBox(u"tableCue"_s, this);
    auto *rows = new TableGrid(draft, TableGridModel::Part::Rows, this);
    QLabel *legend = makeParagraph(u"tableLegend"_s, "muted");
    auto *firstRound = new TableGrid(draft, TableGridModel::Part::FirstRound, this);
    QLabel *help = makeParagraph("muted");
    QPushButton *undo = makeButton(u"undoEdit"_s);
    setObjectName(u"tableEditor"_s);
    rows->setObjectName(u"tableRows"_s);
    firstRound->setObjectName(u"tableFirstRound"_s);
    firstRound->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    setTextScale(legend, 0.9);
    setTextScale(help, 0.9);
    setFocusProxy(rows);

    QHBoxLayout *cueRow = makeRow(8, {cueLabel, {cueBox, 1}, undo});
    setLayout(makeColumn(5, {cueRow, {rows, 1}, legend, firstRound, help, Stretch{}}));

    connect(cueBox, &QComboBox::activated, &draft,
            [&draft](int index) { draft.setCue(allCues.at(index)); });
    connect(undo, &QPushButton::clicked, &draft, &TableDraft::undo);
    connect(new QShortcut(QKeySequence::Undo, this), &QShortcut::activated, &draft,
            &TableDraft::undo);
    const auto refresh = [=, &draft] {
        undo->setEnabled(draft.canUndo());
        const Cue cue = draft.table().shape.cue;
        cueBox->setCurrentIndex(static_cast<int>(cue));
        legend->setVisible(cue == Cue::Result);
        firstRound->setVisible(draft.hasOwnFirstRound());
    };
    connect(&draft, &TableDraft::changed, this, refresh);
    keepTranslated(this, [=] {
        QStringList cues;
        for (const Cue cue : allCues)
            cues << TableText::cueName(cue, TableText::Owner::Reader);
        cueBox->setLabels(cues, {tr("The same chances in every round."),
                                 tr("Follows a pattern of its own."),
                                 tr("Answers what the opponent just played."),
                                 tr("A row for each pair of moves: the most control."),
                                 tr("Stays or changes after a win, a tie or a loss.")});
        cueBox->setPurpose(tr("Cue"));
        undo->setText(tr("Undo"));
        cueLabel->setText(tr("My cue is"));
        legend->setText(TableText::shiftLegend());
        help->setText(tr("Click a cell, or press Space, to always play that move. To mix moves, "
                         "use + and −: each dot is one chance in the row's draw."));
        rows->setAccessibleDescription(help->text());
        refresh();
    });
}

} // namespace jokenpo
