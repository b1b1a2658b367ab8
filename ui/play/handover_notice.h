#pragma once

#include "ui/widgets/notice.h"

namespace jokenpo {

class MatchController;

/// Asks a player who has been "You", and has typed a name, whether to take their matches along.
class HandoverNotice : public Notice
{
    Q_OBJECT

public:
    explicit HandoverNotice(MatchController &match, QWidget *parent = nullptr);
};

} // namespace jokenpo
