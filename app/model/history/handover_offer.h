#pragma once

#include "model/history/player_records.h"
#include "model/play/play_session.h"

namespace jokenpo {

/// The earlier matches of "You", and the name that they could be given to.
struct MatchHandover
{
    QString name;
    int matches = 0;

    bool operator==(const MatchHandover &) const = default;
};

/// Offers a player who has been "You", and types a name, to take their matches along.
class HandoverOffer : public QObject
{
    Q_OBJECT

public:
    HandoverOffer(const PlaySession &session, PlayerRecords &people, QObject *parent = nullptr);

    /// Its name changes as the player types. It lasts until it is answered or the player changes.
    [[nodiscard]] const std::optional<MatchHandover> &offer() const { return m_offer; }

    void accept();
    void decline();

    /// Call when the session's players have been renamed, and its match has been saved so.
    void followName();

signals:
    void changed();

private:
    void onStarted();
    void setOffer(const std::optional<MatchHandover> &offer);

    /// Empty unless one person plays a bot.
    [[nodiscard]] std::optional<QString> soloName() const;

    const PlaySession &m_session;
    PlayerRecords &m_people;
    std::optional<MatchHandover> m_offer;
    bool m_wasYou = false;
};

} // namespace jokenpo
