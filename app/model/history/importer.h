#pragma once

#include "history/game_import.h"
#include "model/errand.h"

namespace jokenpo {

/// Takes one game file into the history, in two steps so that the user can see what was understood.
class Importer : public QObject
{
    Q_OBJECT

public:
    enum class State : std::uint8_t { Reading, Refused, Ready, Saving, Done };

    /// It starts reading at once.
    Importer(QString path, QString historyPath, QObject *parent = nullptr);

    /// Reads the file again, with these meanings for its codes. An empty one is no move.
    void explain(const QList<std::pair<QString, std::optional<Move>>> &codes);

    /// Exchanges the player and the opponent.
    void swapSides();

    /// Does nothing unless it is Ready. If the history cannot be written it is Ready again.
    void save();

    [[nodiscard]] State state() const { return m_state; }
    [[nodiscard]] const QString &path() const { return m_path; }

    /// What was found, what is wrong, or what was done.
    [[nodiscard]] QString report() const;

    /// Words that explain() could account for.
    [[nodiscard]] QStringList unknownCodes() const;

    [[nodiscard]] const std::vector<StoredMatch> &matches() const { return m_reading.matches; }

signals:
    void changed();

private:
    struct Reading
    {
        std::vector<StoredMatch> matches;
        QStringList notes;
        std::optional<UnknownMovesError> problem;
    };

    void read();
    void setState(State state);

    QString m_path;
    QString m_historyPath;
    ReadingOptions m_options;
    State m_state = State::Reading;
    Reading m_reading;
    QString m_outcome;
    Errand m_errand; ///< Last, so that its thread ends before what it reads does.
};

} // namespace jokenpo
