#pragma once

#include <QWidget>

namespace jokenpo {

class MatchSetup;
class PlayerMemory;
class Preferences;
class SetupPopup;

/// The mode, a chip that names the opponent and the length and opens the rest, and the variant.
class MatchBar : public QWidget
{
    Q_OBJECT

public:
    MatchBar(MatchSetup &setup, Preferences &preferences, PlayerMemory &memory,
             QWidget *parent = nullptr);

signals:
    void popupClosed();
    void roomRequested();

private:
    static QWidget *makeModes(MatchSetup &setup);

    SetupPopup *m_popup = nullptr; ///< Built on first use.
};

} // namespace jokenpo
