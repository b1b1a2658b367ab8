#include "players/table_file.h"

#include "platform/save_file.h"
#include "players/table_json.h"
#include "text/player_name.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>

#include <cmath>
#include <map>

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
    QStringList moves = moveKeys(shape.variant);
    if (shape.cue != Cue::BothMoves)
        return moves;
    QStringList pairs;
    for (const QString &own : moves) {
        for (const QString &theirs : moves)
            pairs << own + u',' + theirs;
    }
    return pairs;
}

QByteArray valueAsJson(const QJsonValue &value)
{
    return QJsonDocument(QJsonArray{value}).toJson(QJsonDocument::Compact).sliced(1).chopped(1);
}

/// A value in the file, with the keys that lead to it.
struct Node
{
    QJsonValue value;
    QStringList keys;

    [[nodiscard]] Node operator[](const QString &key) const
    {
        return {value[key], keys + QStringList{tidyName(key)}};
    }

    [[nodiscard]] TableError error(const char *cause, const QStringList &allowed = {}) const
    {
        const QString found = tidyName(QString::fromUtf8(valueAsJson(value)));
        return TableError({cause, keys, found, allowed.join(", "_L1)});
    }
};

/// Letter case and spaces do not matter, so "Rock, Paper" is "rock,paper". -1 if it is not there.
qsizetype indexOfWord(const QStringList &words, const QString &word)
{
    return words.indexOf(word.toLower().remove(u' '));
}

void requireKnownFormat(const Node &node)
{
    if (node.value.toDouble() > TableFile::format)
        throw node.error("later-format", {QString::number(TableFile::format)});
    if (!node.value.isUndefined() && node.value.toInt() != TableFile::format)
        throw node.error("wrong-format", {QString::number(TableFile::format)});
}

/// A note such as "author" does no harm, but a misspelt "rows" would leave a bot that plays at
/// random.
void requireKnownParts(const Node &root)
{
    const QStringList known = u"format name variant cue first rows"_s.split(u' ');
    for (const QString &key : root.value.toObject().keys()) {
        if (const Node node = root[key]; node.value.isObject() && !known.contains(key))
            throw node.error("unknown-key", known);
    }
}

template <typename Enum, std::size_t Size>
Enum readChoice(const Node &node, const std::array<Enum, Size> &values, const char *(*idOf)(Enum))
{
    QStringList words;
    for (const Enum value : values)
        words << QLatin1StringView(idOf(value));
    if (node.value.isUndefined())
        throw node.error("missing", words);
    const qsizetype index = indexOfWord(words, node.value.toString());
    if (index < 0)
        throw node.error("unknown-word", words);
    return values.at(index);
}

QString readName(const Node &node)
{
    if (!node.value.isString() && !node.value.isUndefined() && !node.value.isNull())
        throw node.error("wrong-name");
    return tidyName(node.value.toString());
}

/// The members of an object, each with the index of its key in `known`. `knownWithFive` is what
/// would be known with five moves.
std::map<qsizetype, Node> membersOf(const Node &node, const QStringList &known,
                                    const QStringList &knownWithFive)
{
    // The keys of both moves have commas of their own.
    QStringList allowed;
    for (const QString &key : known)
        allowed << (key.contains(u',') ? u'"' + key + u'"' : key);
    constexpr qsizetype maxListed = 9;
    if (allowed.size() > maxListed)
        allowed = allowed.first(maxListed / 2) << u"…"_s << allowed.back();

    if (!node.value.isObject() && !node.value.isUndefined())
        throw node.error("not-an-object", allowed);
    std::map<qsizetype, Node> members;
    for (const QString &key : node.value.toObject().keys()) {
        const Node member = node[key];
        const qsizetype index = indexOfWord(known, key);
        if (index < 0 && indexOfWord(knownWithFive, key) >= 0)
            throw member.error("not-classic");
        if (index < 0)
            throw member.error("unknown-key", allowed);
        if (!members.emplace(index, member).second)
            throw member.error("equivalent-key");
    }
    return members;
}

BotTable::Row readRow(const Node &node, TableShape shape)
{
    BotTable::Row row{};
    for (const auto &[column, cell] :
         membersOf(node, columnKeys(shape), columnKeys({Variant::Spock, shape.cue}))) {
        const double weight = cell.value.toDouble(-1);
        if (weight < 0 || !std::isfinite(weight))
            throw cell.error("wrong-weight");
        row.at(column) = weight;
    }
    // {"rock": 0} may be meant as "anything but rock", so playing at random would be a guess.
    if (node.value.isObject() && row == BotTable::Row{})
        throw node.error("no-weight");
    return row;
}

QByteArray bytesOfTableFile(const QString &path)
{
    const QFileInfo info(path);
    if (!info.exists())
        throw TableError({"no-file"});
    // Opening a pipe would wait for a writer.
    if (!info.isFile())
        throw TableError({"not-a-file"});
    QFile file(path);
    QByteArray bytes =
        file.open(QIODevice::ReadOnly) ? file.read(TableFile::maxBytes + 1) : QByteArray();
    if (file.error() != QFileDevice::NoError)
        throw TableError({.cause = "unreadable", .found = file.errorString()});
    return bytes;
}

QByteArray memberAsJson(const QString &key, const QByteArray &value)
{
    return valueAsJson(key) + ": " + value;
}

/// The row as one member, or as none if it is all zeros: a missing row plays the same way.
QByteArrayList rowAsJson(const QString &key, const BotTable::Row &row, TableShape shape)
{
    QByteArrayList cells;
    const QStringList keys = columnKeys(shape);
    for (qsizetype column = 0; column < keys.size(); ++column) {
        if (row.at(column) > 0)
            cells << memberAsJson(keys[column], valueAsJson(row.at(column)));
    }
    if (cells.isEmpty())
        return {};
    return {memberAsJson(key, '{' + cells.join(", ") + '}')};
}

/// An object with a member on each line.
QByteArray objectAsJson(const QByteArrayList &members)
{
    if (members.isEmpty())
        return "{}";
    return QByteArray("{\n" + members.join(",\n")).replace('\n', "\n  ") + "\n}";
}

} // namespace

bool TableFile::isNamedBy(const QString &path)
{
    return QFileInfo(path).suffix().compare(suffix, Qt::CaseInsensitive) == 0;
}

TableFile TableFile::read(const QString &path)
{
    try {
        return fromJson(bytesOfTableFile(path));
    } catch (const TableError &error) {
        TableProblem problem = error.problem;
        problem.file = QFileInfo(path).fileName();
        throw TableError(problem);
    }
}

TableFile TableFile::fromJson(const QByteArray &json)
{
    if (json.size() > maxBytes)
        throw TableError({.cause = "too-large", .allowed = QString::number(maxBytes / 1024)});
    const Node root{parseTableJson(json)};
    requireKnownFormat(root[u"format"_s]);
    requireKnownParts(root);
    const TableShape shape{readChoice(root[u"variant"_s], allVariants, variantId),
                           readChoice(root[u"cue"_s], allCues, cueId)};
    TableFile file{readName(root[u"name"_s]),
                   {shape, readRow(root[u"first"_s], {shape.variant, Cue::None}),
                    std::vector<BotTable::Row>(shape.rowCount())}};
    for (const auto &[index, row] :
         membersOf(root[u"rows"_s], rowKeys(shape), rowKeys({Variant::Spock, shape.cue})))
        file.table.rows.at(index) = readRow(row, shape);
    return file;
}

void TableFile::save(const QString &path) const
{
    saveFile(path, toJson());
}

QByteArray TableFile::toJson() const
{
    const TableShape shape = table.shape;
    QByteArrayList rows;
    for (std::size_t index = 0; const QString &key : rowKeys(shape))
        rows << rowAsJson(key, table.rows.at(index++), shape);

    QByteArrayList members{memberAsJson(u"format"_s, valueAsJson(format))};
    if (!name.isEmpty())
        members << memberAsJson(u"name"_s, valueAsJson(name));
    members << memberAsJson(u"variant"_s, valueAsJson(QLatin1StringView(variantId(shape.variant))))
            << memberAsJson(u"cue"_s, valueAsJson(QLatin1StringView(cueId(shape.cue))))
            << rowAsJson(u"first"_s, table.first, {shape.variant, Cue::None})
            << memberAsJson(u"rows"_s, objectAsJson(rows));
    return objectAsJson(members) + '\n';
}

} // namespace jokenpo
