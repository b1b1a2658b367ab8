#include "game_files/name_finder.h"

#include "text/player_name.h"

#include <algorithm>

using namespace Qt::StringLiterals;

namespace jokenpo {

void NameFinder::assignNames()
{
    if (m_layout.hasRowPerPlayer)
        return;
    PerSeat<QString> headings;
    for (const Seat seat : bothSeats) {
        if (m_draft.isOpen(nameRoles[seat]))
            m_layout.columns[nameRoles[seat]] = nameColumnOf(seat);
        headings[seat] = m_layout.headings.value(m_layout.columns[moveRoles[seat]]);
    }

    // Beside "Computer", a heading such as "Ana" is a name. Beside "col2" it may be anything.
    const auto isExplained = [&](Seat seat) {
        return looksLikeName(headings[seat])
               || m_draft.headingOf(m_layout.columns[moveRoles[seat]]).seat;
    };
    if (!std::ranges::all_of(bothSeats, isExplained))
        return;
    QStringList taken;
    for (const Seat seat : bothSeats) {
        if (!looksLikeName(headings[seat]) || m_layout.columns[nameRoles[seat]] != noColumn)
            continue;
        m_layout.headingsMayBeNames = true;
        if (!m_draft.choices.has(Role::PlayerName) && !m_draft.choices.has(Role::OpponentName)) {
            m_layout.namesFromHeadings[seat] = headings[seat];
            taken << tidyName(headings[seat]);
        }
    }
    if (!taken.isEmpty()
        && !(m_draft.choices.has(Role::PlayerMove) && m_draft.choices.has(Role::OpponentMove))) {
        m_layout.doubts.push_back(
            {tr("Names are taken from the headings: %1.").arg(taken.join(", "_L1)),
             tr("If they are not names, use %1.")
                 .arg(m_layout.option({{Role::PlayerName, noColumn}}))});
    }
}

int NameFinder::nameColumnOf(Seat seat) const
{
    for (const Heading::Subject subject :
         {Heading::Subject::Name, Heading::Subject::Side, Heading::Subject::Id}) {
        for (const int column : m_draft.freeColumns(subject)) {
            if (m_draft.headingOf(column).seat == seat
                && (subject != Heading::Subject::Side || holdsNames(column)))
                return column;
        }
    }
    return noColumn;
}

/// A column that is headed just "player" may also hold moves, results or a score.
bool NameFinder::holdsNames(int column) const
{
    const auto isResult = [](const QByteArray &cell) {
        return Heading::of(CsvRow::textOf(cell)).subject == Heading::Subject::Aside;
    };
    const QByteArrayList runs = m_draft.sample.runsIn(column);
    if (std::ranges::count(m_draft.sample.columnsOfMoves(), column) > 0
        || 2 * std::ranges::count_if(runs, isResult) > runs.size())
        return false;
    // Scores come in pairs, so numbers for one side alone are ids.
    const auto holdsNumbers = [this](int side) { return m_draft.sample.holdsNumbers(side); };
    return !holdsNumbers(column)
           || (m_draft.sample.looksLikeLabel(column)
               && std::ranges::count_if(m_draft.freeColumns(Heading::Subject::Side), holdsNumbers)
                      == 1);
}

} // namespace jokenpo
