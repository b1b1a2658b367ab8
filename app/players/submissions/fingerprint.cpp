#include "players/submissions/fingerprint.h"

#include "external/bot_files.h"

#include <QCryptographicHash>
#include <QDir>
#include <QRegularExpression>
#include <QSet>

using namespace Qt::StringLiterals;

namespace jokenpo {

namespace {

bool isWord(const QString &token)
{
    return !token.isEmpty() && (token.front().isLetter() || token.front() == u'_');
}

/// Words that mean the same in everybody's code.
bool isReserved(const QString &word)
{
    static const QStringList reserved = u"and or not in is if elif else for while do break "
                                        u"continue return new true false none null "
                                        "rock paper scissors lizard spock"_s.split(u' ');
    return reserved.contains(word, Qt::CaseInsensitive);
}

/// A text literal gets one quote in front and none behind. A line of Python starts with its depth,
/// which is part of its meaning. Comments and docstrings are left out.
QStringList tokensOf(const QString &source, bool isPython)
{
    static const QString rest =
        uR"re(|(?<quote>"""|'''|["'`])(?<text>(?:\\.|(?!\k<quote>).)*+)\k<quote>|\w+|[=!<>]=|\S)re"_s;
    constexpr auto options = QRegularExpression::DotMatchesEverythingOption
                             | QRegularExpression::UseUnicodePropertiesOption;
    static const QRegularExpression python(uR"((?<comment>#[^\n]*|\\(?=\r?\n)))"_s + rest, options);
    static const QRegularExpression braces(uR"((?<comment>//[^\n]*|/\*.*?\*/))"_s + rest, options);

    QStringList tokens;
    QList<qsizetype> indents{0};
    qsizetype previousEnd = 0;
    int openBrackets = 0;
    for (const QRegularExpressionMatch &match : (isPython ? python : braces).globalMatch(source)) {
        const QStringView gap =
            QStringView(source).first(match.capturedStart()).sliced(previousEnd);
        const bool startsLine =
            isPython && openBrackets <= 0 && (previousEnd == 0 || gap.contains(u'\n'));
        previousEnd = match.capturedEnd();
        if (match.hasCaptured(u"comment") || (startsLine && match.capturedLength(u"quote") == 3))
            continue;
        if (startsLine) {
            const qsizetype indent = gap.size() - gap.lastIndexOf(u'\n') - 1;
            indents.removeIf([indent](qsizetype outer) { return outer >= indent; });
            tokens << u'\n' + QString::number(indents.size());
            indents << indent;
        }
        tokens << (match.hasCaptured(u"quote") ? u'"' + match.captured(u"text") : match.captured());
        openBrackets +=
            (u"([{"_s.contains(tokens.back()) ? 1 : 0) - (u")]}"_s.contains(tokens.back()) ? 1 : 0);
    }
    return tokens;
}

/// The words that the author chose. One that is only ever called, or reached through a dot, is
/// taken for a library's.
QSet<QString> chosenNamesIn(const QStringList &tokens)
{
    QSet<QString> names;
    for (qsizetype index = 0; index < tokens.size(); ++index) {
        const QString previous = tokens.value(index - 1);
        const QString next = tokens.value(index + 1);
        const bool isDeclared = next == u'=' || (isWord(previous) && !isReserved(previous));
        const bool isPlain = previous != u'.' && next != u'(' && next != u'.';
        if (isWord(tokens[index]) && !isReserved(tokens[index]) && (isDeclared || isPlain))
            names << tokens[index];
    }
    return names;
}

} // namespace

QByteArray fingerprintOf(const QString &path)
{
    QCryptographicHash hash(QCryptographicHash::Sha256);
    const ProgramKind kind = kindOfFile(QFileInfo(path));
    if (QFile file(path); isBuilt(kind) && file.open(QIODevice::ReadOnly)) {
        hash.addData(&file);
        return hash.result();
    }

    QStringList tokens;
    for (const QString &file : QStringList{path} + helpersOf(path))
        tokens << tokensOf(sourceTextOf(file), kind == ProgramKind::Python);
    const QSet<QString> names = chosenNamesIn(tokens);
    QHash<QString, qsizetype> numbers;
    bool awaitsBotName = false;
    for (const QString &token : std::as_const(tokens)) {
        QString neutral = token;
        if (names.contains(token)) {
            numbers.insert(token, numbers.value(token, numbers.size()));
            neutral = u'$' + QString::number(numbers[token]);
        } else if (token.startsWith(u'"')
                   && (std::exchange(awaitsBotName, false)
                       || token.startsWith("\"ready"_L1, Qt::CaseInsensitive))) {
            neutral = u'"';
        }
        // A JanKenPon player and a table give their names in the next text.
        awaitsBotName |=
            token == "getDeveloperName"_L1 || (kind == ProgramKind::None && token == "\"name"_L1);
        hash.addData(QByteArray(neutral.toUtf8() + '\0'));
    }
    return hash.result();
}

bool isKnownStarter(const QByteArray &fingerprint)
{
    static const QSet<QByteArray> known = [] {
        QSet<QByteArray> fingerprints;
        for (const QString &folder : {u":/bots"_s, u":/kit/starters"_s}) {
            for (const QFileInfo &file : QDir(folder).entryInfoList(QDir::Files))
                fingerprints << fingerprintOf(file.filePath());
        }
        return fingerprints;
    }();
    return known.contains(fingerprint);
}

} // namespace jokenpo
