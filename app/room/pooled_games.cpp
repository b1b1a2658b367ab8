#include "room/pooled_games.h"

#include "core/rng.h"
#include "history/game_import.h"
#include "model/result.h"
#include "text/words.h"

#include <QFileInfo>

using namespace Qt::StringLiterals;

namespace jokenpo {
namespace {

HitCount recordOf(const Breakdown &table, PooledGames::Cell cell)
{
    const std::vector<int> &counts = table.rows.at(cell.row).counts;
    return {counts.at(cell.column), std::reduce(counts.begin(), counts.end())};
}

} // namespace

PooledGames::PooledGames(const StoredRoom &room)
    : m_log(room.variant)
{
    for (const RoomPlayer &player : room.players)
        add(player.bet, Seat::One);
}

QStringList PooledGames::doubtfulAmong(const QStringList &paths, const Progress &progress)
{
    QStringList doubtful;
    for (const QString &path : paths) {
        try {
            if (!GameFile::read(path, {}, progress).doubts.empty())
                doubtful << path;
        } catch (const Error &) {
            doubtful << path;
        }
    }
    return doubtful;
}

PooledGames PooledGames::fromFiles(const Files &files, const Progress &progress)
{
    PooledGames classic;
    PooledGames spock;
    spock.m_log = MoveLog(Variant::Spock);
    QStringList warnings;
    for (const QString &path : files.keys()) {
        const QString prefix = QFileInfo(path).fileName() + ": "_L1;
        Result<GameFile> read =
            attempt([&] { return GameFile::read(path, files[path], progress); });
        if (!read)
            throw Error{prefix + read.error().message};
        GameFile &file = *read;
        for (const StoredMatch &game : GameImport::matchesIn(file, progress)) {
            const Seat seat = game.info.players.soloSeat().value_or(Seat::One);
            if (game.info.players[seat].isPerson())
                (game.match.rules().variant == Variant::Classic ? classic : spock)
                    .add(game.match, seat);
        }
        for (const QString &warning : std::as_const(file.warnings))
            warnings << prefix + warning;
    }

    const bool isClassic = classic.m_log.rounds() >= spock.m_log.rounds();
    PooledGames pooled = isClassic ? classic : spock;
    if (pooled.m_log.games() == 0)
        throw Error{tr("No person plays in those games.")};
    if (const int others = (isClassic ? spock : classic).m_log.games(); others > 0)
        warnings << tr("Left out %Ln game(s) with another number of moves.", nullptr, others);
    pooled.m_warnings = warnings;
    return pooled;
}

PooledGames PooledGames::dice(Seed seed) const
{
    PooledGames thrown;
    thrown.m_log = MoveLog(m_log.variant());
    thrown.m_areDice = true;
    Rng rng(seed);
    for (const int length : m_lengths) {
        thrown.m_log.startGame();
        for (int round = 0; round < length; ++round) {
            const Move own = rng.pick(movesOf(m_log.variant()));
            thrown.m_log.add(own, rng.pick(movesOf(m_log.variant())));
        }
    }
    return thrown;
}

Breakdown PooledGames::table(After cue) const
{
    const TellsText text(m_log, {});
    if (cue == After::OwnLastTwo) {
        // Five moves make twenty pairs, which no projector could show.
        return m_log.variant() == Variant::Classic ? text.afterTwoMoves() : text.cycles();
    }
    // A row's label must say whose move it was, since it stands alone in the formula.
    if (cue == After::Result) {
        Breakdown counted = text.results();
        const QStringList results{tr("We won"), tr("We lost"), tr("We tied")};
        for (qsizetype index = 0; Breakdown::Row & row : counted.rows)
            row.label = results[index++];
        return counted;
    }
    Breakdown counted = cue == After::OwnMove ? text.transitions() : text.replies();
    for (Breakdown::Row &row : counted.rows)
        row.label =
            (cue == After::OwnMove ? tr("We played %1") : tr("They played %1")).arg(row.label);
    return counted;
}

double PooledGames::chanceOf(const Breakdown &table, qsizetype column) const
{
    // One move repeats. Half of the others are up, and half are down.
    const double chance = chanceLevel(m_log.variant());
    return table.isByMove || column == 0 ? chance : (1 - chance) / 2;
}

PooledGames::Cell PooledGames::strongestCell(const Breakdown &table) const
{
    Cell strongest;
    double highest = -std::numeric_limits<double>::infinity();
    for (int row = 0; row < std::ssize(table.rows); ++row) {
        for (int column = 0; column < table.columns.size(); ++column) {
            const auto [count, total] = recordOf(table, {row, column});
            const double chance = chanceOf(table, column);
            const double excess =
                (count - chance * total) / std::sqrt(std::max(1, total) * chance * (1 - chance));
            if (total > 0 && excess > highest) {
                highest = excess;
                strongest = {row, column};
            }
        }
    }
    return strongest;
}

QString PooledGames::formula(const Breakdown &table, Cell cell)
{
    const auto [count, total] = recordOf(table, cell);
    if (total == 0)
        return {};
    return u"P(%1 | %2) = %3/%4 = %5"_s.arg(table.columns[cell.column], table.rows[cell.row].label,
                                            Words::number(count), Words::number(total),
                                            Words::percent(1.0 * count / total));
}

QString PooledGames::finding(After cue, Cell cell) const
{
    if (cue == After::OwnLastTwo && m_log.variant() == Variant::Classic) {
        const std::vector<Pattern> patterns = patternsOf(m_log.variant());
        const Tell third =
            measure(m_log, *std::ranges::find(patterns, Pattern::Kind::Cycle, &Pattern::kind));
        if (third.record.trials > 0) {
            return tr("After two different moves, %1 threw the third %2 of the time. Chance "
                      "gives %3.")
                .arg(m_areDice ? tr("the die") : tr("the room"),
                     Words::percent(1.0 * third.record.hits / third.record.trials),
                     Words::percent(third.chance));
        }
    }
    // The cell may be the strongest of many, so the test is stricter by the number of cells.
    const Breakdown counted = table(cue);
    const auto cells = static_cast<double>(std::ssize(counted.rows) * counted.columns.size());
    const double chance = chanceOf(counted, cell.column);
    const bool isBeyondLuck =
        significanceOf(recordOf(counted, cell), chance) > std::log(cells / riskOfFalseTell);
    return (isBeyondLuck ? tr("Chance gives the outlined cell %1. The difference is beyond luck.")
                         : tr("Chance gives the outlined cell %1. Any difference could be luck."))
        .arg(Words::percent(chance));
}

void PooledGames::add(const Match &game, Seat seat)
{
    if (game.roundCount() == 0)
        return;
    addGame(m_log, game, seat);
    m_lengths.push_back(game.roundCount());
}

void writeRoomGames(const StoredRoom &room, CsvWriter &csv)
{
    csv.word(namedRoundsHeader).word("opponent_bot,variant").endRow();
    for (qint64 game = 0; const RoomPlayer &player : room.players) {
        game += player.bet.roundCount() > 0 ? 1 : 0;
        for (qint64 number = 0; const Round &round : player.bet.rounds()) {
            csv.number(game).number(++number);
            csv.word(moveId(round.moves[Seat::One])).word(moveId(round.moves[Seat::Two]));
            csv.text(player.name)
                .word(mindReaderId)
                .word(mindReaderId)
                .word(variantId(room.variant))
                .endRow();
        }
    }
}

} // namespace jokenpo
