#include "ui/workshop/table_editor.h"

#include "text/table_text.h"
#include "ui/widgets/choice_box.h"
#include "ui/widgets/parts.h"
#include "ui/widgets/translated.h"
#include "ui/workshop/table_grid.h"

using namespace Qt::StringLiterals;

namespace jokenpo {

TableEditor::TableEditor(TableDraft &draft, QWidget *parent)
    : QWidget(parent)
    , m_draft(draft)
    , m_cueLabel(makeLabel("heading"))
    , m_cue(new ChoiceBox(u"tableCue"_s, this))
    , m_rows(new TableGrid(draft, TableGridModel::Part::Rows, this))
    , m_legend(makeParagraph("muted"))
    , m_firstRound(new TableGrid(draft, TableGridModel::Part::FirstRound, this))
    , m_help(makeParagraph("muted"))
{
    setObjectName(u"tableEditor"_s);
    m_rows->setObjectName(u"tableRows"_s);
    m_legend->setObjectName(u"tableLegend"_s);
    m_firstRound->setObjectName(u"tableFirstRound"_s);
    m_firstRound->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    setTextScale(m_legend, 0.9);
    setTextScale(m_help, 0.9);
    setFocusProxy(m_rows);

    QHBoxLayout *cueRow = makeRow(8);
    cueRow->addWidget(m_cueLabel);
    cueRow->addWidget(m_cue, 1);
    QVBoxLayout *column = makeColumn(5);
    setLayout(column);
    column->addLayout(cueRow);
    column->addWidget(m_rows, 1);
    column->addWidget(m_legend);
    column->addWidget(m_firstRound);
    column->addWidget(m_help);
    column->addStretch();

    connect(m_cue, &QComboBox::activated, &draft,
            [&draft](int index) { draft.setCue(allCues.at(index)); });
    connect(&draft, &TableDraft::changed, this, &TableEditor::refresh);
    keepTranslated(this, [this] { retranslate(); });
}

void TableEditor::retranslate()
{
    QStringList cues;
    for (const Cue cue : allCues)
        cues << TableText::cueName(cue, TableText::Owner::Reader);
    m_cue->setLabels(cues,
                     {tr("The same chances in every round."), tr("Follows a pattern of its own."),
                      tr("Answers what the opponent just played."),
                      tr("A row for each pair of moves: the most control."),
                      tr("Stays or changes after a win, a tie or a loss.")});
    m_cue->setPurpose(tr("Cue"));
    m_cueLabel->setText(tr("My cue is"));
    m_legend->setText(TableText::shiftLegend());
    m_help->setText(tr("Click a cell or press Space to always play it, and again to even out the "
                       "row. To mix, give cells tickets with +, − or 0 to 9: the bot draws one."));
    m_rows->setAccessibleDescription(m_help->text());
    refresh();
}

void TableEditor::refresh()
{
    const Cue cue = m_draft.table().shape.cue;
    m_cue->setCurrentIndex(static_cast<int>(cue));
    m_legend->setVisible(cue == Cue::Result);
    m_firstRound->setVisible(m_draft.hasOwnFirstRound());
}

} // namespace jokenpo
