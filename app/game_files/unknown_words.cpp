#include "game_files/unknown_words.h"

#include "game_files/csv_reader.h"
#include "game_files/move_words.h"

#include <QLocale>
#include <QRegularExpression>

using namespace Qt::StringLiterals;

namespace jokenpo {

void UnknownWords::add(QByteArrayView cell, int line)
{
    static const QRegularExpression controls(uR"([\p{Cc}\p{Cf}])"_s);
    constexpr qsizetype maxQuoteLength = 40;
    const QByteArray start = cell.first(std::min(cell.size(), 4 * maxQuoteLength)).toByteArray();
    if (m_hasMore || m_cells.contains(start))
        return;
    m_cells << start;
    addWord({CsvRow::textOf(start).simplified().left(maxQuoteLength).remove(controls), line});
}

void UnknownWords::take(UnknownWords &other)
{
    if (other.isEmpty())
        return;
    for (const Word &word : other.m_words)
        addWord(word);
    other = {};
}

ReadingError UnknownWords::error() const
{
    const Word &first = m_words.front();
    ReadingError error{
        {tr("Line %1: '%2' is not a move.").arg(QLocale().toString(first.line), first.text)}};
    QStringList others;
    for (const Word &word : m_words) {
        error.unknownWords << folded(word.text);
        if (&word != &first)
            others << tr("'%1' (line %2)").arg(word.text, QLocale().toString(word.line));
    }
    if (m_hasMore)
        others << tr("and more");
    if (!others.isEmpty())
        error.message += u' ' + tr("Nor are these: %1.").arg(others.join(", "_L1));

    QStringList &codes = error.unknownWords;
    codes.sort();
    // Numbers usually follow the order rock, paper, scissors. For words, an example would be a
    // guess.
    const auto isDigit = [](const QString &code) {
        return code.size() == 1 && code.front().isDigit();
    };
    const bool areNumbers =
        std::ranges::all_of(codes, isDigit) && (codes.size() == 3 || codes.size() == 5);
    QStringList meanings;
    QStringList skips;
    for (const QString &code : codes.mid(0, allMoves.size() + 1)) {
        meanings << code + u'='
                        + (areNumbers ? QLatin1StringView(moveId(allMoves.at(meanings.size())))
                                      : tr("MOVE"));
        skips << code + "=none"_L1;
    }
    if (codes.size() > meanings.size()) {
        meanings << u"…"_s;
        skips << u"…"_s;
    }
    error.advice = tr("Codes are never guessed. Correct the file, or say what each stands for, as "
                      "in --moves %1. "
                      "To skip those rounds, use --moves %2 or just --skip-unknown.")
                       .arg(meanings.join(u','), skips.join(u','));
    return error;
}

void UnknownWords::addWord(const Word &word)
{
    const QString key = folded(word.text);
    if (m_folded.contains(key))
        return;
    m_hasMore = std::ssize(m_words) == maxListed;
    if (!m_hasMore) {
        m_folded << key;
        m_words.push_back(word);
    }
}

} // namespace jokenpo
