#include "ui/tells/tell_column.h"

#include "text/tells_text.h"
#include "ui/widgets/parts.h"

#include <QLabel>

using namespace Qt::StringLiterals;

namespace jokenpo {

TellColumn::TellColumn(QWidget *parent)
    : QWidget(parent)
    , m_claim(makeParagraph())
    , m_examples(new ExampleChart)
    , m_count(makeParagraph("muted"))
{
    m_claim->setObjectName(u"tellClaim"_s);
    m_count->setObjectName(u"tellCount"_s);
    setTextScale(m_claim, 1.25);

    QVBoxLayout *column = makeColumn(8);
    setLayout(column);
    column->addWidget(m_claim);
    column->addWidget(m_examples, 100);
    column->addWidget(m_count);
    column->addStretch(1);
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
