#include "ui/play/match_bar.h"

#include "model/settings/match_setup.h"
#include "ui/play/length_picker.h"
#include "ui/play/seat_picker.h"
#include "ui/play/variant_switch.h"
#include "ui/widgets/parts.h"
#include "ui/widgets/segmented_control.h"
#include "ui/widgets/translated.h"
#include "ui/widgets/wrapping_row.h"

#include <QEvent>

using namespace Qt::StringLiterals;

namespace jokenpo {

MatchBar::MatchBar(MatchSetup &setup, Preferences &preferences, QWidget *parent)
    : QWidget(parent)
{
    QHBoxLayout *players = makeRow(6);
    QHBoxLayout *rules = makeRow(8);
    auto *both = new WrappingRow(6);
    setLayout(both);
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
    both->addLayout(players);
    both->addLayout(rules, 1);

    QLabel *versus = makeLabel("muted");
    keepTranslated(versus, [versus] { versus->setText(tr("vs")); });
    players->addWidget(makeModes(setup));
    players->addSpacing(4);
    for (const Seat seat : bothSeats) {
        auto *picker = new SeatPicker(setup, preferences, seat, this);
        connect(picker, &SeatPicker::nameEntered, this, &MatchBar::entryFinished);
        players->addWidget(picker);
        if (seat == Seat::One)
            players->addWidget(versus);
    }
    players->addSpacing(4);
    players->addStretch();

    auto *lengths = new LengthPicker(setup, this);
    applyOnZoom(lengths, [lengths] { lengths->setMinimumHeight(heightOfLines(1.8)); });
    rules->addWidget(lengths);
    rules->addWidget(new VariantSwitch(setup));
    rules->addStretch();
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

} // namespace jokenpo
