#include "ui/tells/tell_column.h"

#include "text/tells_text.h"
#include "ui/widgets/parts.h"

using namespace Qt::StringLiterals;

namespace jokenpo {

TellColumn::TellColumn(QWidget *parent)
    : QWidget(parent)
    , m_claim(makeParagraph(u"tellClaim"_s))
    , m_examples(new ExampleChart)
    , m_count(makeParagraph(u"tellCount"_s, "muted"))
{
    setTextScale(m_claim, 1.25);

    setLayout(makeColumn(8, {m_claim, {m_examples, 100}, m_count, Stretch{1}}));
}

void TellColumn::display(const TellsText &text, const Tell &tell,
                         std::vector<ExampleChart::Row> examples, PerSeat<int> tones,
                         const QString &note)
{
    m_claim->setText(text.claim(tell));
    m_examples->display(std::move(examples), tones[Seat::One], tones[Seat::Two]);
    m_count->setText(TellsText::frequency(tell) + u' ' + note);
}

} // namespace jokenpo
