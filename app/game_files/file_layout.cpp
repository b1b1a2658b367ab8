#include "game_files/file_layout.h"

#include "text/player_name.h"

#include <QRegularExpression>

using namespace Qt::StringLiterals;

namespace jokenpo {

std::optional<Role> FileLayout::roleOf(int column) const
{
    for (const Role role : allRoles) {
        if (column != noColumn && columns[role] == column)
            return role;
    }
    return std::nullopt;
}

bool FileLayout::isExport() const
{
    // Other programs number their games under this heading. An export has a `game` column for that.
    const qsizetype id = keys.indexOf("match_id"_L1);
    return id >= 0
           && (columns[Role::Game] != id || keys.contains("finished"_L1)
               || keys.contains("bot_revision"_L1) || keys.contains("player_bot"_L1));
}

void FileLayout::swapSides()
{
    if (hasRowPerPlayer) {
        swapsPlayers = !swapsPlayers;
        return;
    }
    std::swap(columns[Role::PlayerMove], columns[Role::OpponentMove]);
    std::swap(columns[Role::PlayerName], columns[Role::OpponentName]);
    std::swap(namesFromHeadings[Seat::One], namesFromHeadings[Seat::Two]);
    swapKeys();
}

void FileLayout::swapKeys()
{
    for (QString &key : keys) {
        if (key.startsWith("player_"_L1))
            key.replace("player_"_L1, "opponent_"_L1);
        else if (key.startsWith("opponent_"_L1))
            key.replace("opponent_"_L1, "player_"_L1);
    }
}

QString FileLayout::shapesThatAreRead()
{
    return tr("A round is read from a row such as “rock,paper”, from two rows that each have a "
              "name and a move, or from labels such as “You: rock | CPU: paper”.");
}

QString FileLayout::shapesIfProse() const
{
    return dialect.separator == ' ' ? u' ' + shapesThatAreRead() : QString();
}

QString FileLayout::describe(int column) const
{
    const QString number = tr("column %L1").arg(column + 1);
    const QString heading = tidyName(headings.value(column));
    return heading.isEmpty() ? number : u"%1 (%2)"_s.arg(number, heading);
}

QString FileLayout::gameAdvice(Role role, int column, int gameColumn) const
{
    return tr("If it does, use %1. If not, confirm with %2.")
        .arg(option({{role, column}}), option({{Role::Game, gameColumn}}));
}

QString FileLayout::option(const std::vector<std::pair<Role, int>> &choices) const
{
    static const QRegularExpression needsNoQuotes(uR"(^[A-Za-z][A-Za-z\d_]{0,30}$)"_s);
    QStringList pairs;
    for (const auto &[role, column] : choices) {
        const QString heading = headings.value(column);
        const bool isUnique = keys.count(keys.value(column)) == 1;
        ColumnChoices choice;
        choice.choose(role, column);
        pairs << QLatin1StringView(roleId(role)) + u'='
                     + (isUnique && needsNoQuotes.match(heading).hasMatch() ? heading
                                                                            : choice[role]);
    }
    return "--columns "_L1 + pairs.join(u',');
}

} // namespace jokenpo
