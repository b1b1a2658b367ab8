#include "players/table_json.h"

#include "text/player_name.h"
#include "text/table_problem.h"

#include <QJsonDocument>
#include <QRegularExpression>
#include <QSet>
#include <QTextStream>

using namespace Qt::StringLiterals;

namespace jokenpo {
namespace {

/// A problem just after the text `before`.
TableError errorAfter(QStringView before, const char *cause, const QString &found = {})
{
    return TableError({.cause = cause,
                       .found = found,
                       .line = static_cast<int>(before.count(u'\n') + 1),
                       .column = static_cast<int>(before.size() - before.lastIndexOf(u'\n'))});
}

/// Qt's offset is at the character that stopped it or just past it, depending on the error.
QString textBefore(const QJsonParseError &error, const QByteArray &utf8)
{
    const qsizetype end = error.offset;
    const bool isPast = end > 0 && error.error != QJsonParseError::GarbageAtEnd
                        && error.error != QJsonParseError::IllegalNumber;
    return QString::fromUtf8(utf8.left(isPast ? end - 1 : end));
}

/// Qt keeps the last of two equal keys, which would hide a row that was copied and not renamed.
/// The text must be valid JSON.
void requireDistinctKeys(const QString &text)
{
    static const QRegularExpression tokens(uR"re("((?:[^"\\]++|\\.)*+)"(\s*:)?|[{}])re"_s,
                                           QRegularExpression::DotMatchesEverythingOption);
    QList<QSet<QString>> openObjects;
    for (const QRegularExpressionMatch &token : tokens.globalMatch(text)) {
        if (token.capturedView() == u"{") {
            openObjects.emplace_back();
        } else if (token.capturedView() == u"}") {
            openObjects.removeLast();
        } else if (token.hasCaptured(2)) {
            const QString key = token.captured(1);
            if (openObjects.back().contains(key))
                throw errorAfter(QStringView(text).first(token.capturedStart()), "repeated-key",
                                 tidyName(key));
            openObjects.back() << key;
        }
    }
}

} // namespace

QJsonObject parseTableJson(const QByteArray &bytes)
{
    const QString text = QTextStream(bytes).readAll();
    if (text.trimmed().isEmpty())
        throw TableError({"empty"});

    const QByteArray utf8 = text.toUtf8();
    QJsonParseError error;
    const QJsonDocument json = QJsonDocument::fromJson(utf8, &error);
    if (error.error != QJsonParseError::NoError) {
        throw errorAfter(textBefore(error, utf8), "not-json", error.errorString());
    }
    if (!json.isObject())
        throw TableError({"no-object"});
    requireDistinctKeys(text);
    return json.object();
}

} // namespace jokenpo
