#pragma once

#include "history/history_store.h"

#include <QSqlDatabase>

namespace jokenpo::test {

/// A match with every stored field drawn from the seed, and names that are awkward in a file.
StoredMatch anyMatch(Seed seed);

/// A finished match of free play between these players.
StoredMatch storedMatch(const PlayerRef &one, const PlayerRef &two, QStringView ones,
                        QStringView twos);

/// The history as jokenpo-cli would export it.
QByteArray exported(const QString &historyPath);

/// What history-format-1.sqlite exports: the file that release 0.1.0 wrote, and the later columns.
QByteArray exportOfFormatOne();

/// The kind of HistoryError that `work` throws, if it throws one.
std::optional<HistoryError::Kind> errorOf(const std::function<void()> &work);

/// Another program's connection to a history file.
class OtherProgram
{
public:
    explicit OtherProgram(const QString &path);
    OtherProgram(const OtherProgram &) = delete;
    OtherProgram &operator=(const OtherProgram &) = delete;
    ~OtherProgram();

    /// Throws if it fails. Returns the first value of the result.
    QVariant run(const char *statement);

private:
    QString m_connection;
};

} // namespace jokenpo::test
