#include "tournament/report.h"

#include "core/move_letters.h"
#include "game_files/game_file.h"
#include "text/words.h"

#include <QUuid>

using namespace Qt::StringLiterals;

namespace jokenpo {

namespace {

/// The same whenever this match is exported, so that importing it again adds nothing.
QString exportedIdOf(const MatchRecord &record, const MatchRules &rules, const Schedule &schedule,
                     const QStringList &bots)
{
    QByteArrayList parts{variantId(rules.variant), QByteArray::number(rules.count),
                         scoringId(rules.scoring)};
    for (const Seat seat : bothSeats) {
        parts << QByteArray::number(quint64{schedule.seedFor(record.pairing, seat)})
              << bots[record.pairing.entrants[seat]].toUtf8()
              << Fault::toText(record.sides[seat].fault).toUtf8();
    }
    QByteArray content = parts.join('\n') + '\n';
    for (const PerSeat<Move> &moves : record.moves)
        content += QByteArrayView(lettersOf(moves));
    return QUuid::createUuidV5({}, content).toString(QUuid::WithoutBraces);
}

} // namespace

QString StandingsText::heading(int column)
{
    const QStringList headings{u"#"_s,     tr("Name"),       tr("Points"),
                               tr("Won"),  tr("By forfeit"), tr("Drawn"),
                               tr("Lost"), tr("Forfeits"),   tr("Per round")};
    return headings.value(column);
}

QString StandingsText::cell(const Standing &row, const QStringList &names, int column)
{
    if (column == Name)
        return names[row.entrant];
    if (column == PerRound) {
        const QString mean = Words::decimal(row.pointsPerRound, 3);
        return row.margin ? mean + u" ± "_s + Words::decimal(*row.margin, 3) : mean;
    }
    const std::array<qint64, PerRound> numbers{
        row.rank, 0, row.points, row.won, row.wonByForfeit, row.drawn, row.lost, row.forfeits};
    return Words::number(numbers.at(column));
}

QString StandingsText::settings(const Plan &plan)
{
    QStringList parts{tr("%Ln round(s)", nullptr, plan.rules.count),
                      plan.rules.scoring == Scoring::Streak ? tr("streak scoring")
                                                            : tr("simple scoring"),
                      tr("%Ln game(s) a pair", nullptr, plan.games), tr("seed %1").arg(plan.seed)};
    if (plan.rankBy == RankBy::Wins)
        parts << tr("ranked by wins, then points");
    return parts.join(u" · "_s);
}

QString StandingsText::legend(const Plan &plan)
{
    QString luck = tr("± is a 95% interval: a smaller gap may well be luck.");
    if (const std::optional<int> needed = gamesForMargin(plan); !needed)
        luck = tr("Luck cannot be measured when bots remember their earlier matches.");
    else if (plan.games < *needed)
        luck = tr("Play at least %L1 games a pair to see how much is luck.").arg(*needed);
    return plan.rankBy == RankBy::Wins ? tr("A draw does not count as a win.") + u' ' + luck : luck;
}

QString StandingsText::forfeitNote(const Standing &row, const QStringList &names)
{
    if (!row.firstFault)
        return {};
    return tr("%1 forfeited %Ln match(es). %2", nullptr, static_cast<int>(row.forfeits))
        .arg(names[row.entrant], row.firstFault->reason());
}

QString StandingsText::voidRoundsNote(const MatchRecord &record)
{
    if (record.voidRounds == 0)
        return {};
    return tr("%Ln round(s) in which a player answered NONE scored nothing, and are not shown.",
              nullptr, record.voidRounds);
}

CsvStyle localSheetStyle()
{
    return QLocale().language() == QLocale::Portuguese ? CsvStyle::PortugueseSheet
                                                       : CsvStyle::EnglishSheet;
}

void writeStandingsCsv(CsvWriter &csv, const Plan &plan, const Standings &standings,
                       const QStringList &names, const Roster &roster)
{
    csv.word("rank,name,points,won,drawn,lost,forfeits,points_per_round,margin_95,bot");
    csv.word("student,bot_name").endRow();
    for (const Standing &row : standings.ranked()) {
        csv.number(row.rank).text(names[row.entrant]).number(row.points);
        csv.number(row.won).number(row.drawn).number(row.lost).number(row.forfeits);
        csv.decimal(row.pointsPerRound);
        const PlayerRef &bot = plan.entrants[row.entrant];
        (row.margin ? csv.decimal(*row.margin) : csv.word("")).text(bot.dataName());
        const QString botName =
            row.entrant < std::ssize(roster) ? roster[row.entrant].name : QString();
        csv.text(bot.student()).text(botName).endRow();
    }
}

void writeRounds(CsvWriter &csv, qint64 game, const MatchRecord &record,
                 const QByteArray &moreCells)
{
    qint64 round = 0;
    for (const PerSeat<Move> &moves : record.moves) {
        csv.number(game).number(++round);
        csv.word(moveId(moves[Seat::One])).word(moveId(moves[Seat::Two]));
        csv.addCells(moreCells).endRow();
    }
}

void writeRoundsCsv(CsvWriter &csv, const Archive &archive, const QStringList &names,
                    const Progress &progress)
{
    const MatchRules &rules = archive.plan.rules;
    const Schedule schedule(archive.plan);
    QStringList bots;
    for (const PlayerRef &bot : archive.plan.entrants)
        bots << bot.toText();

    csv.word(namedRoundsHeader)
        .word("player_bot,opponent_bot,variant,length,count,scoring,player_forfeit,"
              "opponent_forfeit,match_id,bot_revision")
        .endRow();
    for (qint64 game = 0; const MatchRecord &record : archive.records) {
        progress.report(game, archive.records.size());
        const auto &[one, two] = record.pairing.entrants.values;
        csv.text(names[one]).text(names[two]).text(bots[one]).text(bots[two]);
        csv.word(variantId(rules.variant)).word(lengthId(rules.length));
        // Void rounds have no rows. If they were counted, a forfeit would score them as unplayed.
        csv.number(rules.count - record.voidRounds).word(scoringId(rules.scoring));
        for (const MatchRecord::Side &side : record.sides.values)
            csv.text(Fault::toText(side.fault));
        // A saved tournament does not say which revision of the built-in bots played it.
        constexpr int revisionNotKnown = 0;
        csv.text(exportedIdOf(record, rules, schedule, bots)).number(revisionNotKnown);
        writeRounds(csv, ++game, record, csv.takeCells());
    }
}

} // namespace jokenpo
