#pragma once

#include "history/match_lock.h"
#include "model/tournament/tournament_model.h"
#include "room/phone_bet.h"
#include "room/room_saver.h"
#include "text/language.h"

#include <map>

namespace jokenpo {

/// A room's players and what they do. It knows nothing of HTTP. Every change is saved.
class Room : public QObject
{
    Q_OBJECT

public:
    using Step = StoredRoom::Step;

    static constexpr int maxPlayers = maxEntrants;
    /// A room that was left open longer ago than this is not reopened.
    static constexpr std::chrono::hours reopeningTime{12};

    explicit Room(HistoryWriter &writer, QObject *parent = nullptr);
    ~Room() override;

    /// Reopens the room that a window left open, if there is one. Otherwise it makes a new one.
    void open(Variant variant);
    void close();
    /// Lets go of the room as quitting does, so that it can be reopened.
    void leave();

    [[nodiscard]] bool isOpen() const { return m_lock != nullptr; }
    [[nodiscard]] const StoredRoom &state() const { return m_state; }
    RoomSaver &saver() { return m_saver; }
    TournamentModel &tournament() { return m_tournament; }

    void setPort(quint16 port);
    void setLocked(bool isLocked);
    /// Step::Show starts a tournament of the bots, and Step::Places tells the phones its result.
    void setStep(Step step);
    /// Deletes the player's throws and bot, and refuses their token until startAgain().
    void remove(const QByteArray &key);
    /// Keeps the room so far in the history, and gives the same players a new bet.
    void startAgain(Variant variant);

    /// Null if no player has this key.
    [[nodiscard]] const RoomPlayer *find(const QByteArray &key) const;
    /// Seats a new player, with a name in their language. There must be a free seat.
    void join(const QByteArray &key, Language language);
    /// Frees a seat. Unlike a player who was removed, its holder may join again.
    void unseat(const QByteArray &key);

    // For these three, the key must be a player's.
    const PhoneBet &betOf(const QByteArray &key) { return liveBetOf(key); }
    void play(const QByteArray &key, Move move);
    void setBot(const QByteArray &key, const BotTable &table);

    /// The rank of the player's bot, once the phones may know it.
    [[nodiscard]] std::optional<int> placeOf(const RoomPlayer &player) const;

signals:
    void changed();

private:
    bool reopen();
    void takeNewId();
    void playTournament();
    PhoneBet &liveBetOf(const QByteArray &key);
    RoomPlayer &playerOf(const QByteArray &key);
    void noteChange();

    HistoryWriter &m_writer;
    StoredRoom m_state;
    RoomSaver m_saver{m_state, m_writer};
    std::unique_ptr<MatchLock> m_lock;
    std::map<QByteArray, PhoneBet> m_bets; ///< Each is made when its phone first asks.
    TournamentModel m_tournament;
    QHash<QString, int> m_places; ///< By the player's name.
};

} // namespace jokenpo
