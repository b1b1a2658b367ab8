#pragma once

#include "room/room_server.h"

#include <QWidget>

class QPushButton;
class QStackedWidget;

namespace jokenpo {

class AppModel;
class HabitsView;
class Notice;
class ProgressCard;
class SegmentedControl;
class ShowView;
class ToggleSwitch;

/// What the projector shows of a room. It owns the room and its server, so neither exists until the
/// first room is opened.
class RoomPage : public QWidget
{
    Q_OBJECT

public:
    /// `parent` must already be inside its window.
    RoomPage(AppModel &model, QWidget *parent);
    ~RoomPage() override;

    /// Opens a room there or, with no endpoint, where the host last chose or phones most likely
    /// reach. Does nothing if one is open.
    Result<> open(const std::optional<Endpoint> &endpoint = {});

    RoomServer &server() { return m_server; }

signals:
    /// The host has closed the room, or has left it open to look at another page.
    void left();

private:
    QLayout *makeBar();
    void makeHabits();
    void moveTo(const QHostAddress &address);
    void confirmStartAgain(Variant variant);
    void confirmClose();
    void closeAfterTellingPhones();
    void closeRoom();
    void goToStep(Room::Step step);
    void onRoomChanged();
    void showTournament();
    void refresh();

    AppModel &m_model;
    Room m_room;
    RoomServer m_server;
    std::optional<Endpoint> m_chosenEndpoint;
    QTimer m_refreshTimer; ///< A class throws far more often than the screen needs to change.
    Room::Step m_shownStep = Room::Step::Bet;
    /// The host went from the podium to an earlier step. "Build a bot" then returns to the podium.
    bool m_hasLeftPodium = false;
    SegmentedControl *m_steps;
    ToggleSwitch *m_variant;
    Notice *m_problem;
    QStackedWidget *m_views;
    QWidget *m_lobby;
    ProgressCard *m_progress;
    HabitsView *m_habits = nullptr; ///< Built on first use, as is `m_show`.
    ShowView *m_show = nullptr;
};

} // namespace jokenpo
