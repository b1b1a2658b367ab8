#include "tournament/report.h"

#include "game_files/game_file.h"
#include "text/words.h"

using namespace Qt::StringLiterals;

namespace jokenpo {

QString StandingsText::heading(int column)
{
    const QStringList headings{u"#"_s,      tr("Bot"),  tr("Points"),   tr("Won"),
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
    const QStringList parts{
        tr("%Ln round(s)", nullptr, plan.rules.count),
        plan.rules.scoring == Scoring::Streak ? tr("streak scoring") : tr("simple scoring"),
        tr("%Ln game(s) a pair", nullptr, plan.games), tr("seed %1").arg(plan.seed)};
    const QString luck = plan.games > 1 ? tr("± is a 95% interval: a smaller gap may well be luck.")
                                        : tr("Play several games a pair to see how much is luck.");
    return parts.join(u" · "_s) + u'\n' + luck;
}

QString StandingsText::forfeitNote(const Standing &row, const QStringList &names)
{
    if (!row.firstFault)
        return {};
    return tr("%1 forfeited %Ln match(es). %2", nullptr, static_cast<int>(row.forfeits))
        .arg(names[row.entrant], row.firstFault->reason());
}

void writeStandingsCsv(CsvWriter &csv, const Plan &plan, const Standings &standings,
                       const QStringList &names)
{
    csv.word("rank,name,points,won,drawn,lost,forfeits,points_per_round,margin_95,bot").endRow();
    for (const Standing &row : standings.ranked()) {
        csv.number(row.rank).text(names[row.entrant]).number(row.points);
        csv.number(row.won).number(row.drawn).number(row.lost).number(row.forfeits);
        csv.decimal(row.pointsPerRound);
        (row.margin ? csv.decimal(*row.margin) : csv.word(""))
            .text(plan.entrants[row.entrant].dataName())
            .endRow();
    }
}

RoundsCsv::RoundsCsv(CsvWriter &csv, QStringList names)
    : m_csv(csv)
    , m_names(std::move(names))
{
    m_csv.word(m_names.isEmpty() ? "game,round,player,opponent" : namedRoundsHeader).endRow();
}

void RoundsCsv::add(const MatchRecord &record)
{
    ++m_game;
    if (!m_names.isEmpty()) {
        for (const int entrant : record.pairing.entrants.values)
            m_csv.text(m_names[entrant]);
    }
    const QByteArray names = m_csv.takeCells();

    qint64 round = 0;
    for (const PerSeat<Move> &moves : record.moves) {
        m_csv.number(m_game).number(++round);
        m_csv.word(moveId(moves[Seat::One])).word(moveId(moves[Seat::Two]));
        m_csv.addCells(names).endRow();
    }
}

} // namespace jokenpo
