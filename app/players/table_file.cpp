#include "players/table_file.h"

#include "text/enum_id.h"
#include "text/error.h"
#include "text/player_name.h"

#include <QFileInfo>
#include <QJsonDocument>
#include <QJsonObject>
#include <QSaveFile>

using namespace Qt::StringLiterals;

namespace jokenpo {
namespace {

QStringList moveKeys(Variant variant)
{
    QStringList keys;
    for (const Move move : movesOf(variant))
        keys << QLatin1StringView(moveId(move));
    return keys;
}

QStringList columnKeys(TableShape shape)
{
    return shape.cue == Cue::Result ? u"stay up down"_s.split(u' ') : moveKeys(shape.variant);
}

QStringList rowKeys(TableShape shape)
{
    if (shape.cue == Cue::None)
        return {u"always"_s};
    if (shape.cue == Cue::Result)
        return u"win tie loss"_s.split(u' ');
    const QStringList moves = moveKeys(shape.variant);
    if (shape.cue != Cue::BothMoves)
        return moves;
    QStringList pairs;
    for (const QString &own : moves) {
        for (const QString &theirs : moves)
            pairs << own + u',' + theirs;
    }
    return pairs;
}

BotTable::Row readRow(const QJsonValue &value, const QStringList &keys)
{
    BotTable::Row row{};
    for (qsizetype column = 0; column < keys.size(); ++column)
        row.at(column) = value[keys[column]].toDouble();
    return row;
}

QJsonObject writeRow(const BotTable::Row &row, const QStringList &keys)
{
    QJsonObject object;
    for (qsizetype column = 0; column < keys.size(); ++column)
        object[keys[column]] = row.at(column);
    return object;
}

} // namespace

bool TableFile::isNamedBy(const QString &path)
{
    return QFileInfo(path).suffix().compare(suffix, Qt::CaseInsensitive) == 0;
}

TableFile TableFile::read(const QString &path)
{
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        throw Error{file.errorString()};
    return fromJson(file.read(maxBytes));
}

TableFile TableFile::fromJson(const QByteArray &json)
{
    const QJsonObject object = QJsonDocument::fromJson(json).object();
    const std::optional<Variant> variant =
        fromId(object["variant"_L1].toString(), allVariants, variantId);
    const std::optional<Cue> cue = fromId(object["cue"_L1].toString(), allCues, cueId);
    if (!variant || !cue)
        throw Error{tr("This is not a table bot's file.")};
    TableFile file{tidyName(object["name"_L1].toString()), BotTable::uniform({*variant, *cue})};
    file.table.first = readRow(object["first"_L1], moveKeys(*variant));
    const QStringList keys = rowKeys(file.table.shape);
    for (qsizetype row = 0; row < keys.size(); ++row)
        file.table.rows.at(row) =
            readRow(object["rows"_L1][keys[row]], columnKeys(file.table.shape));
    return file;
}

void TableFile::save(const QString &path) const
{
    QSaveFile file(path);
    if (!file.open(QIODevice::WriteOnly) || file.write(toJson()) < 0 || !file.commit())
        throw Error{tr("Could not save '%1': %2").arg(path, file.errorString())};
}

QByteArray TableFile::toJson() const
{
    QJsonObject rows;
    const QStringList keys = rowKeys(table.shape);
    for (qsizetype row = 0; row < keys.size(); ++row)
        rows[keys[row]] = writeRow(table.rows.at(row), columnKeys(table.shape));
    return QJsonDocument({{u"format"_s, format},
                          {u"name"_s, name},
                          {u"variant"_s, QLatin1StringView(variantId(table.shape.variant))},
                          {u"cue"_s, QLatin1StringView(cueId(table.shape.cue))},
                          {u"first"_s, writeRow(table.first, moveKeys(table.shape.variant))},
                          {u"rows"_s, rows}})
        .toJson(QJsonDocument::Compact);
}

} // namespace jokenpo
