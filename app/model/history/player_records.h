#pragma once

#include "model/history/history_writer.h"
#include "model/task.h"

#include <QHash>

namespace jokenpo {

/// What bots may know of each person: their latest matches, and whether they have opted in.
///
/// The answers come from the history file, corrected by what is still waiting to be written to it.
/// While the file cannot be read they come from the last reading. So no call fails or waits long.
/// People are named by Players::idOf().
class PlayerRecords
{
    Q_DECLARE_TR_FUNCTIONS(PlayerRecords)

public:
    /// What forget() has taken away.
    struct Forgotten
    {
        QString personId;
        std::vector<RememberedMatch> matches;
        QStringList storedIds;
        bool wasOptedIn = false;
        /// The history's marks as they were. They are known once the forgetting has been written.
        std::shared_ptr<std::vector<ForgottenRounds>> marks;
    };

    explicit PlayerRecords(HistoryWriter &writer);
    Q_DISABLE_COPY_MOVE(PlayerRecords)
    ~PlayerRecords();

    /// The person's latest rounds, as many as a bot takes.
    PastMatches recall(const QString &personId, Variant variant, const QString &exceptMatchId);

    /// Whether the latest reading failed only because another program was using the file.
    [[nodiscard]] bool wasBusy() const { return m_wasBusy; }

    /// Call with each match that has ended or is being left, whether or not it could be saved.
    void add(const StoredMatch &stored);

    /// No round so far is recalled again, and the opt-in ends. `exceptMatchId` is a match that goes
    /// on, and so keeps its own count of forgotten rounds.
    Forgotten forget(const QString &personId, const QString &exceptMatchId);
    /// Undoes forget(). `excepted` is the earlier mark of the match that went on.
    void undo(const Forgotten &forgotten, const ForgottenRounds &excepted);

    /// Whether the file may not show yet that the person has been forgotten.
    [[nodiscard]] bool isBeingForgotten(const QString &personId) const;

    bool isOptedIn(const QString &personId);
    void optIn(const QString &personId);

    /// How many matches "You" has to hand over. It is 0 if that has been declined since the last.
    int matchesToHandOver();

    /// Gives the matches of "You" to this name. Many are written in the background.
    void handOver(const QString &name, int matches);
    void declineHandover(int matches);

    /// Waits until the HistoryWriter has whatever a handover has not written.
    void finishHandover() { m_handover.wait(); }

private:
    using PeopleWork = std::function<void(PeopleQueries)>;

    bool tryToRead(const PeopleWork &work);
    void write(const PeopleWork &work);
    [[nodiscard]] bool isAllWritten() const;
    [[nodiscard]] QStringList storedIds(const QString &personId) const;

    HistoryWriter &m_writer;
    Task m_handover;
    std::vector<RememberedMatch> m_matches; ///< The last reading, and those added since.
    QHash<QString, bool> m_optedIn;
    int m_declinedHandover = 0;
    bool m_wasBusy = false;

    /// Under whose ids the file has a person's matches, until a forget or a handover is written.
    QHash<QString, QStringList> m_storedIds;
};

} // namespace jokenpo
