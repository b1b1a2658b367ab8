#pragma once

#include "widgets/notice.h"

namespace jokenpo {

class Game;

/// Appears when a setting is changed during a match, which goes on until the player decides.
class PendingNotice : public Notice
{
    Q_OBJECT

public:
    explicit PendingNotice(Game &game, QWidget *parent = nullptr);
};

} // namespace jokenpo
