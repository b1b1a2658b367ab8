#include "ui/room/habits_grid.h"

#include "text/quality_text.h"
#include "text/words.h"

#include <QMouseEvent>

using namespace Qt::StringLiterals;

namespace jokenpo {

HabitsGrid::HabitsGrid(QWidget *parent)
    : GridChart(parent)
{
    setFocusPolicy(Qt::StrongFocus);
}

void HabitsGrid::display(const PooledGames &games, PooledGames::After cue,
                         PooledGames::Cell outlined, int skinTone)
{
    using After = PooledGames::After;
    const Breakdown table = games.table(cue);
    const MoveLog &log = games.log();
    m_choices = {0, 0, static_cast<int>(table.columns.size()), static_cast<int>(table.rows.size())};
    m_outlined = {outlined.column, outlined.row};
    Content content{.caption = PooledGames::formula(table, outlined)};
    for (int column = 0; column < table.columns.size(); ++column) {
        const TableShape shape{log.variant(), table.isByMove ? Cue::None : Cue::Result};
        content.columns.push_back(
            {table.columns[column], GridHeading::ofColumn(shape, column).icon, skinTone});
    }
    content.columns.push_back({tr("Total")});

    QStringList spoken;
    int throws = 0;
    for (const Breakdown::Row &counted : table.rows) {
        Row row{{counted.label}};
        if (cue == After::TheirMove || cue == After::OwnMove)
            row.heading = {counted.label, allMoves.at(content.rows.size()),
                           cue == After::OwnMove ? skinTone : Skin::robotTone};
        const int total = std::reduce(counted.counts.begin(), counted.counts.end());
        throws += total;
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
    content.rows.at(outlined.row).cells.at(outlined.column).isMarked = true;
    if (log.variant() == Variant::Spock && !table.isByMove)
        content.rows.push_back(chancesRow(games, table));
    content.note = table.isByMove ? tr("Of %1, these rows hold %L2.")
                                        .arg(QualityText::sampleSize(log.rounds(), log.games()))
                                        .arg(throws)
                                  : TellsText::key();
    describeAs(table.title, (spoken << content.caption).join(u' '));
    setContent(content);
}

/// With five moves, Up and Down each stand for two moves, so they are twice as likely as Repeat.
GridChart::Row HabitsGrid::chancesRow(const PooledGames &games, const Breakdown &table)
{
    Row row{{tr("By chance")}};
    for (int column = 0; column < table.columns.size(); ++column)
        row.cells.push_back(
            {.text = Words::percent(games.chanceOf(table, column)), .isFaint = true});
    return row;
}

void HabitsGrid::mousePressEvent(QMouseEvent *event)
{
    choose(cellAt(event->position()));
}

void HabitsGrid::keyPressEvent(QKeyEvent *event)
{
    static const QHash<int, QPoint> steps{{Qt::Key_Left, {-1, 0}},
                                          {Qt::Key_Right, {1, 0}},
                                          {Qt::Key_Up, {0, -1}},
                                          {Qt::Key_Down, {0, 1}}};
    if (steps.contains(event->key()))
        choose(m_outlined + steps[event->key()]);
    else
        GridChart::keyPressEvent(event);
}

void HabitsGrid::choose(QPoint cell)
{
    if (m_choices.contains(cell))
        emit cellChosen({cell.y(), cell.x()});
}

} // namespace jokenpo
