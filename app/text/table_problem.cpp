#include "text/table_problem.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

using namespace Qt::StringLiterals;

namespace jokenpo {

/// In these, %1 stands for `found` and %2 for `allowed`.
QString TableProblem::causeText() const
{
    const QHash<QByteArray, QString> texts{
        {"no-file", tr("there is no such file. It may have been moved or deleted.")},
        {"not-a-file", tr("this is a folder, a pipe or a device, not a file.")},
        {"unreadable", tr("the file cannot be read (%1).")},
        {"too-large", tr("the file is larger than %2 KiB, the most that a table bot may have.")},
        {"empty", tr("the file is empty.")},
        {"not-json", tr("this is not valid JSON (%1).")},
        {"no-object", tr("the file must hold one JSON object, which starts with {.")},
        {"repeated-key", tr("“%1” is given twice.")},
        {"later-format", tr("the file is in format %1, from a later version of Jokenpo. This one "
                            "reads format %2, so update it.")},
        {"wrong-format", tr("this must be the number %2, not %1.")},
        {"unknown-key", tr("this key is unknown. Use one of: %2.")},
        {"missing", tr("this is missing. Give one of: %2.")},
        {"unknown-word", tr("%1 is unknown. Use one of: %2.")},
        {"wrong-name", tr("a name is text in double quotes.")},
        {"not-an-object", tr("this must be an object in braces, with keys among: %2.")},
        {"not-classic", tr("the classic variant has no lizard or spock. For five moves, write "
                           "\"variant\": \"spock\".")},
        {"equivalent-key", tr("this key is given twice.")},
        {"wrong-weight", tr("a weight is a number from 0 up, such as 2 or 0.5, not %1.")},
        {"no-weight",
         tr("no weight is above 0. Raise one, or leave the row out to play at random.")},
        {"damaged-copy", tr("the stored copy of its table is missing or damaged.")},
    };
    // Release 0.2.0 stored the English text in place of an id.
    return texts.value(cause, tr(cause.constData()));
}

QString TableProblem::message() const
{
    // The user's words go in last, so that a "%2" among them stays as it is.
    const QString text = causeText().replace("%2"_L1, allowed).replace("%1"_L1, found);
    QStringList place{file, line > 0 ? tr("line %L1, column %L2").arg(line).arg(column)
                                     : keys.join(u" → "_s)};
    place.removeAll(QString());
    return place.isEmpty() ? text : u"%1: %2"_s.arg(place.join(", "_L1), text);
}

QString TableProblem::toText() const
{
    const QJsonObject json{{u"cause"_s, QString::fromUtf8(cause)},
                           {u"keys"_s, QJsonArray::fromStringList(keys)},
                           {u"found"_s, found},
                           {u"allowed"_s, allowed},
                           {u"line"_s, line},
                           {u"column"_s, column},
                           {u"file"_s, file}};
    return QString::fromUtf8(QJsonDocument(json).toJson(QJsonDocument::Compact));
}

TableProblem TableProblem::fromText(const QString &text)
{
    const QJsonDocument json = QJsonDocument::fromJson(text.toUtf8());
    return {.cause = json[u"cause"].toString().toUtf8(),
            .keys = json[u"keys"].toVariant().toStringList(),
            .found = json[u"found"].toString(),
            .allowed = json[u"allowed"].toString(),
            .line = json[u"line"].toInt(),
            .column = json[u"column"].toInt(),
            .file = json[u"file"].toString()};
}

} // namespace jokenpo
