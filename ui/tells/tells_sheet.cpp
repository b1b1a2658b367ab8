#include "ui/tells/tells_sheet.h"

#include "ui/tells/luck_chart.h"
#include "ui/tells/share_charts.h"
#include "ui/tells/transition_diagram.h"
#include "ui/widgets/parts.h"
#include "ui/widgets/wrapping_row.h"

using namespace Qt::StringLiterals;

namespace jokenpo {
namespace {

QLabel *paragraphOf(const QString &text, const char *role = "")
{
    QLabel *label = makeParagraph(role);
    label->setText(text);
    return label;
}

QFrame *scrollingCard(QLayout *content)
{
    auto *card = new QFrame;
    makeScrollingCard(card, content);
    return card;
}

} // namespace

TellsSheet::TellsSheet(const TellsReport &report, QWidget *parent)
    : QWidget(parent)
{
    const TellsText text(report.log(), report.subject());

    auto *diagram = new TransitionDiagram;
    diagram->setObjectName(u"transitions"_s);
    diagram->display(report.log().variant(), text.transitions());
    QVBoxLayout *middle = makeColumn(4);
    middle->addWidget(paragraphOf(diagram->accessibleName(), "heading"));
    middle->addWidget(diagram, 1);

    auto *charts = new ShareCharts;
    charts->setObjectName(u"habitCharts"_s);
    charts->display(text.breakdowns());
    QLabel *key = paragraphOf(TellsText::key(), "muted");
    setTextScale(key, 0.85);
    QVBoxLayout *right = makeColumn(4);
    right->addWidget(charts, 1);
    right->addWidget(key);

    auto *row = new WrappingRow(gutter, cardLines);
    row->addWidget(makeLuckCard(report, text), 30);
    row->addWidget(makeCard(middle), 39);
    row->addWidget(scrollingCard(right), 31);
    setLayout(row);
}

QWidget *TellsSheet::makeLuckCard(const TellsReport &report, const TellsText &text)
{
    QVBoxLayout *column = makeColumn(4);
    auto *luck = new LuckChart(report.log());
    luck->setAccessibleName(tr("Skill or luck?"));
    luck->setAccessibleDescription(text.leadVerdict());
    QLabel *caption = paragraphOf(text.leadVerdict(), "muted");
    caption->setToolTip(plainToolTip(text.chanceLeadRange()));
    caption->setAccessibleDescription(text.chanceLeadRange());
    setTextScale(caption, 0.9);
    column->addWidget(paragraphOf(luck->accessibleName(), "heading"));
    column->addWidget(luck, 20);
    column->addWidget(caption);
    return scrollingCard(column);
}

} // namespace jokenpo
