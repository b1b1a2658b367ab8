#pragma once

#include "ui/widgets/notice.h"

namespace jokenpo {

class MatchController;

/// Offers the match that was left for another opponent, until the new one has a round.
class LeftMatchNotice : public Notice
{
    Q_OBJECT

public:
    explicit LeftMatchNotice(MatchController &match, QWidget *parent = nullptr);

private:
    QString m_matchId;
};

} // namespace jokenpo
