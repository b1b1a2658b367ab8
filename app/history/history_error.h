#pragma once

#include <QCoreApplication>

class QSqlError;

namespace jokenpo {

/// Why the history cannot be read or written just now.
struct HistoryError
{
    Q_DECLARE_TR_FUNCTIONS(HistoryError)

public:
    enum class Kind : std::uint8_t { Busy, Full, ReadOnly, Damaged, Newer, NoDriver, Other };

    Kind kind = Kind::Other;
    QString path;
    QString detail; ///< SQLite's own words.

    static HistoryError from(const QSqlError &error, const QString &path);

    /// In the current language.
    [[nodiscard]] QString message() const;

    /// What to tell the user once a damaged file has been moved to `newPath`.
    static QString setAsideMessage(const QString &newPath);

    bool operator==(const HistoryError &) const = default;
};

} // namespace jokenpo
