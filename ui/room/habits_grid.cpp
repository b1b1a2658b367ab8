#include "ui/room/habits_grid.h"

#include "text/quality_text.h"
#include "text/words.h"

using namespace Qt::StringLiterals;

namespace jokenpo {

void HabitsGrid::display(const PooledGames &games, PooledGames::After cue, int skinTone)
{
    using After = PooledGames::After;
    const Breakdown table = games.table(cue);
    const MoveLog &log = games.log();
    Content content{.caption = games.formula(table),
                    .note = table.isByMove ? QualityText::sampleSize(log.rounds(), log.games())
                                           : TellsText::key()};
    for (int column = 0; column < table.columns.size(); ++column) {
        const TableShape shape{log.variant(), table.isByMove ? Cue::None : Cue::Result};
        content.columns.push_back(
            {table.columns[column], GridHeading::ofColumn(shape, column).icon, skinTone});
    }
    content.columns.push_back({tr("Total")});

    QStringList spoken;
    for (const Breakdown::Row &counted : table.rows) {
        Row row{{counted.label}};
        if (cue == After::TheirMove || cue == After::OwnMove)
            row.heading = {counted.label, allMoves.at(content.rows.size()),
                           cue == After::OwnMove ? skinTone : Skin::robotTone};
        const int total = std::reduce(counted.counts.begin(), counted.counts.end());
        QStringList parts;
        for (int column = 0; const int count : counted.counts) {
            const double share = total > 0 ? 1.0 * count / total : 0;
            // Habits lie near chance, so the colours span only 0.7 to 1.7 times that.
            const double heat = std::clamp(share / games.chanceOf(table, column) - 0.7, 0.0, 1.0);
            row.cells.push_back(
                {total > 0 ? Words::percent(share) : u"–"_s, Words::number(count), heat});
            parts << u"%1 %2"_s.arg(table.columns[column++], row.cells.back().text);
        }
        row.cells.push_back({.text = Words::number(total), .isFaint = true});
        content.rows.push_back(row);
        spoken << u"%1: %2."_s.arg(counted.label, parts.join(", "_L1));
    }
    setAccessibleName(table.title);
    setAccessibleDescription((spoken << content.caption).join(u' '));
    setContent(content);
}

} // namespace jokenpo
