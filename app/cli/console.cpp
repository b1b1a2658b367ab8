#include "cli/console.h"

#include "platform/system.h"
#include "text/words.h"

#include <QTextBoundaryFinder>

using namespace Qt::StringLiterals;

namespace jokenpo::cli {
namespace {

/// In terminal cells: an accent takes none, and an emoji or an ideograph two.
qsizetype widthOf(const QString &text)
{
    qsizetype width = 0;
    QTextBoundaryFinder characters(QTextBoundaryFinder::Grapheme, text);
    for (qsizetype start = 0; start >= 0 && start < text.size();
         start = characters.toNextBoundary()) {
        const char16_t first = text[start].unicode();
        width += first >= 0x2e80 && first < 0xe000 ? 2 : 1;
    }
    return width;
}

/// Also true of the characters that reorder the text around them.
bool isControl(char16_t code)
{
    return QChar::category(code) == QChar::Other_Control || (code >= 0x2028 && code <= 0x202e)
           || (code >= 0x2066 && code <= 0x2069);
}

QString spellOutControls(const QString &text, QStringView allowed = u"\n\t")
{
    QString safe;
    for (const QChar character : text) {
        if (isControl(character.unicode()) && !allowed.contains(character))
            safe += QString::asprintf("\\u%04x", static_cast<unsigned>(character.unicode()));
        else
            safe += character;
    }
    return safe;
}

} // namespace

qint64 Console::EscapingFile::writeData(const char *data, qint64 size)
{
    // Millions of rows of CSV are plain ASCII, and need no decoding.
    const auto isPlain = [](char byte) { return (byte >= ' ' && byte <= '~') || byte == '\n'; };
    if (std::all_of(data, data + size, isPlain))
        return QFile::writeData(data, size);
    const QByteArray safe = spellOutControls(QString::fromUtf8(data, size)).toUtf8();
    return QFile::writeData(safe.constData(), safe.size()) == safe.size() ? size : -1;
}

QString Console::oneLine(const QString &text)
{
    return spellOutControls(text, {});
}

Console::Console()
    : m_isOpen(m_output.open(stdout, QIODevice::WriteOnly)
               && m_errors.open(stderr, QIODevice::WriteOnly | QIODevice::Unbuffered))
{
    prepareStandardStreams();
}

void Console::print(const QString &line)
{
    clearProgress();
    m_output.write(line.toUtf8() + '\n');
}

void Console::printTable(const QList<QStringList> &rows, const QList<int> &textColumns)
{
    QList<qsizetype> widths(rows.front().size());
    for (const QStringList &row : rows) {
        for (int column = 0; column < row.size(); ++column)
            widths[column] = std::max(widths[column], widthOf(oneLine(row[column])));
    }
    for (QStringList row : rows) {
        for (int column = 0; column < row.size(); ++column) {
            row[column] = oneLine(row[column]);
            const QString padding(widths[column] - widthOf(row[column]), u' ');
            if (!textColumns.contains(column))
                row[column].prepend(padding);
            else if (column + 1 < row.size())
                row[column].append(padding);
        }
        print(row.join("  "_L1));
    }
}

void Console::warn(const QString &line)
{
    clearProgress();
    m_output.flush();
    m_errors.write(spellOutControls(line).toUtf8() + '\n');
}

void Console::showProgress(qint64 done, qint64 total)
{
    if (!standardErrorIsTerminal())
        return;
    constexpr qsizetype cells = 30;
    const QString bar =
        u"[%1] %2/%3"_s.arg(QString(done * cells / total, u'#').leftJustified(cells, u'.'),
                            Words::number(done), Words::number(total));
    m_barLength = bar.size();
    m_errors.write('\r' + bar.toUtf8());
}

void Console::clearProgress()
{
    if (m_barLength > 0)
        m_errors.write('\r' + QByteArray(std::exchange(m_barLength, 0), ' ') + '\r');
}

bool Console::flush()
{
    return m_isOpen && m_output.flush() && std::ferror(stdout) == 0;
}

} // namespace jokenpo::cli
