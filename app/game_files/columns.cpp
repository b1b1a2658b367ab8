#include "game_files/columns.h"

#include "game_files/csv_reader.h"
#include "game_files/move_words.h"
#include "game_files/reading_error.h"
#include "text/enum_id.h"
#include "text/player_name.h"

#include <QRegularExpression>

using namespace Qt::StringLiterals;

namespace jokenpo {

const char *roleId(Role role)
{
    static constexpr PerRole<const char *> ids{"player", "opponent",    "game",
                                               "round",  "player_name", "opponent_name"};
    return ids[role];
}

ColumnChoices ColumnChoices::parse(const QString &list)
{
    // A heading may hold a comma, so only one that comes before another `key=` ends it.
    static const QRegularExpression between(uR"(,(?=\s*[\w-]+\s*=))"_s);
    QStringList ids;
    for (const Role role : allRoles)
        ids << QLatin1StringView(roleId(role));

    ColumnChoices choices;
    for (const QString &pair : list.split(between)) {
        const std::optional<Role> role =
            fromId(pair.section(u'=', 0, 0).trimmed(), allRoles, roleId);
        const QString column = pair.section(u'=', 1).trimmed();
        if (!role || column.isEmpty())
            throw Error{tr("'%1' should be one of %2, and then a heading or a column's number, as "
                           "in round=1.")
                            .arg(pair, ids.join(", "_L1))};
        if (choices.has(*role))
            throw Error{tr("'%1' is given twice.").arg(QLatin1StringView(roleId(*role)))};
        choices[*role] = column;
        if (choices.index(*role).value_or(0) < 0)
            throw Error{tr("Columns are numbered from 1.")};
    }
    return choices;
}

bool ColumnChoices::isNone(Role role) const
{
    return (*this)[role].compare(none, Qt::CaseInsensitive) == 0;
}

std::optional<int> ColumnChoices::index(Role role) const
{
    bool isNumber = false;
    const int number = (*this)[role].toInt(&isNumber);
    return isNumber ? std::optional(std::max(number, 0) - 1) : std::nullopt;
}

QStringList ColumnChoices::headings() const
{
    QStringList found;
    for (const Role role : allRoles) {
        if (has(role) && !isNone(role) && !index(role))
            found << (*this)[role];
    }
    return found;
}

int ColumnChoices::columnOf(Role role, const QStringList &header, int width) const
{
    if (!has(role) || isNone(role))
        return noColumn;
    if (const std::optional<int> column = index(role)) {
        const qsizetype count = std::max<qsizetype>(width, header.size());
        if (*column >= CsvReader::maxColumns)
            throw ReadingError{{CsvReader::columnLimitMessage()}};
        if (*column >= count)
            throw ReadingError{
                {tr("There is no column %L1: the file has %L2.").arg(*column + 1).arg(count)}};
        return *column;
    }

    const QString &wanted = (*this)[role];
    const auto count = std::ranges::count(header, folded(wanted), folded);
    if (count == 1)
        return static_cast<int>(std::ranges::find(header, folded(wanted), folded) - header.begin());
    if (count > 1)
        throw ReadingError{
            {tr("Several columns are headed '%1'. Give the column's number.").arg(wanted)}};
    if (header.isEmpty())
        throw ReadingError{{tr("No header has '%1'. Give the column's number.").arg(wanted)}};
    QStringList known;
    for (const QString &heading : header)
        known << tidyName(heading);
    throw ReadingError{
        {tr("No column is headed '%1'. The headings are: %2.").arg(wanted, known.join(", "_L1))}};
}

void ColumnChoices::choose(Role role, int column)
{
    (*this)[role] = column == noColumn ? QString(none) : QString::number(column + 1);
}

} // namespace jokenpo
