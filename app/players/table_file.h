#pragma once

#include "bots/table/bot_table.h"
#include "text/table_problem.h"

#include <QCoreApplication>

namespace jokenpo {

/// What a .jokenpo file holds. Reading throws TableError, with the place and the cause, and saving
/// throws Error. A row that the file leaves out is a row of zeros in the table.
struct TableFile
{
    Q_DECLARE_TR_FUNCTIONS(TableFile)

public:
    static constexpr int format = 1;
    static constexpr qint64 maxBytes = 64LL * 1024;
    static constexpr QLatin1StringView suffix{"jokenpo"};

    QString name; ///< May be empty.
    BotTable table;

    /// Whether the path has the suffix, in any letter case.
    static bool isNamedBy(const QString &path);

    static TableFile read(const QString &path);
    static TableFile fromJson(const QByteArray &json);

    /// The file is replaced whole or not at all.
    void save(const QString &path) const;
    [[nodiscard]] QByteArray toJson() const;

    bool operator==(const TableFile &) const = default;
};

} // namespace jokenpo
