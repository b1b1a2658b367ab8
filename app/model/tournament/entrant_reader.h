#pragma once

#include "model/task.h"
#include "model/tournament/entrant_list_model.h"
#include "players/submissions/unknown_layout.h"

#include <deque>

namespace jokenpo {

/// Fills the list of entrants from files, folders and zips. They are read in the background, in the
/// order in which they were given.
class EntrantReader : public QObject
{
    Q_OBJECT

public:
    /// Nothing is read while `opening` runs: what is added then joins the tournament that it opens.
    EntrantReader(EntrantListModel &entrants, const Task &opening, QObject *parent = nullptr);

    /// Whether added entrants may be tried without another click.
    enum class Trials : std::uint8_t { AtOnce, OnRequest };

    /// `owners` answers ownersNeeded().
    void add(const QStringList &paths, Trials trials = Trials::AtOnce, const Owners &owners = {});

    /// Reads the zips and folders of the ticked students who have no files.
    void restoreFiles();

    [[nodiscard]] bool isBusy() const { return m_task.isRunning() || !m_waiting.empty(); }
    Task &task() { return m_task; }

signals:
    /// Says what add() has added. It is a warning if something was left out or replaced.
    void added(const QString &report, bool isWarning);

    /// Follows added() for those that were added with Trials::AtOnce.
    void trialsWanted();
    /// A download was left out until the user says whose its files are.
    void ownersNeeded(const jokenpo::UnknownLayout &layout);
    /// Comes before added() if a path gave no bot, or the user cancelled.
    void failed();

    /// A reading has ended, in any way.
    void finished();

private:
    struct Job
    {
        QStringList paths;
        Trials trials = Trials::OnRequest;
        QMap<QString, Owners> owners; ///< By path.
        bool isRestoring = false;
    };

    struct Found
    {
        QList<PlayerRef> bots;
        QStringList problems;
        QList<UnknownLayout> unknown;
        bool hasFailed = false;
    };

    static Found read(const Job &job, const QList<PlayerRef> &entered, const Progress &progress);
    static QString reportOf(const Found &found, const QList<PlayerRef> &before,
                            const QStringList &replaced);
    void startNext();
    void finish(const Job &job, const Found &found);

    EntrantListModel &m_entrants;
    const Task &m_opening;
    std::deque<Job> m_waiting;
    Task m_task;
};

} // namespace jokenpo
