#pragma once

#include "game_files/file_preview.h"
#include "history/game_import.h"
#include "model/task.h"

namespace jokenpo {

/// Takes one game file into the history, once the user has seen what was understood and has had the
/// chance to correct it. After each correction the start of the file is previewed, and then the
/// whole of it is read. All of that runs in task().
class Importer : public QObject
{
    Q_OBJECT

public:
    enum class State : std::uint8_t { Reading, Refused, Ready, Saving, Done };

    /// It starts reading at once.
    Importer(QString path, QString historyPath, QObject *parent = nullptr);

    /// Gives a column a role, or none. Whichever column had that role loses it.
    void setRole(int column, std::optional<Role> role);

    /// An empty `move` means that none was made.
    void defineCode(const QString &code, std::optional<Move> move);

    [[nodiscard]] bool skipsUnknownWords() const { return m_options.skipsUnknownWords; }
    void setSkipsUnknownWords(bool skips);
    /// Those that a user can choose from, with the default first.
    static QStringList encodings();
    void setEncoding(const QString &encoding);

    void setHeadingsAreNames(bool areNames);

    /// Exchanges the player and the opponent.
    void swapSides();

    /// Does nothing unless it is Ready. If saving fails or is cancelled it is Ready again.
    void save();

    /// The corrections so far.
    [[nodiscard]] const ReadingOptions &options() const { return m_options; }

    [[nodiscard]] State state() const { return m_state; }
    Task &task() { return m_task; }

    /// What was found, what is wrong, or what was done.
    [[nodiscard]] const QString &report() const { return m_report; }

    [[nodiscard]] const FilePreview &preview() const { return m_preview; }
    [[nodiscard]] const std::vector<Doubt> &doubts() const { return m_reading.doubts; }

    /// The words in the columns of moves whose meaning the user can choose. The layout of preview()
    /// has their meanings.
    [[nodiscard]] const QStringList &codes() const { return m_codes; }

    /// Those of the file's start, until the whole file has been read.
    [[nodiscard]] std::span<const StoredMatch> matches() const;

signals:
    /// The start of the file has been read anew. changed() follows.
    void previewed();
    void changed();

private:
    struct Reading
    {
        std::shared_ptr<const std::vector<StoredMatch>> matches;
        QString report;
        std::vector<Doubt> doubts;
        QStringList unknownWords;
    };

    static Reading readingOf(GameFile &file, const Progress &progress);
    void readStart();
    void readWhole();
    void adopt(const Reading &reading, State state);
    void setState(State state, const QString &report);

    QString m_path;
    QString m_historyPath;
    ReadingOptions m_options;
    State m_state = State::Reading;
    QString m_report;
    FilePreview m_preview;
    Reading m_reading;
    QStringList m_codes;
    Task m_task;
};

} // namespace jokenpo
