#include "support/history.h"

#include "history/history_csv.h"
#include "support/moves.h"
#include "support/sandbox.h"

#include <QBuffer>
#include <QSqlError>
#include <QTimeZone>

using namespace Qt::StringLiterals;

namespace jokenpo::test {

StoredMatch anyMatch(Seed seed)
{
    Rng rng(seed);
    const std::array names{u""_s,     u"Zé"_s,      u"=1+1"_s,
                           u"007"_s,  u"'t Hart"_s, u"a,b;\"c\""_s,
                           u"rock"_s, u"1/2"_s,     u"x'); DROP TABLE matches;--"_s};
    const std::array bots{u""_s, u""_s, u"champion"_s, u"/class/a b.py"_s};
    StoredMatch stored{
        {.id = idFromContent(QByteArray::number(seed)),
         .started = QDateTime::fromMSecsSinceEpoch(
             1'800'000'000'000 + static_cast<qint64>(seed) * 61'001, QTimeZone::utc()),
         .warmUp = static_cast<int>(rng.below(50)),
         .seed = rng.next(),
         .isAssisted = rng.below(2) == 0},
        Match({rng.pick(allVariants), rng.pick(allLengths), 1 + static_cast<int>(rng.below(400)),
               rng.pick(allScorings)})};
    const auto legal = movesOf(stored.match.rules().variant);
    for (auto left = 1 + rng.below(600); left > 0 && !stored.match.isOver(); --left)
        stored.match.play(rng.pick(legal), rng.pick(legal));
    for (const Seat seat : bothSeats) {
        const QString name = rng.pick(names);
        stored.info.players[seat] = PlayerRef::fromText(rng.pick(bots)).withName(name);
        if (stored.info.players[seat].program() && !stored.match.isOver())
            stored.info.forfeits[seat] = u"nonsense 3 0 a, \"b\""_s;
    }
    stored.info.revision = 1 + static_cast<int>(rng.below(botRevision));
    if (rng.below(2) == 0) {
        const RecordedGame earlier{stored.match.rules().variant,
                                   {{rng.pick(legal), rng.pick(legal)}}};
        stored.memory.add({.earlier = {earlier, earlier}});
    }
    if (rng.below(2) == 0) {
        const int round = 1 + static_cast<int>(rng.below(stored.match.roundCount()));
        stored.memory.add({round, round});
        stored.info.forgotten[rng.pick(bothSeats)] = round;
    }
    if (stored.info.isAssisted && rng.below(2) == 0)
        stored.info.challenge = u"echo"_s;
    stored.close(stored.match.rules().length == Length::Free && rng.below(2) == 0);
    return stored;
}

StoredMatch storedMatch(const PlayerRef &one, const PlayerRef &two, QStringView ones,
                        QStringView twos)
{
    StoredMatch stored{{.id = MatchInfo::newId(),
                        .started = QDateTime::currentDateTimeUtc(),
                        .players = {one, two}},
                       played({}, ones, twos)};
    stored.close(true);
    return stored;
}

QByteArray exported(const QString &historyPath)
{
    HistoryStore store(historyPath);
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    CsvWriter csv(buffer);
    HistoryCsv::write(store, csv);
    return buffer.data();
}

QByteArray exportOfFormatOne()
{
    const QByteArray released = readFile(dataPath(u"history-format-1.csv"_s));
    const qsizetype headerSize = released.indexOf('\n');
    return released.first(headerSize)
           + ",bot_revision,player_forgotten,opponent_forgotten,bot_memory,challenge\n"
           + released.sliced(headerSize + 1).replace("\n", ",1,0,0,,\n");
}

std::optional<HistoryError::Kind> errorOf(const std::function<void()> &work)
{
    try {
        work();
        return std::nullopt;
    } catch (const HistoryError &error) {
        return error.kind;
    }
}

OtherProgram::OtherProgram(const QString &path)
    : m_connection(MatchInfo::newId())
{
    QSqlDatabase::addDatabase(u"QSQLITE"_s, m_connection).setDatabaseName(path);
}

OtherProgram::~OtherProgram()
{
    QSqlDatabase::removeDatabase(m_connection);
}

QVariant OtherProgram::run(const char *statement)
{
    QSqlQuery query(QSqlDatabase::database(m_connection));
    if (!query.exec(QString::fromUtf8(statement)))
        throw std::runtime_error(query.lastError().text().toStdString());
    return query.next() ? query.value(0) : QVariant();
}

} // namespace jokenpo::test
