#include "game_files/labelled_lines.h"

#include "game_files/row_sample.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QRegularExpression>

using namespace Qt::StringLiterals;

namespace jokenpo {
namespace {

constexpr qsizetype maxLabels = 32;
constexpr qsizetype maxLabelLength = 40;
constexpr qsizetype maxLabelledLineLength = 2000;

/// Matches `separator`, except inside a value in quotes, as in `"name": "Silva, Ana"`.
QRegularExpression outsideQuotes(const QString &separator)
{
    return QRegularExpression(uR"((?<=[:=]|[:=] )(?:"(?:[^"\\]|\\.)*"|'[^']*')(*SKIP)(*FAIL)|)"_s
                                  + separator,
                              QRegularExpression::CaseInsensitiveOption);
}

/// A value without the quotes around it, and with the escapes of JSON decoded.
QString unquoted(const QString &value)
{
    if (value.size() < 2 || value.front() != value.back() || !u"\"'"_s.contains(value.front()))
        return value;
    QString inner = value.sliced(1).chopped(1);
    if (!inner.contains(u'\\'))
        return inner;
    return QJsonDocument::fromJson('[' + value.toUtf8() + ']')[0].toString(inner).simplified();
}

/// Removes the first line from `text`, and returns it without its end.
QByteArrayView takeLine(QByteArrayView &text)
{
    const qsizetype end =
        std::ranges::find_if(text, [](char mark) { return mark == '\n' || mark == '\r'; })
        - text.begin();
    const QByteArrayView line = text.first(end);
    text = text.sliced(end);
    text = text.sliced(text.startsWith("\r\n") ? 2 : std::min<qsizetype>(1, text.size()));
    return line;
}

class LabelledLineReader
{
public:
    explicit LabelledLineReader(MoveWords words)
        : m_words(std::move(words))
    {
        m_words.allowInitials();
    }

    void addLine(QByteArrayView line)
    {
        static const QRegularExpression colours(uR"(\e\[[\d;]*m)"_s);
        ++m_line;
        m_isLineStart = true;
        if (line.startsWith("# "))
            return;
        if (line.size() <= maxLabelledLineLength)
            addText(QString::fromUtf8(line).remove(colours));
        if (m_isLineStart && !line.trimmed().isEmpty())
            m_unlabelledLines.push_back(m_line);
    }

    FileTable finish()
    {
        endRow();
        QByteArrayList header;
        for (const QString &label : std::as_const(m_labels))
            header << quotedCell(label);
        std::erase_if(m_unlabelledLines,
                      [this](int line) { return line < m_firstRowLine || line > m_rowLine; });
        return {m_rows.prepend(header.join(',')), 0, m_unlabelledLines};
    }

private:
    [[nodiscard]] bool isValue(const QString &word) const
    {
        return !word.isEmpty() && (word.front().isDigit() || m_words.read(word.toUtf8()).move);
    }

    [[nodiscard]] bool hasLabelledMove(const QString &text) const
    {
        static const QRegularExpression value(uR"([:=]\W*(\p{L}+))"_s);
        if (!text.contains(u':') && !text.contains(u'='))
            return false;
        for (QRegularExpressionMatchIterator values = value.globalMatch(text); values.hasNext();) {
            if (m_words.read(values.next().captured(1).toUtf8()).move)
                return true;
        }
        return false;
    }

    void addText(const QString &text)
    {
        static const QRegularExpression between =
            outsideQuotes(uR"([|,;\t{}()\[\]]|\s(?:-+|[–—→x×]|[-=]>|vs\.?)\s|[.!]\s)"_s);
        const QStringList pieces = text.split(between, Qt::SkipEmptyParts);
        // Words before the first label, as in "[Ana] You: Rock", may be a name. They get a column
        // with no heading.
        static const QRegularExpression onlyWords(uR"(^\s*\p{L}[\p{L} ]*$)"_s);
        if (pieces.size() > 1 && pieces[1].contains(u':') && onlyWords.match(pieces[0]).hasMatch()
            && !isValue(pieces[0].simplified().section(u' ', -1)))
            addCell({}, pieces[0].simplified());
        for (const QString &piece : pieces)
            addPiece(piece);
    }

    /// Takes "You: Rock", "Round 3", or several with only spaces between them.
    void addPiece(const QString &piece)
    {
        static const QRegularExpression colon = outsideQuotes(uR"(["']?\s*[:=]\s*)"_s);
        const QStringList parts = piece.simplified().split(colon);
        QString label = parts.front();
        for (qsizetype index = 1; index + 1 < parts.size(); ++index) {
            const QString first = parts[index].section(u' ', 0, 0);
            const bool endsField = isValue(first);
            if (endsField)
                addField(label, first);
            else
                addPhrase(label);
            label = endsField ? parts[index].section(u' ', 1) : parts[index];
        }
        if (parts.size() > 1 && !parts.back().isEmpty())
            addField(label, parts.back());
        else
            addPhrase(label);
    }

    /// Takes words with no colon whose last is the value: "Round 3" or "You chose rock".
    void addPhrase(const QString &phrase)
    {
        QStringList words = phrase.split(u' ');
        const QString last = words.takeLast();
        if (isValue(last) && std::ranges::none_of(words, [this](const QString &word) {
                return m_words.read(word.toUtf8()).move.has_value();
            }))
            addField(words.join(u' '), last);
    }

    void addField(QString label, const QString &value)
    {
        static const QRegularExpression trimmings(uR"(^[^\p{L}\x{FFFD}]+)"_s);
        label.remove(trimmings);
        // A logger may wrap a whole labelled line in one value, as in "message": "You: Rock".
        const QString text = unquoted(value);
        if (text.size() < value.size() && hasLabelledMove(text))
            addText(text);
        else if (!label.isEmpty() && label.size() <= maxLabelLength)
            addCell(label, text);
    }

    void addCell(const QString &label, const QString &value)
    {
        const auto isLabel = [&](const QString &known) {
            return known.compare(label, Qt::CaseInsensitive) == 0;
        };
        qsizetype column = std::ranges::find_if(m_labels, isLabel) - m_labels.begin();
        if (column == m_labels.size()) {
            // A move under one label too many must still be noticed, so it is kept as a row of its
            // own.
            if (m_labels.size() >= maxLabels && !m_words.read(value.toUtf8()).move)
                return;
            if (m_labels.size() <= maxLabels)
                m_labels << label;
            column = m_labels.size() - 1;
        }
        // A new round begins where a label comes again, or a line goes back to an earlier label.
        const bool goesBack =
            column < m_cells.size() && (m_isLineStart || !m_cells[column].isEmpty());
        if (goesBack)
            endRow();
        if (m_cells.isEmpty())
            m_rowLine = m_line;
        m_firstRowLine = std::min(m_firstRowLine, m_line);
        m_isLineStart = false;
        m_cells.resize(std::max(m_cells.size(), column + 1));
        m_cells[column] = quotedCell(value);
    }

    void endRow()
    {
        if (m_cells.isEmpty())
            return;
        // A row keeps its line's number, unless an earlier round on the same line has taken it.
        const int lineEnds = std::max(1, m_rowLine - m_linesWritten);
        m_rows += QByteArray(lineEnds, '\n') + std::exchange(m_cells, {}).join(',');
        m_linesWritten += lineEnds;
    }

    MoveWords m_words;
    QStringList m_labels;
    QByteArrayList m_cells;
    QByteArray m_rows;
    int m_line = 0;
    int m_rowLine = 0;
    int m_firstRowLine = std::numeric_limits<int>::max();
    std::vector<int> m_unlabelledLines;
    int m_linesWritten = 0;
    bool m_isLineStart = true;
};

} // namespace

bool hasLabelledLines(QByteArrayView text, const MoveWords &words)
{
    const QByteArrayView head = firstLines(text, 200);
    const QByteArray table = tableOfLabelledLines(head, words).csv;
    const RowSample labelled = RowSample::of(table, 0, words);
    if (labelled.playedRows() == 0 && (!labelled.hasKnownHeader || labelled.rows.empty()))
        return false;
    // Split at its spaces, a labelled line has moves in columns too, but no headings over them.
    const RowSample plain = RowSample::of(head, 1, words);
    if (plain.dialect.separator == ' ' && plain.playedRows() > 0) {
        // Where the labels are names that change from game to game, only the places stay the same.
        const bool hasSteadyLabels =
            labelled.hasKnownHeader || labelled.columnsOfMoves(sparseMoves).size() <= 2;
        return hasSteadyLabels && 2 * labelled.playedRows() >= plain.playedRows();
    }
    return labelled.playedRows() > plain.playedRows()
           || (plain.playedRows() == 0 && !plain.hasKnownHeader);
}

FileTable tableOfLabelledLines(QByteArrayView text, const MoveWords &words,
                               const Progress &progress)
{
    LabelledLineReader table(words);
    QByteArrayView rest = text;
    for (int line = 0; !rest.isEmpty(); ++line) {
        if (line % 1024 == 0)
            progress.report(text.size() - rest.size(), text.size());
        table.addLine(takeLine(rest));
    }
    return table.finish();
}

QByteArrayView firstLines(QByteArrayView text, int count)
{
    QByteArrayView rest = text;
    for (int line = 0; line < count && !rest.isEmpty(); ++line)
        takeLine(rest);
    return text.chopped(rest.size());
}

} // namespace jokenpo
