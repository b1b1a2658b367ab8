#pragma once

#include "external/fault.h"
#include "model/settings/match_config.h"

#include <QObject>
#include <QTimer>

#include <chrono>

namespace jokenpo {

/// The match as far as it has been shown. It holds a resolved round back until the throw animation
/// opens the hands, so that hands, score and charts all change in the same frame.
class Presenter : public QObject
{
    Q_OBJECT

public:
    enum class Phase : std::uint8_t {
        Resting,  ///< Nothing moves.
        Pumping,  ///< The closed fists move up and down; the round is resolved but not shown.
        Acting,   ///< The hands are open, and an animation shows the winning move at work.
        Finished, ///< The end of the match is shown.
    };

    enum class Pace : std::uint8_t {
        Animated,
        Still,  ///< A round is shown the moment it is played.
        Racing, ///< The same, with no sound for each round.
    };

    static constexpr std::chrono::milliseconds pumpTime{280};
    static constexpr std::chrono::milliseconds actTime{460};

    /// How long the last card of a bet stays before the ending takes its place.
    static constexpr std::chrono::milliseconds lastCardTime{1100};

    explicit Presenter(QObject *parent = nullptr);

    void begin(const MatchConfig &config, bool assisted = false);
    void relabel(const Players &players, bool assisted);

    /// Presents the rounds that are new since the last call, and the end if `isOver`. A throw that
    /// comes while another is still moving cuts that one short, so fast play never lags.
    void present(std::span<const Round> rounds, bool isOver,
                 const PerSeat<std::optional<Fault>> &faults);

    void setPace(Pace pace);

    [[nodiscard]] const MatchConfig &config() const { return m_config; }
    [[nodiscard]] const Match &shown() const { return m_shown; }
    [[nodiscard]] const std::optional<Fault> &fault(Seat seat) const { return m_faults[seat]; }
    [[nodiscard]] Phase phase() const { return m_phase; }
    [[nodiscard]] Pace pace() const { return m_pace; }
    [[nodiscard]] bool isAnimated() const { return m_pace == Pace::Animated; }
    /// Whether to tell the player that the match is assisted. Never in a challenge, although every
    /// challenge is stored as assisted.
    [[nodiscard]] bool isAssisted() const
    {
        return m_assisted && !isChallengeKey(config().challenge);
    }

signals:
    void begun();
    void throwStarted();
    void roundsShown();
    void finished();
    void relabelled();

    /// Follows each of the above, and any other change.
    void changed();

private:
    void openHands();
    void settle();
    void advancePhase();

    MatchConfig m_config;
    Match m_shown;
    std::vector<Round> m_heldBack;
    PerSeat<std::optional<Fault>> m_faults;
    QTimer m_phaseTimer;
    Phase m_phase = Phase::Resting;
    Pace m_pace = Pace::Animated;
    bool m_sourceIsOver = false;
    bool m_assisted = false;
};

} // namespace jokenpo
