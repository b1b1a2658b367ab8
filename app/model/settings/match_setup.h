#pragma once

#include "model/settings/match_config.h"

#include <QObject>
#include <QVariant>

namespace jokenpo {

class SettingsStore;

/// The players and round settings for the next match. Each is stored as soon as it is chosen.
class MatchSetup : public QObject
{
    Q_OBJECT

public:
    /// `startsWithBet` decides for settings that do not say whether the bet was played last.
    explicit MatchSetup(SettingsStore &store, bool startsWithBet = false,
                        QObject *parent = nullptr);

    [[nodiscard]] MatchConfig config() const;
    /// The players and the length that wait while the bet is chosen. Otherwise it is config().
    [[nodiscard]] MatchConfig configBehindBet() const;

    /// Choosing another mode or player also leaves the bet.
    void setBet(bool isBet);

    /// Seats people and bots to suit the mode. A seat that needs a bot gets the one that it last
    /// had.
    void setMode(PlayMode mode);

    /// A person is seated under the name that the seat last had.
    void setPlayer(Seat seat, const PlayerRef &player);

    /// The name of the person who has the seat, or who last had it.
    [[nodiscard]] const QString &name(Seat seat) const { return m_choices.names[seat]; }
    void setName(Seat seat, const QString &typed);
    void setVariant(Variant variant);
    void setLength(Length length);

    /// Sets the kind of length and its N in one change.
    void setBestOf(int count);

    /// Sets N for the current kind of length. "Best of N" and "N rounds" each remember their own N.
    void setCount(int count);

    /// Remembered, though not used, while the length is best of N.
    void setScoring(Scoring scoring);
    void setWarmUp(int rounds);

    /// Takes every setting from `config` at once.
    void adopt(const MatchConfig &config);

signals:
    void changed();

private:
    struct Choices
    {
        Players players;        ///< Without names, but for a table bot's.
        PerSeat<QString> names; ///< Kept while a bot has the seat, for the next person in it.
        Variant variant;
        Length length;
        int bestOf;
        int rounds;
        Scoring scoring;
        int warmUp;
        bool isBet;

        void setCount(int count);
        bool operator==(const Choices &) const = default;
    };

    static Choices load(const SettingsStore &store, bool startsWithBet);
    void seatFor(PlayMode mode);
    /// What the settings file holds for these choices.
    [[nodiscard]] QVariantMap storedValues() const;

    template <typename Edit>
    void change(Edit edit);

    SettingsStore &m_store;
    Choices m_choices;
    bool m_returnsToBet = false; ///< Whether one player last played the bet.
    PerSeat<PlayerRef> m_lastBots{PlayerRef::builtIn(mindReaderId),
                                  PlayerRef::builtIn(reactionMatrixId)};
};

} // namespace jokenpo
