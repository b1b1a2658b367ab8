#include "ui/challenges/table_call_form.h"

#include "text/table_text.h"
#include "ui/challenges/action_boxes.h"
#include "ui/widgets/choice_box.h"
#include "ui/widgets/parts.h"

#include <QGridLayout>

using namespace Qt::StringLiterals;

namespace jokenpo {

TableCallForm::TableCallForm(QWidget *parent)
    : QWidget(parent)
{
    auto *grid = new QGridLayout(this);
    grid->setContentsMargins({});
    grid->setSpacing(4);
    grid->addWidget(makeTitle([] { return tr("Your call: what does it usually do?"); }), 0, 0, 1,
                    2);
    for (int number = 1; Row & row : m_rows) {
        row = {makeParagraph(), makeGapBox(u"callRow%1"_s.arg(number))};
        grid->addWidget(row.name, number, 0);
        grid->addWidget(row.choice, number++, 1);
    }
}

void TableCallForm::display(Cue cue, const QStringList &rowNames)
{
    if (cue != m_cue)
        clear();
    m_cue = cue;
    const TableShape shape{Variant::Classic, cue};
    QStringList columns;
    for (int column = 0; column < shape.columnCount(); ++column)
        columns << TableText::columnName(shape, column);
    for (int index = 0; const Row &row : m_rows) {
        const QString name = rowNames.value(index++);
        showText(row.name, name);
        row.choice->setLabels(columns);
        row.choice->setPurpose(name);
        row.choice->setVisible(!name.isEmpty());
    }
}

void TableCallForm::clear()
{
    for (const Row &row : m_rows)
        row.choice->setCurrentIndex(-1);
}

std::optional<TableCall> TableCallForm::call() const
{
    TableCall call{m_cue};
    for (std::size_t index = 0; index < m_rows.size(); ++index) {
        const ChoiceBox *choice = m_rows.at(index).choice;
        call.columns.at(index) = choice->isHidden() ? 0 : choice->currentIndex();
    }
    return std::ranges::min(call.columns) < 0 ? std::nullopt : std::optional(call);
}

} // namespace jokenpo
