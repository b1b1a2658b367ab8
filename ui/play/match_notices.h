#pragma once

#include "ui/widgets/notice.h"

#include <QCoreApplication>

namespace jokenpo {

class MatchController;

/// The notices above a match. Each shows itself while it applies.
class MatchNotices
{
    Q_DECLARE_TR_FUNCTIONS(MatchNotices)

public:
    /// A setting was changed during a match, which goes on until the player decides.
    static Notice *makePendingSetup(MatchController &match, QWidget *parent);
    /// Offers the match that was left for another opponent, until the new one has a round.
    static Notice *makeLeftMatch(MatchController &match, QWidget *parent);
    /// Asks a player who has been "You", and has typed a name, whether to take their matches along.
    static Notice *makeHandover(MatchController &match, QWidget *parent);
    /// Says, once, that a match is too short for the Reaction Matrix to finish studying the player,
    /// and offers two ways to a real contest.
    static Notice *makeShortMatch(MatchController &match, QWidget *parent);
};

} // namespace jokenpo
