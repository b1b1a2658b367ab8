#include "cli/file_tells.h"

#include "text/player_name.h"
#include "text/tells_text.h"
#include "text/words.h"

#include <QJsonObject>

using namespace Qt::StringLiterals;

namespace jokenpo::cli {
namespace {

void printBreakdown(Console &console, const Breakdown &table)
{
    QList<QStringList> rows{QStringList{table.title} + table.columns};
    for (const Breakdown::Row &row : table.rows) {
        QStringList &cells = rows.emplace_back(QStringList{"  "_L1 + row.label});
        const double total = std::accumulate(row.counts.begin(), row.counts.end(), 0);
        for (const int count : row.counts)
            cells << (total > 0
                          ? u"%1 (%2)"_s.arg(Words::percent(count / total), Words::number(count))
                          : u"–"_s);
    }
    console.print({});
    console.printTable(rows, {0});
}

} // namespace

FileTells::FileTells(const GameFile &file)
    : m_logs{MoveLog(Variant::Classic), MoveLog(Variant::Spock)}
{
    const QString &firstName = file.games.front().names[Seat::One];
    for (const LoggedGame &game : file.games) {
        MoveLog &log = m_logs[static_cast<std::size_t>(game.variant)];
        log.startGame();
        for (const PerSeat<Move> &moves : game.rounds)
            log.add(moves[Seat::One], moves[Seat::Two]);
        m_mixesPlayers =
            m_mixesPlayers || game.names[Seat::One].compare(firstName, Qt::CaseInsensitive) != 0;
    }
    std::erase_if(m_logs, [](const MoveLog &log) { return log.rounds() == 0; });
    m_name = m_mixesPlayers ? QString() : tidyName(firstName);
}

void FileTells::print(Console &console) const
{
    if (m_mixesPlayers)
        console.print(tr("The file has several players, taken together here. Import it to see each "
                         "one's tells."));
    for (const MoveLog &log : m_logs) {
        const TellsText text(log, subject());
        const std::vector<Tell> tells = tellsIn(log);
        console.print({});
        if (m_logs.size() > 1)
            console.print(tr("With %L1 moves:").arg(movesOf(log.variant()).size()));
        console.print(text.verdict(tells));
        for (const Tell &tell : tells)
            console.print(u"• %1\n  %2"_s.arg(text.sentence(tell), text.tip(tell)));
        console.print(text.method());
        printBreakdown(console, text.transitions());
        for (const Breakdown &table : text.breakdowns())
            printBreakdown(console, table);
        console.print(u'\n' + TellsText::key() + u'\n' + text.leadVerdict() + u' '
                      + text.chanceLeadRange());
    }
}

QJsonArray FileTells::toJson() const
{
    constexpr std::array kinds{"favourite", "first-move", "after-result", "reply",
                               "sequence",  "cycle",      "return",       "streak"};
    QJsonArray all;
    for (const MoveLog &log : m_logs) {
        for (const Tell &tell : tellsIn(log)) {
            all << QJsonObject{{u"kind"_s, QLatin1StringView(kinds.at(
                                               static_cast<std::size_t>(tell.pattern.kind)))},
                               {u"variant"_s, QLatin1StringView(variantId(log.variant()))},
                               {u"hits"_s, tell.record.hits},
                               {u"trials"_s, tell.record.trials},
                               {u"chance"_s, tell.chance},
                               {u"text"_s, TellsText(log, subject()).sentence(tell)}};
        }
    }
    return all;
}

std::vector<Tell> FileTells::tellsIn(const MoveLog &log) const
{
    return findTells(log, riskOfFalseTell / static_cast<double>(m_logs.size()));
}

} // namespace jokenpo::cli
