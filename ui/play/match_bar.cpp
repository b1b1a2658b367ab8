#include "ui/play/match_bar.h"

#include "model/settings/match_setup.h"
#include "text/words.h"
#include "ui/play/seat_picker.h"
#include "ui/play/variant_switch.h"
#include "ui/widgets/choice_box.h"
#include "ui/widgets/parts.h"
#include "ui/widgets/translated.h"

#include <QEvent>
#include <QSpinBox>

using namespace Qt::StringLiterals;

namespace jokenpo {

MatchBar::MatchBar(MatchSetup &setup, QWidget *parent)
    : QWidget(parent)
    , m_setup(setup)
    , m_seats(makeRow(6))
    , m_rules(makeRow(6))
    , m_rows(makeRow(6))
    , m_versus(makeLabel("muted"))
    , m_length(new ChoiceBox(u"length"_s))
    , m_count(makeNumberBox(u"count"_s, maxRounds))
    , m_scoring(new ChoiceBox(u"scoring"_s))
{
    arrange();

    connect(m_length, &QComboBox::activated, this,
            [this](int index) { m_setup.setLength(static_cast<Length>(index)); });
    connect(m_scoring, &QComboBox::activated, this,
            [this](int index) { m_setup.setScoring(static_cast<Scoring>(index)); });
    connect(m_count, &QSpinBox::valueChanged, &setup, &MatchSetup::setCount);
    connect(m_count, &QSpinBox::editingFinished, this, [this] {
        if (m_count->hasFocus())
            emit entryFinished();
    });
    connect(&setup, &MatchSetup::changed, this, &MatchBar::refresh);
    keepTranslated(this, [this] { retranslate(); });
}

bool MatchBar::event(QEvent *event)
{
    if (event->type() == QEvent::Resize || event->type() == QEvent::LayoutRequest)
        wrapIfNarrow();
    return QWidget::event(event);
}

void MatchBar::arrange()
{
    setLayout(m_rows);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    m_rows->addLayout(m_seats);
    m_rows->addLayout(m_rules, 1);
    for (const Seat seat : bothSeats) {
        auto *picker = new SeatPicker(m_setup, seat);
        connect(picker, &SeatPicker::nameEntered, this, &MatchBar::entryFinished);
        m_seats->addWidget(picker);
    }
    m_seats->insertWidget(1, m_versus);
    m_seats->addSpacing(6);
    m_seats->addStretch();
    m_rules->addWidget(m_length);
    m_rules->addWidget(m_count);
    m_rules->addWidget(m_scoring);
    m_rules->addSpacing(6);
    m_rules->addWidget(new VariantSwitch(m_setup));
    m_rules->addStretch();
}

void MatchBar::wrapIfNarrow()
{
    const int needed =
        m_seats->minimumSize().width() + m_rows->spacing() + m_rules->minimumSize().width();
    m_rows->setDirection(needed > width() ? QBoxLayout::TopToBottom : QBoxLayout::LeftToRight);
}

void MatchBar::retranslate()
{
    m_versus->setText(tr("vs"));
    m_length->setPurpose(tr("Match length"));
    m_length->setLabels({tr("Best of"), tr("Rounds"), tr("Free play")});
    m_count->setAccessibleName(tr("Number of rounds"));
    m_scoring->setPurpose(tr("Scoring"));
    m_scoring->setLabels(Words::scoringNames());
    refresh();
}

void MatchBar::refresh()
{
    const MatchRules rules = m_setup.config().rules;
    const bool isBestOf = rules.length == Length::BestOf;
    m_length->setCurrentIndex(static_cast<int>(rules.length));
    m_count->setVisible(rules.length != Length::Free);
    m_count->setValue(rules.count);
    m_scoring->setCurrentIndex(static_cast<int>(rules.scoring));
    m_scoring->setEnabled(!isBestOf);
    m_scoring->setToolTip(isBestOf ? tr("A best-of match always uses simple scoring.") : QString());
}

} // namespace jokenpo
