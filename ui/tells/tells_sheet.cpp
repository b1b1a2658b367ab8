#include "ui/tells/tells_sheet.h"

#include "text/quality_text.h"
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
    row->addWidget(makeFindings(report, text), 30);
    row->addWidget(makeCard(middle), 39);
    row->addWidget(scrollingCard(right), 31);
    setLayout(row);
}

QImage TellsSheet::picture(const TellsReport &report)
{
    constexpr QSize size(1280, 720);
    constexpr int sharpness = 2;
    QWidget page;
    QLabel *title = paragraphOf(heading(report));
    setTextScale(title, 1.5, QFont::Bold);
    auto *column = new QVBoxLayout(&page);
    column->setContentsMargins(gutter, gutter, gutter, gutter);
    column->addWidget(title);
    column->addWidget(new TellsSheet(report), 1);
    page.setAttribute(Qt::WA_DontShowOnScreen);
    page.setAttribute(Qt::WA_QuitOnClose, false);
    page.setFixedSize(size);
    page.show();

    QImage image(size * sharpness, QImage::Format_RGB32);
    image.setDevicePixelRatio(sharpness);
    page.render(&image);
    return image;
}

QString TellsSheet::heading(const TellsReport &report)
{
    return report.title() + u" · "_s
           + QualityText::sampleSize(report.log().rounds(), report.log().games());
}

QWidget *TellsSheet::makeFindings(const TellsReport &report, const TellsText &text)
{
    QVBoxLayout *column = makeColumn(4);
    QLabel *verdict =
        paragraphOf(text.verdict(report.tells()), report.tells().empty() ? "well" : "heading");
    verdict->setObjectName(u"tellsVerdict"_s);
    verdict->setToolTip(plainToolTip(text.method()));
    verdict->setAccessibleDescription(text.method());
    column->addWidget(verdict);
    QStringList tips;
    for (int number = 1; const Tell &tell : report.tells()) {
        QLabel *sentence = paragraphOf(text.sentence(tell), "well");
        sentence->setObjectName(u"tell%1"_s.arg(number++));
        column->addWidget(sentence);
        if (tips.contains(text.tip(tell)))
            continue;
        tips << text.tip(tell);
        QLabel *tip = paragraphOf(text.tip(tell), "muted");
        setTextScale(tip, 0.9);
        tip->setContentsMargins(8, 0, 0, 4);
        column->addWidget(tip);
    }

    auto *luck = new LuckChart(report.log());
    luck->setAccessibleName(tr("Skill or luck?"));
    luck->setAccessibleDescription(text.leadVerdict());
    QLabel *caption = paragraphOf(text.leadVerdict(), "muted");
    caption->setToolTip(plainToolTip(text.chanceLeadRange()));
    caption->setAccessibleDescription(text.chanceLeadRange());
    setTextScale(caption, 0.9);
    column->addStretch(1);
    column->addWidget(paragraphOf(luck->accessibleName(), "heading"));
    column->addWidget(luck, 20);
    column->addWidget(caption);
    return scrollingCard(column);
}

} // namespace jokenpo
