#pragma once

#include "core/seat.h"

#include <QWidget>

class QPushButton;

namespace jokenpo {

class BotTile;
class MatchSetup;
class SegmentedControl;
struct BotInfo;

/// The bet and the bots, as faces. The practice bots are folded away.
class BotChooser : public QWidget
{
    Q_OBJECT

public:
    explicit BotChooser(MatchSetup &setup, QWidget *parent = nullptr);

    /// Gives the focus to the bot that is chosen, or to the link that unfolds it.
    void focusChosen();

signals:
    /// A person has chosen whom to play.
    void opponentChosen();
    /// The user wants a bot from a file in this seat.
    void fileRequested(jokenpo::Seat seat);

private:
    [[nodiscard]] Seat seat() const;
    BotTile *makeTile(const BotInfo &bot);
    void refresh();

    MatchSetup &m_setup;
    SegmentedControl *m_seats; ///< Which of two bots is being chosen.
    BotTile *m_bet;
    BotTile *m_ownBot;
    QPushButton *m_unfold;
    QWidget *m_folded;
    std::vector<std::pair<const BotInfo *, BotTile *>> m_tiles;
};

} // namespace jokenpo
