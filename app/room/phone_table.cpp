#include "room/phone_table.h"

#include "text/enum_id.h"
#include "text/table_text.h"

#include <QJsonArray>

using namespace Qt::StringLiterals;

namespace jokenpo {

namespace {

constexpr std::array phoneCues{Cue::TheirMove, Cue::OwnMove, Cue::Result};

QJsonObject formOf(TableShape shape)
{
    const bool isByMove = shape.cue != Cue::Result;
    QJsonArray rows;
    for (int row = 0; row < shape.rowCount(); ++row)
        rows << TableText::rowName(shape, row, TableText::Owner::Reader);
    QJsonArray columns;
    for (int column = 0; column < shape.columnCount(); ++column) {
        columns << QJsonObject{
            {u"id"_s, QLatin1StringView(isByMove ? moveId(allMoves.at(column)) : "")},
            {u"name"_s, TableText::columnName(shape, column)}};
    }
    return {{u"cue"_s, QLatin1StringView(cueId(shape.cue))},
            {u"name"_s, TableText::cueName(shape.cue, TableText::Owner::Reader)},
            {u"legend"_s, isByMove ? QString() : TableText::shiftLegend()},
            {u"rows"_s, rows},
            {u"columns"_s, columns}};
}

QJsonObject cellsOf(const BotTable &table)
{
    QJsonArray rows;
    for (const BotTable::Row &weights : table.rows) {
        QJsonArray cells;
        for (int column = 0; column < table.shape.columnCount(); ++column)
            cells << (weights.at(column) > 0);
        rows.append(cells);
    }
    return {{u"cue"_s, QLatin1StringView(cueId(table.shape.cue))}, {u"rows"_s, rows}};
}

} // namespace

QJsonObject builderToJson(Variant variant, const std::optional<BotTable> &own)
{
    QJsonArray forms;
    for (const Cue cue : phoneCues)
        forms << formOf({variant, cue});
    return {{u"forms"_s, forms}, {u"table"_s, own ? cellsOf(*own) : QJsonValue()}};
}

std::optional<BotTable> tableFromJson(Variant variant, const QJsonObject &json)
{
    const std::optional<Cue> cue = fromId(json[u"cue"].toString(), phoneCues, cueId);
    if (!cue)
        return std::nullopt;
    BotTable table = BotTable::uniform({variant, *cue});
    const QJsonArray rows = json[u"rows"].toArray();
    if (rows.size() != table.shape.rowCount())
        return std::nullopt;
    for (int row = 0; row < rows.size(); ++row) {
        const QJsonArray cells = rows[row].toArray();
        if (cells.size() != table.shape.columnCount() || !cells.contains(true))
            return std::nullopt;
        for (int column = 0; column < cells.size(); ++column)
            table.rows[row].at(column) = cells[column].toBool() ? 1 : 0;
    }
    return table;
}

} // namespace jokenpo
