#include "ui/rules/key_table.h"

#include "model/settings/match_setup.h"
#include "text/words.h"
#include "ui/keyboard/keyboard_layout.h"
#include "ui/play/key_map.h"
#include "ui/widgets/parts.h"
#include "ui/widgets/translated.h"

namespace jokenpo {
namespace {

struct KeyRow
{
    const char *caption;
    PlayMode mode;
    Seat seat;
};

constexpr std::array keyRows{
    KeyRow{QT_TRANSLATE_NOOP("jokenpo::KeyTable", "Against a bot"), PlayMode::Solo, Seat::One},
    KeyRow{QT_TRANSLATE_NOOP("jokenpo::KeyTable", "Player 1"), PlayMode::TwoPeople, Seat::One},
    KeyRow{QT_TRANSLATE_NOOP("jokenpo::KeyTable", "Player 2"), PlayMode::TwoPeople, Seat::Two},
};

} // namespace

KeyTable::KeyTable(const MatchSetup &setup, QWidget *parent)
    : QWidget(parent)
{
    auto *grid = new QGridLayout(this);
    grid->setContentsMargins({});
    const auto addToColumn = [&](QLabel *label, int row, Move move) {
        label->setAlignment(Qt::AlignCenter);
        grid->addWidget(label, row, static_cast<int>(move) + 1, Qt::AlignCenter);
        const auto refresh = [label, move, &setup] {
            label->setVisible(isLegal(setup.config().rules.variant, move));
        };
        connect(&setup, &MatchSetup::changed, label, refresh);
        refresh();
    };

    for (const Move move : allMoves) {
        QLabel *name = makeLabel("muted");
        keepTranslated(name, [name, move] { name->setText(Words::moveName(move)); });
        addToColumn(name, 0, move);
    }
    for (const KeyRow &keys : keyRows) {
        const int row = grid->rowCount();
        QLabel *caption = makeLabel();
        keepTranslated(caption, [caption, keys] { caption->setText(tr(keys.caption)); });
        grid->addWidget(caption, row, 0);
        for (const Move move : allMoves) {
            QLabel *cap = makeLabel("key");
            const auto relabel = [cap, keys, move] {
                cap->setText(keyLabelFor(keys.mode, keys.seat, move));
            };
            connect(&KeyboardLayout::instance(), &KeyboardLayout::changed, cap, relabel);
            relabel();
            applyOnZoom(this, [cap] { cap->setFixedWidth(heightOfLines(2)); });
            addToColumn(cap, row, move);
        }
    }
}

} // namespace jokenpo
