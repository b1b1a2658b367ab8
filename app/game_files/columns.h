#pragma once

#include "core/seat.h"

#include <QCoreApplication>

namespace jokenpo {

inline constexpr int noColumn = -1;

/// What a column of a game file holds. In a file with a row for each player, PlayerMove and
/// PlayerName are those of the row's player, and the opponent has no columns.
enum class Role : std::uint8_t { PlayerMove, OpponentMove, Game, Round, PlayerName, OpponentName };

inline constexpr std::array<Role, 6> allRoles{Role::PlayerMove, Role::OpponentMove,
                                              Role::Game,       Role::Round,
                                              Role::PlayerName, Role::OpponentName};

template <typename Value>
using PerRole = EnumArray<Role, Value, allRoles.size()>;

inline constexpr PerSeat<Role> moveRoles{Role::PlayerMove, Role::OpponentMove};
inline constexpr PerSeat<Role> nameRoles{Role::PlayerName, Role::OpponentName};

/// The role's key in --columns.
const char *roleId(Role role);

/// The columns that the user has chosen. Each is a heading, a number from 1, or `none`. An empty
/// one is left to the reader.
struct ColumnChoices : PerRole<QString>
{
    Q_DECLARE_TR_FUNCTIONS(ColumnChoices)

public:
    static constexpr QLatin1StringView none{"none"};

    /// Takes "player=Ana,round=1". Throws Error if it cannot be understood.
    static ColumnChoices parse(const QString &list);

    [[nodiscard]] bool has(Role role) const { return !(*this)[role].isEmpty(); }
    [[nodiscard]] bool hasBothMoves() const
    {
        return has(Role::PlayerMove) && has(Role::OpponentMove);
    }
    [[nodiscard]] bool isNone(Role role) const;

    /// The column's index, if it was chosen by number.
    [[nodiscard]] std::optional<int> index(Role role) const;

    /// Those that were chosen by heading.
    [[nodiscard]] QStringList headings() const;

    /// The chosen column in a table with this header and this many cells in a row, or noColumn.
    /// Throws ReadingError if the table has no such column.
    [[nodiscard]] int columnOf(Role role, const QStringList &header, int width) const;

    /// `column` is an index, or noColumn.
    void choose(Role role, int column);
};

} // namespace jokenpo
