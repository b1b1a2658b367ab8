#pragma once

#include "history/game_import.h"
#include "model/task.h"

namespace jokenpo {

/// Takes one game file into the history, in two steps so that the user can see what was understood.
/// Both steps run in task().
class Importer : public QObject
{
    Q_OBJECT

public:
    enum class State : std::uint8_t { Reading, Refused, Ready, Saving, Done };

    /// It starts reading at once.
    Importer(QString path, QString historyPath, QObject *parent = nullptr);

    /// Reads the file again, with these meanings for its codes. An empty one is no move.
    void defineCodes(const QList<std::pair<QString, std::optional<Move>>> &codes);

    /// Exchanges the player and the opponent.
    void swapSides();

    /// Does nothing unless it is Ready. If saving fails or is cancelled it is Ready again.
    void save();

    [[nodiscard]] State state() const { return m_state; }
    Task &task() { return m_task; }

    /// What was found, what is wrong, or what was done.
    [[nodiscard]] const QString &report() const { return m_report; }

    /// The words that defineCodes() should give a meaning to.
    [[nodiscard]] const QStringList &unknownCodes() const { return m_unknownCodes; }

    /// Empty unless the file has been read.
    [[nodiscard]] std::span<const StoredMatch> matches() const;

signals:
    void changed();

private:
    struct Reading
    {
        std::shared_ptr<const std::vector<StoredMatch>> matches;
        QString report;
        QStringList unknownCodes;
    };

    static Reading readFile(const QString &path, const ReadingOptions &options,
                            const Progress &progress);
    void read();
    void setState(State state, const QString &report);

    QString m_path;
    QString m_historyPath;
    ReadingOptions m_options;
    State m_state = State::Reading;
    QString m_report;
    QStringList m_unknownCodes;
    std::shared_ptr<const std::vector<StoredMatch>> m_matches;
    Task m_task;
};

} // namespace jokenpo
