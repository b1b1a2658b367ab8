#include "ui/tells/tells_sheet.h"

#include "ui/tells/luck_chart.h"
#include "ui/tells/share_charts.h"
#include "ui/tells/transition_diagram.h"
#include "ui/widgets/parts.h"

using namespace Qt::StringLiterals;

namespace jokenpo {
namespace {

QLabel *paragraphOf(const QString &text, const char *role = "")
{
    QLabel *label = makeParagraph(role);
    label->setText(text);
    return label;
}

} // namespace

TellsSheet::TellsSheet(const TellsReport &report, QWidget *parent)
    : QWidget(parent)
{
    const TellsText text(report.log(), report.subject());

    auto *diagram = new TransitionDiagram;
    diagram->setObjectName(u"transitions"_s);
    diagram->display(report.log().variant(), text.transitions());
    QVBoxLayout *middle =
        makeColumn(4, {paragraphOf(diagram->accessibleName(), "heading"), {diagram, 1}});

    auto *charts = new ShareCharts;
    charts->setObjectName(u"habitCharts"_s);
    charts->display(text.breakdowns());
    QLabel *key = paragraphOf(TellsText::key(), "muted");
    setTextScale(key, 0.85);
    QVBoxLayout *right = makeColumn(4, {{charts, 1}, key});

    setLayout(makeCardRow({{makeLuckCard(report, text), 30},
                           {makeCard(middle), 39},
                           {makeScrollingCard(new QFrame, right), 31}}));
}

QWidget *TellsSheet::makeLuckCard(const TellsReport &report, const TellsText &text)
{
    auto *luck = new LuckChart(report.log());
    luck->setAccessibleName(tr("Skill or luck?"));
    luck->setAccessibleDescription(text.leadVerdict());
    QLabel *caption = paragraphOf(text.leadVerdict(), "muted");
    caption->setToolTip(plainToolTip(text.chanceLeadRange()));
    caption->setAccessibleDescription(text.chanceLeadRange());
    setTextScale(caption, 0.9);
    QVBoxLayout *column = makeColumn(
        4, {paragraphOf(luck->accessibleName(), "heading"), {luck, 20}, caption, Stretch{1}});
    return makeScrollingCard(new QFrame, column);
}

} // namespace jokenpo
