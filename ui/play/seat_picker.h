#pragma once

#include "core/seat.h"

#include <QWidget>

class QLineEdit;

namespace jokenpo {

class ChoiceBox;
class MatchSetup;
class Preferences;

/// Chooses who sits in a seat, and takes a person's name and skin tone. The name has a field of its
/// own: an editable combo box would turn a person who types a bot's name into that bot.
class SeatPicker : public QWidget
{
    Q_OBJECT

public:
    SeatPicker(MatchSetup &setup, Preferences &preferences, Seat seat, QWidget *parent = nullptr);

    [[nodiscard]] QSize sizeHint() const override;
    [[nodiscard]] QSize minimumSizeHint() const override;

signals:
    /// The user pressed Enter on a name.
    void nameEntered();

private:
    void arrange();
    void onActivated(int index);
    void retranslate();
    void refresh();

    MatchSetup &m_setup;
    Seat m_seat;
    ChoiceBox *m_occupant;
    QWidget *m_skinTone;
    QLineEdit *m_name;
};

} // namespace jokenpo
