#include "ui/tournament/table_bot_card.h"

#include "text/table_text.h"
#include "ui/challenges/notebook_chart.h"
#include "ui/widgets/parts.h"

using namespace Qt::StringLiterals;

namespace jokenpo {

TableBotCard::TableBotCard(QWidget *parent)
    : QFrame(parent)
    , m_name(makeParagraph(u"tableBotName"_s))
    , m_chart(new NotebookChart)
    , m_legend(makeParagraph("muted"))
{
    m_name->setAlignment(Qt::AlignCenter);
    setTextScale(m_name, 2, QFont::Bold);
    m_legend->setAlignment(Qt::AlignCenter);
    setTextScale(m_legend, 1.25);
    m_chart->setObjectName(u"tableBotChances"_s);
    makeScrollingCard(this,
                      makeColumn(8, {Stretch{1}, m_name, {m_chart, 100}, m_legend, Stretch{1}}));
}

void TableBotCard::display(const QString &name, const BotTable &table)
{
    m_name->setText(name);
    m_legend->setText(TableText::shiftLegend());
    m_legend->setVisible(table.shape.cue == Cue::Result);
    m_chart->display(NotebookPage::of(table, true));
}

} // namespace jokenpo
