#include "ui/play/match_bar.h"

#include "model/play/match_text.h"
#include "model/settings/match_setup.h"
#include "ui/play/setup_popup.h"
#include "ui/play/variant_switch.h"
#include "ui/widgets/drop_down_button.h"
#include "ui/widgets/parts.h"
#include "ui/widgets/segmented_control.h"
#include "ui/widgets/translated.h"

using namespace Qt::StringLiterals;

namespace jokenpo {

MatchBar::MatchBar(MatchSetup &setup, Preferences &preferences, PlayerMemory &memory,
                   QWidget *parent)
    : QWidget(parent)
{
    auto *chip = new DropDownButton(u"setupChip"_s, "chip");
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
    // Not a fourth mode, since the arrow keys would then open a port on their way through the
    // modes.
    QPushButton *room = makeButton(u"room"_s);
    setLayout(
        makeWrappingRow(10, {makeModes(setup), chip, new VariantSwitch(setup), Stretch{1}, room}));
    connect(room, &QPushButton::clicked, this, &MatchBar::roomRequested);
    keepTranslated(room, [room] {
        room->setText(tr("Room"));
        room->setToolTip(tr("Opens a room on this computer's network, where everybody takes the "
                            "bet from their phone"));
    });

    const auto refresh = [chip, &setup] {
        chip->setText(plainButtonText(MatchText::setup(setup.config())));
        QStringList bots;
        for (const PlayerRef &player : setup.config().players.values) {
            if (!player.isPerson())
                bots << player.description();
        }
        chip->setToolTip(plainToolTip(bots.join(u'\n')));
        chip->setAccessibleDescription(tr("Opens the opponents, names and lengths"));
    };
    connect(&setup, &MatchSetup::changed, chip, refresh);
    keepTranslated(chip, refresh);
    connect(chip, &QPushButton::clicked, this, [this, chip, &setup, &preferences, &memory] {
        if (!m_popup) {
            m_popup = new SetupPopup(setup, preferences, memory, chip);
            connect(m_popup, &SetupPopup::closed, this, &MatchBar::popupClosed);
        }
        m_popup->open();
    });
}

QWidget *MatchBar::makeModes(MatchSetup &setup)
{
    auto *modes = new SegmentedControl(u"mode"_s, 3);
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
