#include "history/history_csv.h"

#include "game_files/game_file.h"

namespace jokenpo {
namespace {

/// The leading letter keeps a spreadsheet from rounding the seed as a number.
QString seedText(std::optional<Seed> seed)
{
    return seed ? u's' + QString::number(*seed) : QString();
}

} // namespace

QStringList HistoryCsv::write(HistoryStore &store, CsvWriter &csv, const Progress &progress)
{
    qint64 game = 0;
    const auto writeHeader = [&] {
        csv.word(namedRoundsHeader)
            .word("player_bot,opponent_bot,started,variant,length,count,scoring,warm_up,assisted,"
                  "finished,player_forfeit,opponent_forfeit,seed,match_id,"
                  "bot_revision,player_forgotten,opponent_forgotten,bot_memory,challenge")
            .endRow();
    };
    QStringList damaged = store.visitAll(
        [&](const StoredMatch &stored) {
            if (game++ == 0)
                writeHeader();
            const auto &[one, two] = stored.info.players.values;
            const MatchRules &rules = stored.match.rules();
            csv.text(one.name()).text(two.name()).text(one.toText()).text(two.toText());
            csv.word(stored.info.started.toUTC().toString(Qt::ISODateWithMs).toLatin1())
                .word(variantId(rules.variant));
            csv.word(lengthId(rules.length))
                .number(rules.count)
                .word(scoringId(rules.scoring))
                .number(stored.info.warmUp);
            csv.word(stored.info.isAssisted ? "yes" : "no")
                .word(stored.match.isOver() ? "yes" : "no");
            csv.text(stored.info.forfeits[Seat::One])
                .text(stored.info.forfeits[Seat::Two])
                .text(seedText(stored.info.seed))
                .text(stored.info.id);
            csv.number(stored.info.revision)
                .number(stored.info.forgotten[Seat::One])
                .number(stored.info.forgotten[Seat::Two]);
            const QByteArray details = csv.takeCells();

            // The memory is long, so only the first row has it. The others say so, and an import
            // that has lost that row can tell.
            const QString memory = stored.memory.toText();
            const QByteArray firstEnding = csv.text(memory).text(stored.info.challenge).takeCells();
            const QByteArray laterEnding =
                csv.word(memory.isEmpty() ? "" : "above").text(stored.info.challenge).takeCells();

            for (qint64 number = 0; const Round &round : stored.match.rounds()) {
                csv.number(game)
                    .number(++number)
                    .word(moveId(round.moves[Seat::One]))
                    .word(moveId(round.moves[Seat::Two]));
                csv.addCells(details).addCells(number == 1 ? firstEnding : laterEnding).endRow();
            }
        },
        progress);
    if (game == 0)
        writeHeader();
    return damaged;
}

} // namespace jokenpo
