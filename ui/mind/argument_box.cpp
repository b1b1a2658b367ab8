#include "ui/mind/argument_box.h"

#include "model/mind/mind_text.h"
#include "ui/art/skin.h"
#include "ui/tells/example_chart.h"
#include "ui/theme/theme.h"
#include "ui/widgets/parts.h"
#include "ui/widgets/translated.h"

using namespace Qt::StringLiterals;

namespace jokenpo {

ArgumentBox::ArgumentBox(const ForecastModel &mind, QWidget *parent)
    : QFrame(parent)
    , m_mind(mind)
    , m_claim(makeParagraph(u"reason"_s, "heading"))
    , m_hands(new ExampleChart)
    , m_support(makeParagraph(u"reasonSupport"_s))
{
    setStyleRole(this, "inset");

    setLayout(setMargins(makeColumn(4, {m_claim, {m_hands, 1}, m_support}), {10, 8, 10, 8}));

    connect(&mind, &ForecastModel::changed, this, &ArgumentBox::refresh);
    connect(&Theme::instance(), &Theme::changed, this, &ArgumentBox::refresh);
    keepTranslated(this, [this] { refresh(); });
}

void ArgumentBox::refresh()
{
    const MindText::Argument argument = MindText(m_mind).argument();
    m_claim->setText(argument.claim);
    m_support->setText(argument.support);
    m_hands->setVisible(argument.hands.has_value());
    if (argument.hands) {
        const Players &players = m_mind.config().players;
        m_hands->display({{{}, *argument.hands}}, Skin::toneOf(players, m_mind.subject()),
                         Skin::toneOf(players, opponentOf(m_mind.subject())));
        m_hands->setFixedHeight(heightOfLines(3.6));
    }
}

} // namespace jokenpo
