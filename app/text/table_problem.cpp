#include "text/table_problem.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

using namespace Qt::StringLiterals;

namespace jokenpo {

QString TableProblem::message() const
{
    // The user's words go in last, so that a "%2" among them stays as it is.
    const QString text = tr(cause.constData()).replace("%2"_L1, allowed).replace("%1"_L1, found);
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
