#pragma once

#include "ui/widgets/notice.h"

namespace jokenpo {

class MatchController;

/// Appears when a setting is changed during a match, which goes on until the player decides.
class PendingNotice : public Notice
{
    Q_OBJECT

public:
    explicit PendingNotice(MatchController &match, QWidget *parent = nullptr);
};

} // namespace jokenpo
