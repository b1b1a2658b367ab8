#pragma once

#include "model/tournament/standings_model.h"
#include "model/tournament/tournament_show.h"

#include <QWidget>

class QLabel;
class QPushButton;
class QTableView;

namespace jokenpo {

class ArenaView;
class ChoiceBox;
class SoundCues;
class Podium;
class RoundStrip;
class TableBotCard;
class WatchControls;

/// The show mode: the arena beside the standings so far, and at the end a podium.
class ShowView : public QWidget
{
    Q_OBJECT

public:
    /// `parent` must already be inside its window.
    ShowView(const TournamentModel &tournament, const Preferences &preferences, SoundCues &sounds,
             QWidget *parent);
    ~ShowView() override;

    void begin();
    void skipToPodium() { m_show.skipToPodium(); }
    /// `length` is one of those on offer.
    void setLength(std::chrono::minutes length);

signals:
    void closed();
    void podiumShown();

protected:
    void hideEvent(QHideEvent *event) override;

private:
    QWidget *makeSidebar();
    void refresh();
    /// Null unless the podium has been reached, and a table bot has that row of the standings.
    [[nodiscard]] const BotTable *tableInRow(int row) const;
    void showPodiumOrTable();

    const TournamentModel &m_tournament;
    TournamentShow m_show;
    StandingsModel m_standings;
    ArenaView *m_arena;
    RoundStrip *m_strip;
    QLabel *m_waiting;
    Podium *m_podium;
    TableBotCard *m_tableBot;
    QPushButton *m_showTable; ///< While it is checked, a bot's table stands in for the podium.
    WatchControls *m_controls;
    QLabel *m_title;
    QLabel *m_note;
    QTableView *m_table;
    ChoiceBox *m_length;
    QPushButton *m_next;
    QPushButton *m_toPodium;
};

} // namespace jokenpo
