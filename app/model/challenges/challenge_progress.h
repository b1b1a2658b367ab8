#pragma once

#include "challenges/challenge.h"
#include "model/history/history_writer.h"

namespace jokenpo {

class MatchSetup;
class Preferences;

/// The stars and the daily results of the person who is playing. That is the person of the Play
/// page, so both pages share one name.
class ChallengeProgress : public QObject
{
    Q_OBJECT

public:
    /// How a day's mystery went.
    struct Day
    {
        int tries = 0; ///< Up to and including the one that solved it.
        std::optional<Attempt> solution;
    };

    ChallengeProgress(MatchSetup &setup, const Preferences &preferences, HistoryWriter &writer,
                      QObject *parent = nullptr);

    [[nodiscard]] const PlayerRef &person() const { return m_person; }

    /// Emits aboutToRename() first.
    void setName(const QString &typed);

    /// Reads the history again. If it cannot be read, what was known stays, and error() says why.
    void reload();
    [[nodiscard]] const std::optional<Error> &error() const { return m_error; }

    /// A new attempt by the person. It is not stored until it is given to record().
    [[nodiscard]] Attempt beginAttempt(ChallengeId id) const;
    void record(const Attempt &attempt);

    /// The person's attempts at a challenge, the earliest first.
    [[nodiscard]] std::vector<Attempt> attemptsAt(ChallengeId id) const;

    [[nodiscard]] int stars(ChallengeId id) const;

    /// Of the twelve; the daily mystery's are not counted.
    [[nodiscard]] int totalStars() const;
    [[nodiscard]] bool isOpen(ChallengeId id) const;

    /// The first open challenge with no star yet, looking from this one on and then from the start.
    [[nodiscard]] std::optional<ChallengeId> next(ChallengeId from = ChallengeId::Favourite) const;

    [[nodiscard]] QDate today() const { return m_today; }

    /// Brings today() in step with the clock.
    void readDate();

    /// Replaces the system's clock, in its own time zone.
    void setClock(std::function<QDate()> clock);

    [[nodiscard]] Day day(QDate date) const;

    /// The number of solved days in the unbroken run that holds today or yesterday.
    [[nodiscard]] int streak() const;

signals:
    void changed();
    void aboutToRename();

private:
    [[nodiscard]] Seat personsSeat() const;
    void followName();

    MatchSetup &m_setup;
    const Preferences &m_preferences;
    HistoryWriter &m_writer;
    PlayerRef m_person;
    std::function<QDate()> m_clock = [] { return QDate::currentDate(); };
    QDate m_today = m_clock();
    std::vector<Attempt> m_attempts;
    std::vector<Attempt> m_unsaved; ///< Of any person.
    std::optional<Error> m_error;
};

} // namespace jokenpo
