#include "game_files/json_rows.h"

#include "game_files/csv_reader.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace jokenpo {
namespace {

/// A value's keys, from the object that is its row.
using JsonPath = QStringList;
using JsonRow = QMap<JsonPath, QString>;

void flatten(const QJsonObject &object, const JsonPath &path, JsonRow &row,
             QList<QJsonArray> &lists)
{
    for (auto member = object.begin(); member != object.end(); ++member) {
        const QJsonValue value = member.value();
        if (value.isObject())
            flatten(value.toObject(), path + JsonPath{member.key()}, row, lists);
        else if (!value.isArray() && row.size() < CsvReader::maxColumns)
            row[path + JsonPath{member.key()}] = value.toVariant().toString();
        else if (value[0].isObject())
            lists << value.toArray();
    }
}

void addJsonRows(const QJsonArray &list, const JsonRow &inherited, QList<JsonRow> &rows)
{
    for (const QJsonValue item : list) {
        JsonRow row = inherited;
        QList<QJsonArray> lists;
        flatten(item.toObject(), {}, row, lists);
        if (lists.isEmpty() && item.isObject())
            rows << row;
        for (const QJsonArray &inner : std::as_const(lists))
            addJsonRows(inner, row, rows);
    }
}

} // namespace

bool mayBeJson(QByteArrayView start)
{
    return start.trimmed().startsWith('{') || start.trimmed().startsWith('[');
}

std::optional<QByteArray> tableOfJson(QByteArrayView text)
{
    if (!mayBeJson(text) || text.size() > maxJsonBytes)
        return std::nullopt;
    const QJsonDocument json = QJsonDocument::fromJson(text.toByteArray());
    if (json.isNull())
        return std::nullopt;
    QList<JsonRow> rows;
    addJsonRows(json.isArray() ? json.array() : QJsonArray{json.object()}, {}, rows);

    // Qt sorts the keys, but which player comes first in the file matters.
    QMap<JsonPath, qsizetype> places;
    for (const JsonRow &row : std::as_const(rows)) {
        for (const JsonPath &path : row.keys()) {
            if (!places.contains(path) && places.size() < CsvReader::maxColumns)
                places[path] = text.indexOf(QByteArray('"' + path.front().toUtf8() + '"'));
        }
    }
    QList<JsonPath> columns = places.keys();
    std::ranges::stable_sort(columns, {}, [&](const JsonPath &path) { return places.value(path); });

    QByteArray table;
    for (const JsonPath &path : std::as_const(columns))
        table += quotedCell(path.join(u' ').simplified()) + ',';
    for (const JsonRow &row : std::as_const(rows)) {
        table += '\n';
        for (const JsonPath &path : std::as_const(columns))
            table += quotedCell(row.value(path).simplified()) + ',';
    }
    return table;
}

} // namespace jokenpo
