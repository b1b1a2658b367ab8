#pragma once

#include "analysis/forecast_log.h"
#include "model/play/presenter.h"
#include "model/settings/preferences.h"

namespace jokenpo {

/// A bot's live probabilities, kept in step with what the Presenter has shown.
///
/// Each seat is read by a twin of the bot opposite, which thinks alike because it sees the same
/// rounds. Where a person sits opposite, or a bot that makes no forecast, the Reaction Matrix looks
/// on from that seat instead. An external bot has no twin: its own forecasts are relayed.
class ForecastModel : public QObject
{
    Q_OBJECT

public:
    static constexpr int maxReasons = 3;

    explicit ForecastModel(const Presenter &presenter, QObject *parent = nullptr);

    /// The seat whose moves are forecast. Against a bot it is always the person's.
    [[nodiscard]] Seat subject() const { return m_subject; }
    void setSubject(Seat seat);

    /// Takes what the external bot in `seat` expects in the round after `roundsPlayed`.
    void relayForecast(Seat seat, int roundsPlayed, const Forecast &forecast);

    /// In a replay there is no looking ahead, and an external bot's own forecasts are gone.
    void setReplaying(bool replaying) { m_isReplaying = replaying; }
    [[nodiscard]] bool isReplaying() const { return m_isReplaying; }

    /// Has this bot, which must make forecasts, look on in place of the one that played. Null
    /// undoes it.
    void ask(const BotInfo *bot);

    /// The bot that looks on, if isOnlooker().
    [[nodiscard]] const BotInfo &onlooker() const
    {
        return m_asked ? *m_asked : *findBot(reactionMatrixId);
    }

    /// Only a person who plays a bot can look before the throw.
    void setTiming(MindTiming timing);
    [[nodiscard]] bool isPeeking() const;

    [[nodiscard]] const MatchConfig &config() const { return m_presenter.config(); }
    [[nodiscard]] Variant variant() const { return config().rules.variant; }
    [[nodiscard]] bool isOnlooker() const { return m_readers[m_subject].isOnlooker; }

    /// The number of the round on show, from 1.
    [[nodiscard]] int roundNumber() const;

    /// The round on show, if it has been played.
    [[nodiscard]] std::optional<Round> playedRound() const;

    /// The thinking as it stood when the round on show was sealed.
    [[nodiscard]] const Explanation &explanation() const;

    /// The few parts of the forecast that weigh most, the strongest first.
    [[nodiscard]] std::span<const Reason> mainReasons() const;

    /// The mean forecast of rounds `first` to `last` inclusive, within 1 to roundNumber().
    [[nodiscard]] Forecast meanForecast(int first, int last) const;
    [[nodiscard]] HitRate hitRate() const { return m_readers[m_subject].log.hitRate(); }

    /// A warm-up that suits the match, if the one in use would outlast it.
    [[nodiscard]] std::optional<int> shorterWarmUp() const;

signals:
    void changed();

private:
    struct Reader
    {
        std::unique_ptr<Bot> bot;
        bool isOnlooker = false;
        Explanation past;
        Explanation coming;
        ForecastLog log;
    };

    [[nodiscard]] Reader readerOf(Seat subject) const;
    [[nodiscard]] bool showsComingRound() const;
    void restart();
    void chooseSubject();
    void catchUp();

    const Presenter &m_presenter;
    PerSeat<std::vector<std::optional<Forecast>>> m_relayed; ///< By the sender's seat and round.
    PerSeat<Reader> m_readers;
    Seat m_subject = Seat::One;
    const BotInfo *m_asked = nullptr;
    bool m_isReplaying = false;
    MindTiming m_timing = MindTiming::AfterThrow;
};

} // namespace jokenpo
