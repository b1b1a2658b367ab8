#pragma once

#include "ui/widgets/notice.h"

namespace jokenpo {

class MatchController;

/// Says, once, that a match is too short for the Reaction Matrix to finish studying the player, and
/// offers two ways to a real contest.
class ShortMatchNotice : public Notice
{
    Q_OBJECT

public:
    explicit ShortMatchNotice(MatchController &match, QWidget *parent = nullptr);

private:
    void refresh();
    void dismiss();

    MatchController &m_match;
    QPushButton *m_remember;
    bool m_wasPlayedUnder = false; ///< A round was played while it was on the screen.
    bool m_isDismissed = false;
};

} // namespace jokenpo
