#pragma once

#include "text/error.h"

#include <QCoreApplication>

namespace jokenpo {

/// What is wrong with a table bot's file. It is data, so that a stored forfeit can be told in any
/// language.
struct TableProblem
{
    Q_DECLARE_TR_FUNCTIONS(TableProblem)

public:
    QByteArray cause; ///< One of the ids in causeText(), such as "unknown-key".
    QStringList keys; ///< The way to the wrong value, from the top of the file.
    QString found;
    QString allowed;
    int line = 0; ///< From 1, or 0 if the place is given by `keys`.
    int column = 0;
    QString file;

    /// "echo.jokenpo, rows → rock → papr: …", in the current language.
    [[nodiscard]] QString message() const;

    /// Convert to and from one line of text, for storage.
    [[nodiscard]] QString toText() const;
    static TableProblem fromText(const QString &text);

    bool operator==(const TableProblem &) const = default;

private:
    [[nodiscard]] QString causeText() const;
};

using TableError = ProblemError<TableProblem>;

} // namespace jokenpo
