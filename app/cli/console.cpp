#include "cli/console.h"

#include "external/system.h"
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

} // namespace

Console::Console()
    : m_isOpen(m_output.open(stdout, QIODevice::WriteOnly)
               && m_errors.open(stderr, QIODevice::WriteOnly | QIODevice::Unbuffered))
{
}

void Console::print(const QString &line)
{
    m_output.write(line.toUtf8() + '\n');
}

void Console::printTable(const QList<QStringList> &rows, const QList<int> &textColumns)
{
    QList<qsizetype> widths(rows.front().size());
    for (const QStringList &row : rows) {
        for (int column = 0; column < row.size(); ++column)
            widths[column] = std::max(widths[column], widthOf(row[column]));
    }
    for (QStringList row : rows) {
        for (int column = 0; column < row.size(); ++column) {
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
    m_errors.write(line.toUtf8() + '\n');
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
