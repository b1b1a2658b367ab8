#include "ui/play/match_bar.h"

#include "model/settings/match_setup.h"
#include "ui/play/length_picker.h"
#include "ui/play/seat_picker.h"
#include "ui/play/variant_switch.h"
#include "ui/widgets/parts.h"
#include "ui/widgets/segmented_control.h"
#include "ui/widgets/translated.h"

#include <QEvent>

using namespace Qt::StringLiterals;

namespace jokenpo {

MatchBar::MatchBar(MatchSetup &setup, Preferences &preferences, QWidget *parent)
    : QWidget(parent)
    , m_players(makeRow(6))
    , m_rules(makeRow(8))
    , m_rows(makeRow(6))
{
    setLayout(m_rows);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    m_rows->addLayout(m_players);
    m_rows->addLayout(m_rules, 1);

    QLabel *versus = makeLabel("muted");
    keepTranslated(versus, [versus] { versus->setText(tr("vs")); });
    m_players->addWidget(makeModes(setup));
    m_players->addSpacing(4);
    for (const Seat seat : bothSeats) {
        auto *picker = new SeatPicker(setup, preferences, seat, this);
        connect(picker, &SeatPicker::nameEntered, this, &MatchBar::entryFinished);
        m_players->addWidget(picker);
        if (seat == Seat::One)
            m_players->addWidget(versus);
    }
    m_players->addSpacing(4);
    m_players->addStretch();

    auto *lengths = new LengthPicker(setup, this);
    applyOnZoom(lengths, [lengths] { lengths->setMinimumHeight(heightOfLines(1.8)); });
    m_rules->addWidget(lengths);
    m_rules->addWidget(new VariantSwitch(setup));
    m_rules->addStretch();
}

bool MatchBar::event(QEvent *event)
{
    if (event->type() == QEvent::Resize || event->type() == QEvent::LayoutRequest)
        wrapIfNarrow();
    return QWidget::event(event);
}

QWidget *MatchBar::makeModes(MatchSetup &setup)
{
    auto *modes = new SegmentedControl(3);
    modes->setObjectName(u"mode"_s);
    modes->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Preferred);
    const auto refresh = [modes, &setup] {
        modes->setCurrent(static_cast<int>(setup.config().players.mode()));
    };
    refresh();
    connect(&setup, &MatchSetup::changed, modes, refresh);
    connect(modes, &SegmentedControl::chosen, &setup,
            [&setup](int index) { setup.setMode(static_cast<PlayMode>(index)); });
    keepTranslated(modes, [modes] {
        modes->setAccessibleName(tr("Who plays"));
        modes->setLabels({tr("1 player"), tr("2 players"), tr("Watch bots")});
    });
    return modes;
}

void MatchBar::wrapIfNarrow()
{
    const int needed =
        m_players->minimumSize().width() + m_rows->spacing() + m_rules->minimumSize().width();
    m_rows->setDirection(needed > width() ? QBoxLayout::TopToBottom : QBoxLayout::LeftToRight);
}

} // namespace jokenpo
