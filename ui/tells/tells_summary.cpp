#include "ui/tells/tells_summary.h"

#include "text/tells_text.h"
#include "ui/art/portrait.h"
#include "ui/art/skin.h"
#include "ui/tells/tell_column.h"
#include "ui/widgets/parts.h"

#include <QLabel>

using namespace Qt::StringLiterals;

namespace jokenpo {

TellsSummary::TellsSummary(const TellsReport &report, QWidget *parent)
    : QWidget(parent)
{
    const TellsText text(report.log(), report.subject());
    QLabel *verdict = makeParagraph(u"tellsVerdict"_s);
    verdict->setText(text.verdict(report.tells()));
    verdict->setAlignment(Qt::AlignCenter);
    setTextScale(verdict, 1.8, QFont::Bold);
    QLabel *method = makeParagraph("muted");
    method->setText(text.method());
    method->setAlignment(Qt::AlignCenter);

    const PerSeat<int> tones{Skin::toneOf(report.players(), report.seat()),
                             Skin::toneOf(report.players(), opponentOf(report.seat()))};
    QHBoxLayout *cards = makeCardRow({Stretch{1}});
    for (int number = 1; const Tell &tell : report.tells()) {
        std::vector<ExampleChart::Row> rows;
        for (const Example &example : examplesIn(report.log(), tell))
            rows.push_back({tr("%Ln time(s)", nullptr, example.times), example});
        auto *column = new TellColumn;
        column->display(text, tell, std::move(rows), tones, text.tip(tell));
        QFrame *card = makeCard(makeColumn(0, {column}));
        card->setObjectName(u"tell%1"_s.arg(number++));
        applyOnZoom(card, [card] {
            card->setMinimumWidth(heightOfLines(18));
            card->setMaximumWidth(heightOfLines(36));
        });
        cards->addWidget(card, 1000);
    }
    cards->addStretch(1);

    QVBoxLayout *page = makeColumn(gutter, {Stretch{1}});
    setLayout(page);
    if (report.tells().empty()) {
        auto *portrait = new Portrait(10);
        portrait->display(Face::of(PlayerRef::builtIn(mindReaderId)), Mood::Thinking);
        page->addWidget(portrait, 0, Qt::AlignHCenter);
        setMargins(page, {120, 0, 120, 40});
    }
    addItems(page, {verdict, {cards, report.tells().empty() ? 0 : 12}, method, Stretch{1}});
}

} // namespace jokenpo
