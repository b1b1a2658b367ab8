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
    ChallengeProgress(MatchSetup &setup, const Preferences &preferences, HistoryWriter &writer,
                      QObject *parent = nullptr);

    [[nodiscard]] const PlayerRef &person() const { return m_person; }

    /// Emits aboutToRename() first.
    void setName(const QString &typed);

    /// Reads the history again. If it cannot be read, what was known stays, and error() says why.
    void reload();
    [[nodiscard]] const std::optional<Error> &error() const { return m_error; }

    /// A new attempt by the person. It is not stored until it is given to record(). Only the daily
    /// mystery has a `day`.
    [[nodiscard]] Attempt beginAttempt(ChallengeId id, Seed seed, QDate day = {}) const;
    void record(Attempt attempt);

    /// The person's latest attempt, if it can be resumed or shown again. A solved day keeps the
    /// attempt that solved it.
    [[nodiscard]] std::optional<Attempt> latestAttempt(ChallengeId id, QDate day = {}) const;

    [[nodiscard]] int stars(ChallengeId id) const;
    [[nodiscard]] int starsOn(QDate day) const;

    /// Of the twelve; the daily mystery's are not counted.
    [[nodiscard]] int totalStars() const;
    /// Of the challenges that can no longer be played. They still open others.
    [[nodiscard]] int retiredStars() const;
    [[nodiscard]] bool isOpen(ChallengeId id) const;

    /// The first open challenge with no star yet, looking from this one on and then from the start.
    [[nodiscard]] std::optional<ChallengeId> next(ChallengeId from = ChallengeId::Favourite) const;

    [[nodiscard]] QDate today() const { return m_today; }

    /// Brings today() in step with the clock.
    void readDate();

    /// Replaces the system's clock, in its own time zone.
    void setClock(std::function<QDate()> clock);

    /// The number of days, each solved in its time, in the unbroken run that holds today or
    /// yesterday.
    [[nodiscard]] int streak() const;

signals:
    void changed();
    void aboutToRename();

private:
    [[nodiscard]] int bestStars(std::string_view key, QDate day = {}) const;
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
