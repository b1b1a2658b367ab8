#include "game_files/game_file.h"

#include "game_files/round_collector.h"
#include "game_files/table_layout.h"
#include "game_files/text_file.h"
#include "text/player_name.h"

#include <QLocale>
#include <QRegularExpression>

using namespace Qt::StringLiterals;

namespace jokenpo {
namespace {

/// Rows of one kind that were left out.
struct Skipped
{
    int count = 0;
    int firstLine = 0;

    void add(int line)
    {
        if (count == 0)
            firstLine = line;
        ++count;
    }
};

TableLayout layoutOf(QByteArrayView text, const ReadingOptions &options)
{
    TableLayout layout = TableLayout::of(text, options.words);
    if (options.swapsSides)
        layout.swapSides();
    return layout;
}

/// Decides what each row of a file is, and hands the rounds to a collector.
class GameFileParser
{
    Q_DECLARE_TR_FUNCTIONS(GameFileParser)

public:
    /// `text` is the file, or its first part.
    GameFileParser(QByteArrayView text, const ReadingOptions &options, qint64 gameLimit)
        : m_layout(layoutOf(text, options))

        , m_collector(m_layout, options.variant, gameLimit)
        , m_swapsSides(options.swapsSides)
    {
    }

    /// Takes the whole file, or each of its parts in order.
    void parse(QByteArrayView text, const Progress &progress)
    {
        CsvReader reader(text, m_layout.dialect, m_nextLine);
        for (CsvRow row; reader.next(row);) {
            if (row.line % 1024 == 0)
                progress.report(reader.position(), text.size());
            if (row.line >= m_layout.firstLine && !row.cell(0).startsWith("# "))
                take(row);
        }
        m_nextLine = reader.line();
    }

    GameFile finish(const Progress &progress)
    {
        GameFile file{.games = m_collector.finish(progress),
                      .exportHeadings = m_collector.exportHeadings()};
        if (file.games.empty() && m_strayError)
            throw UnknownMovesError(*m_strayError);
        const bool isEmptyExport = !file.exportHeadings.isEmpty() && m_unplayed.count == 0;
        if (!isEmptyExport)
            file.requireGames();

        if (m_layout.guessedSides)
            file.warnings << tr("The file does not say who is who, so the player is %1 and the "
                                "opponent is %2.")
                                 .arg(columnName(Seat::One), columnName(Seat::Two));
        if (m_collector.hasReordered())
            file.warnings << tr("The rows were put in the order of their round numbers.");
        if (m_unplayed.count > 0)
            file.warnings << tr("Skipped %Ln row(s) with a move missing, from line %L1.", nullptr,
                                m_unplayed.count)
                                 .arg(m_unplayed.firstLine);
        if (m_stray.count > 0)
            file.warnings << tr("Ignored %Ln row(s) after the last round, from line %L1.", nullptr,
                                m_stray.count)
                                 .arg(m_stray.firstLine);
        return file;
    }

private:
    void take(const CsvRow &row)
    {
        const MoveCell one = m_layout.words.read(row.cell(m_layout.moves[Seat::One]));
        const MoveCell two = m_layout.words.read(row.cell(m_layout.moves[Seat::Two]));
        if (one.move && two.move) {
            if (m_strayError)
                throw UnknownMovesError(*m_strayError);
            m_collector.add(row, {*one.move, *two.move});
            return;
        }

        const QByteArrayView round = row.cell(m_layout.round);
        const bool isNumbered =
            !round.isEmpty() && std::isdigit(static_cast<uchar>(round.front())) != 0;
        const Seat culprit = one.isUnknown ? Seat::One : Seat::Two;
        const bool hasWords = one.isUnknown || two.isUnknown;
        if (one.move || two.move || isNumbered) {
            if (hasWords)
                throw unknownWord(row, culprit);
            m_unplayed.add(row.line);
        } else if (!row.cell(0).startsWith('#')) {
            if (hasWords)
                takeText(row, culprit);
            else
                takeBlank(row);
        }
    }

    /// Handles a row with no round number whose move cells are empty. It may hold two names.
    void takeBlank(const CsvRow &row)
    {
        if (row.size() > std::ranges::min(m_layout.moves.values)) {
            if (!row.cell(m_layout.moves[Seat::One]).contains("---"))
                m_unplayed.add(row.line);
        } else if (row.size() == 2) {
            m_collector.startAfresh(
                {row.text(m_swapsSides ? 1 : 0), row.text(m_swapsSides ? 0 : 1)});
        }
    }

    /// Handles a row with no round number whose move cells hold other words.
    void takeText(const CsvRow &row, Seat culprit)
    {
        if (repeatsHeader(row) || row.size() == 1) {
            m_collector.startAfresh(m_layout.namesFromHeadings);
            return;
        }
        // Totals and notes may follow the rounds, but not come between them.
        m_stray.add(row.line);
        if (!m_strayError)
            m_strayError = unknownWord(row, culprit);
    }

    [[nodiscard]] QString columnName(Seat seat) const
    {
        const QString column = tr("column %L1").arg(m_layout.moves[seat] + 1);
        const QString heading = tidyName(m_layout.namesFromHeadings[seat]);
        return heading.isEmpty() ? column : u"%1 (%2)"_s.arg(column, heading);
    }

    [[nodiscard]] bool repeatsHeader(const CsvRow &row) const
    {
        return std::ranges::all_of(m_layout.moves.values, [&](int column) {
            return folded(row.text(column)) == folded(m_layout.headings.value(column));
        });
    }

    [[nodiscard]] UnknownMovesError unknownWord(const CsvRow &row, Seat seat) const
    {
        static const QRegularExpression controls(uR"([\p{Cc}\p{Cf}])"_s);
        constexpr qsizetype maxQuoteLength = 40;
        const QString word =
            row.text(m_layout.moves[seat]).simplified().left(maxQuoteLength).remove(controls);
        const QStringList &codes = m_layout.codes;
        const auto isShort = [](const QString &code) { return code.size() <= 2; };
        if (codes.size() < 2 || codes.size() > std::ssize(allMoves) + 1
            || !codes.contains(folded(word)) || !std::ranges::all_of(codes, isShort)) {
            return {{tr("Line %1: '%2' is not a move. Correct it, or say what it stands for with "
                        "--moves %2=MOVE.")
                         .arg(QLocale().toString(row.line), word)},
                    {word},
                    row.line};
        }
        // Numbers usually follow the order rock, paper, scissors. For letters, an example would be
        // a guess.
        const bool areNumbers =
            codes.back().back().isDigit() && (codes.size() == 3 || codes.size() == 5);
        QStringList example;
        for (const QString &code : codes)
            example << code + u'='
                           + (areNumbers ? QLatin1StringView(moveId(allMoves[example.size()]))
                                         : tr("MOVE"));
        return {
            {tr("Line %1: '%2' is not a move's name, and codes are never guessed. Say what each "
                "stands for, as in --moves %3")
                 .arg(QLocale().toString(row.line), word, example.join(u','))},
            codes,
            row.line};
    }

    TableLayout m_layout;
    int m_nextLine = 1;
    RoundCollector m_collector;
    bool m_swapsSides;
    Skipped m_unplayed;
    Skipped m_stray;
    std::optional<UnknownMovesError> m_strayError;
};

} // namespace

GameFile GameFile::read(const QString &path, const ReadingOptions &options,
                        const Progress &progress)
{
    TextFile file(path);
    QByteArray header = file.head().left(file.head().indexOf('\n')).trimmed();
    header.replace(';', ',').replace("\xEF\xBB\xBF", "");
    if (!header.startsWith(namedRoundsHeader))
        return parse(file.readAll(progress.step(0, 0.1)), options, progress.step(0.1, 1));

    // The game wrote this file, so it must be readable at any size.
    const qint64 gameLimit =
        header.split(',').contains("match_id") ? std::numeric_limits<qint64>::max() : maxGames;
    std::optional<GameFileParser> parser;
    file.readInParts(
        [&](QByteArrayView part, const Progress &step) {
            if (!parser)
                parser.emplace(part, options, gameLimit);
            parser->parse(part, step);
        },
        progress.step(0, 0.8));
    return parser ? parser->finish(progress.step(0.8, 1)) : parse({}, options);
}

GameFile GameFile::parse(QByteArrayView utf8, const ReadingOptions &options,
                         const Progress &progress)
{
    GameFileParser parser(utf8, options, maxGames);
    parser.parse(utf8, progress.step(0, 0.7));
    return parser.finish(progress.step(0.7, 1));
}

void GameFile::requireGames() const
{
    if (games.empty())
        throw Error{GameFileParser::tr("The file has no round with both moves.")};
}

} // namespace jokenpo
