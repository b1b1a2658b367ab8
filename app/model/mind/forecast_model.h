#pragma once

#include "model/mind/match_forecasts.h"
#include "model/play/presenter.h"
#include "model/settings/preferences.h"

namespace jokenpo {

/// A bot's live probabilities, for the round that the Presenter shows.
class ForecastModel : public QObject
{
    Q_OBJECT

public:
    explicit ForecastModel(const Presenter &presenter, QObject *parent = nullptr);

    /// Call when the presenter has begun another match.
    void start(MatchForecasts forecasts);

    /// Takes other forecasts of the same match. They must reach the round that is presented next.
    void replace(MatchForecasts forecasts);

    /// Whether the state after this many rounds can be shown without making the window wait.
    [[nodiscard]] bool canQuicklyShow(int roundCount) const;

    /// The seat whose moves are forecast. Against a bot it is always the person's.
    [[nodiscard]] Seat subject() const { return m_subject; }
    void setSubject(Seat seat);

    /// Takes what the external bot in `seat` expects in the round after `roundsPlayed`.
    void addExternalForecast(Seat seat, int roundsPlayed, const Forecast &forecast);

    /// The bot that plays has been given other knowledge of the person.
    void changeMemory(const MemoryChange &change);

    /// In a replay the coming round cannot be looked at, and the settings cannot be changed.
    void setReplaying(bool replaying) { m_isReplaying = replaying; }
    [[nodiscard]] bool isReplaying() const { return m_isReplaying; }

    /// The bot whose forecasts are shown although it did not play; null if they are the opponent's.
    [[nodiscard]] const BotInfo *onlooker() const { return m_forecasts.onlookers[m_subject]; }

    /// How many rounds of the person's earlier matches the bot knows.
    [[nodiscard]] int rememberedRounds() const { return m_rememberedRounds; }
    void setRememberedRounds(int rounds);

    /// Only a person who plays a bot can look before the throw, and never in a bet.
    void setTiming(MindTiming timing);
    [[nodiscard]] bool isPeeking() const;

    /// Whether the bot was told to forget after the latest round. What it thought then is not
    /// shown.
    [[nodiscard]] bool hasJustForgotten() const;

    /// Whether the bot has counted or thought anything that may be shown. Before the first round,
    /// and after it forgets, its guess is still secret.
    [[nodiscard]] bool hasForecastToShow() const;
    /// Whether a person plays a bot whose guesses these are.
    [[nodiscard]] bool guessesPerson() const;
    /// The guess for the latest round that is shown. Empty if the bot made none, or has forgotten
    /// it.
    [[nodiscard]] std::optional<Move> lastGuess() const;
    /// How many of the first `rounds` rounds, counting back from the last of them, were guessed.
    [[nodiscard]] int readsInARow(int rounds = maxRounds) const;

    [[nodiscard]] const Presenter &presenter() const { return m_presenter; }
    [[nodiscard]] const MatchConfig &config() const { return m_presenter.config(); }
    [[nodiscard]] Variant variant() const { return config().rules.variant; }

    /// The number of the round that is shown, from 1.
    [[nodiscard]] int roundNumber() const;

    /// The round that is shown, if it has been played.
    [[nodiscard]] std::optional<Round> playedRound() const;

    /// What the bot thought just before the round that is shown. Until hasForecastToShow(), it may
    /// leave out what the bot remembers of earlier matches.
    [[nodiscard]] const Explanation &explanation() const;

    /// What it thought before the latest round that was played, also while peeking at the next.
    [[nodiscard]] const Explanation &lastExplanation() const;

    /// The parts of the forecast that are worth naming, starting with the one that weighs most for
    /// the likeliest move.
    [[nodiscard]] std::vector<Reason> mainReasons() const;

    /// The forecasts of a seat's moves. In a replay they may go past the round that is shown.
    [[nodiscard]] const ForecastLog &log(Seat seat) const { return m_forecasts.tracks[seat].log(); }

    /// How many of the rounds shown the bot has been told to forget. It must not speak of them.
    [[nodiscard]] int forgottenRounds() const;
    /// Of the rounds shown so far, or of the first `rounds` of them, less the forgotten ones.
    [[nodiscard]] HitRate hitRate(Seat seat, int rounds = maxRounds) const;

    /// Whether a person plays a bot whose warm-up would last the whole match.
    [[nodiscard]] bool isTooShortForWarmUp() const;

signals:
    void changed();

private:
    [[nodiscard]] const ForecastTrack &track() const { return m_forecasts.tracks[m_subject]; }
    [[nodiscard]] bool showsComingRound() const;
    void chooseSubject();
    void catchUp();

    const Presenter &m_presenter;
    PerSeat<std::vector<std::optional<Forecast>>> m_external; ///< By the sender's seat and round.
    MatchForecasts m_forecasts;
    Seat m_subject = Seat::One;
    int m_rememberedRounds = 0;
    std::optional<int> m_forgotAfter; ///< A number of rounds.
    bool m_isReplaying = false;
    MindTiming m_timing = MindTiming::AfterThrow;
};

} // namespace jokenpo
