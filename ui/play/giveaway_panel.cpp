#include "ui/play/giveaway_panel.h"

#include "model/mind/forecast_model.h"
#include "model/play/bet_text.h"
#include "text/tells_text.h"
#include "ui/art/skin.h"
#include "ui/tells/tell_column.h"
#include "ui/widgets/parts.h"
#include "ui/widgets/translated.h"

#include <QPushButton>

using namespace Qt::StringLiterals;

namespace jokenpo {

GiveawayPanel::GiveawayPanel(QWidget *parent)
    : QFrame(parent)
    , m_title(makeParagraph(u"giveawayTitle"_s))
    , m_tell(new TellColumn)
    , m_allTells(makeButton(u"allTells"_s, "link"))
{
    setObjectName(u"giveawayPanel"_s);
    setTextScale(m_title, 1.6, QFont::Bold);
    connect(m_allTells, &QPushButton::clicked, this, &GiveawayPanel::tellsRequested);
    keepTranslated(this, [this] { m_allTells->setText(tr("All your tells ›")); });

    QVBoxLayout *column = makeColumn(
        8, {Stretch{1}, m_title, {m_tell, 100}, {m_allTells, 0, Qt::AlignLeft}, Stretch{1}});
    makeScrollingCard(this, column);
    setMargins(column, {26, 12, 26, 6});
}

void GiveawayPanel::display(const Giveaway &giveaway, const ForecastModel &mind)
{
    std::vector<ExampleChart::Row> rows;
    rows.reserve(giveaway.examples.size());
    for (const Example &example : giveaway.examples)
        rows.push_back({BetText::throwsOf(example), example});
    m_allTells->setVisible(giveaway.isBeyondLuck);
    const MoveLog log(mind.variant());
    m_title->setText(BetText::titleOf(giveaway));
    m_tell->display(TellsText(log, TellsText::you()), giveaway.tell, std::move(rows),
                    {Skin::toneOf(mind.config().players, Seat::One), Skin::robotTone},
                    BetText::certaintyOf(giveaway));
}

} // namespace jokenpo
