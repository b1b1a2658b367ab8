#include "tournament/report.h"

#include "core/move_letters.h"
#include "game_files/game_file.h"
#include "text/words.h"

#include <QUuid>

using namespace Qt::StringLiterals;

namespace jokenpo {

QString StandingsText::heading(int column)
{
    const QStringList headings{u"#"_s,      tr("Name"), tr("Points"),   tr("Won"),
                               tr("Drawn"), tr("Lost"), tr("Forfeits"), tr("Per round")};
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
    const std::array<qint64, PerRound> numbers{row.rank,  0,        row.points,  row.won,
                                               row.drawn, row.lost, row.forfeits};
    return Words::number(numbers.at(column));
}

QString StandingsText::summary(const Plan &plan)
{
    QStringList parts{tr("%Ln round(s)", nullptr, plan.rules.count),
                      plan.rules.scoring == Scoring::Streak ? tr("streak scoring")
                                                            : tr("simple scoring"),
                      tr("%Ln game(s) a pair", nullptr, plan.games), tr("seed %1").arg(plan.seed)};
    QStringList notes{marginNote(plan)};
    if (plan.rankBy == RankBy::Wins) {
        parts << tr("ranked by wins, then points");
        notes.prepend(tr("A draw does not count as a win."));
    }
    return parts.join(u" · "_s) + u'\n' + notes.join(u' ');
}

QString StandingsText::marginNote(const Plan &plan)
{
    const std::optional<int> needed = gamesForMargin(plan);
    if (!needed)
        return tr("Luck cannot be measured when bots remember their earlier matches.");
    if (plan.games < *needed)
        return tr("Play at least %L1 games a pair to see how much is luck.").arg(*needed);
    return tr("± is a 95% interval: a smaller gap may well be luck.");
}

QString StandingsText::forfeitNote(const Standing &row, const QStringList &names)
{
    if (!row.firstFault)
        return {};
    return tr("%1 forfeited %Ln match(es). %2", nullptr, static_cast<int>(row.forfeits))
        .arg(names[row.entrant], row.firstFault->reason());
}

QString botNameIn(const Roster &roster, int entrant)
{
    return entrant < std::ssize(roster) ? roster[entrant].name : QString();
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
        csv.text(bot.student()).text(botNameIn(roster, row.entrant)).endRow();
    }
}

RoundsCsv::RoundsCsv(CsvWriter &csv)
    : m_csv(csv)
{
    m_csv.word("game,round,player,opponent").endRow();
}

RoundsCsv::RoundsCsv(CsvWriter &csv, const Plan &plan, const QStringList &names)
    : m_csv(csv)
{
    QStringList bots;
    for (const PlayerRef &bot : plan.entrants)
        bots << bot.toText();
    m_tournament = Tournament{plan.rules, Schedule(plan), names, bots};
    m_csv.word(namedRoundsHeader)
        .word("player_bot,opponent_bot,variant,length,count,scoring,player_forfeit,"
              "opponent_forfeit,match_id,bot_revision")
        .endRow();
}

void RoundsCsv::add(const MatchRecord &record)
{
    ++m_game;
    if (m_tournament)
        m_tournament->writeDetails(m_csv, record);
    const QByteArray details = m_csv.takeCells();

    qint64 round = 0;
    for (const PerSeat<Move> &moves : record.moves) {
        m_csv.number(m_game).number(++round);
        m_csv.word(moveId(moves[Seat::One])).word(moveId(moves[Seat::Two]));
        m_csv.addCells(details).endRow();
    }
}

void RoundsCsv::Tournament::writeDetails(CsvWriter &csv, const MatchRecord &record) const
{
    const auto &[one, two] = record.pairing.entrants.values;
    csv.text(names[one]).text(names[two]).text(bots[one]).text(bots[two]);
    csv.word(variantId(rules.variant)).word(lengthId(rules.length));
    // Void rounds have no rows. If they were counted, a forfeit would score them as unplayed.
    csv.number(rules.count - record.voidRounds).word(scoringId(rules.scoring));
    for (const MatchRecord::Side &side : record.sides.values)
        csv.text(Fault::toText(side.fault));
    // A saved tournament does not say which revision of the built-in bots played it.
    constexpr int revisionNotKnown = 0;
    csv.text(idOf(record)).number(revisionNotKnown);
}

QString RoundsCsv::Tournament::idOf(const MatchRecord &record) const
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

} // namespace jokenpo
