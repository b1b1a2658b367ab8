#include "history/game_import.h"

#include "core/bet.h"
#include "text/enum_id.h"
#include "text/player_name.h"

#include <QLocale>

using namespace Qt::StringLiterals;

namespace jokenpo {
namespace {

constexpr PerSeat<QStringView> sides{u"player", u"opponent"};

/// Reads the columns that an exported history adds to a game. Other files have none, because they
/// may mean something else by words such as "length" and "count".
class ExportCells
{
    Q_DECLARE_TR_FUNCTIONS(ExportCells)

public:
    ExportCells(const LoggedGame &game, const QStringList &headings)
        : m_game(game)
        , m_headings(headings)
        , m_cells(game.exportCells.split('\0'))
    {
    }

    [[nodiscard]] StoredMatch emptyMatch(const QDateTime &now) const
    {
        const MatchRules rules{m_game.variant,
                               choice(u"length"_s, allLengths, lengthId, Length::Free),
                               number(u"count"_s, maxRounds),
                               choice(u"scoring"_s, allScorings, scoringId, Scoring::Simple)};
        MatchInfo info{.id = text(u"match_id"_s),
                       .started = started(now),
                       .warmUp = number(u"warm_up"_s, defaultWarmUp),
                       .isAssisted = flag(u"assisted"_s, false),
                       // The exports of release 0.1.0 have no such column.
                       .revision = number(u"bot_revision"_s, 1),
                       .challenge = text(u"challenge"_s)};
        info.isAssisted |= isChallengeKey(info.challenge);
        if (const QString seed = text(u"seed"_s); !seed.isEmpty())
            info.seed = seed.mid(1).toULongLong();
        for (const Seat seat : bothSeats) {
            const PlayerRef player = PlayerRef::fromText(text(u"%1_bot"_s.arg(sides[seat])));
            // A tournament's export gives a built-in bot's id as its name.
            const bool isJustItsId = player.botInfo() && player.toText() == m_game.names[seat];
            info.players[seat] =
                player.withName(isJustItsId ? QString() : tidyName(m_game.names[seat]));
            info.forfeits[seat] = text(u"%1_forfeit"_s.arg(sides[seat]));
            info.forgotten[seat] = number(u"%1_forgotten"_s.arg(sides[seat]), 0);
        }
        // With its sides swapped or its rules edited, a bet is just a match.
        const bool fitsBet = info.players[Seat::One].isPerson()
                             && info.players[Seat::Two].botInfo() == findBot(mindReaderId)
                             && rules == MatchRules{rules.variant, Length::Rounds, betRounds};
        if (info.challenge == betKey && !fitsBet)
            info.challenge.clear();
        return {info, Match(rules)};
    }

    [[nodiscard]] bool flag(const QString &column, bool fallback) const
    {
        const QString word = folded(text(column));
        if (!word.isEmpty() && word != "yes"_L1 && word != "no"_L1)
            throw wrong(column);
        return word.isEmpty() ? fallback : word == "yes"_L1;
    }

    [[nodiscard]] QString memory() const { return text(u"bot_memory"_s); }

    [[nodiscard]] Error overrun() const
    {
        return {
            tr("Line %L1: this match has more rounds than its length allows.").arg(m_game.line)};
    }

private:
    [[nodiscard]] QString text(const QString &column) const
    {
        return QString::fromUtf8(m_cells.value(m_headings.lastIndexOf(column)));
    }

    [[nodiscard]] int number(const QString &column, int fallback) const
    {
        bool isNumber = false;
        const int value = text(column).toInt(&isNumber);
        if (!text(column).isEmpty() && (!isNumber || value < 0 || value > maxRounds))
            throw wrong(column);
        return isNumber ? value : fallback;
    }

    template <typename Enum, std::size_t Size>
    [[nodiscard]] Enum choice(const QString &column, const std::array<Enum, Size> &values,
                              const char *(*idOf)(Enum), Enum fallback) const
    {
        const std::optional<Enum> value = fromId(text(column), values, idOf);
        if (!value && !text(column).isEmpty())
            throw wrong(column);
        return value.value_or(fallback);
    }

    [[nodiscard]] QDateTime started(const QDateTime &now) const
    {
        const QString column = u"started"_s;
        const QDateTime time =
            text(column).isEmpty() ? now : QDateTime::fromString(text(column), Qt::ISODateWithMs);
        if (!time.isValid())
            throw wrong(column);
        return time.toUTC();
    }

    [[nodiscard]] Error wrong(const QString &column) const
    {
        return {tr("Line %1: the column '%2' cannot hold '%3'. Correct it, or empty the cell.")
                    .arg(QLocale().toString(m_game.line), column, tidyName(text(column)))};
    }

    const LoggedGame &m_game;
    const QStringList &m_headings;
    QByteArrayList m_cells;
};

} // namespace

std::vector<StoredMatch> GameImport::matchesIn(GameFile &file, const Progress &progress)
{
    const QDateTime now = QDateTime::currentDateTimeUtc();
    std::vector<StoredMatch> matches;
    matches.reserve(file.games.size());
    for (const LoggedGame &game : file.games) {
        progress.report(&game - file.games.data(), std::ssize(file.games));
        const ExportCells cells(game, file.exportHeadings);
        for (std::size_t round = 0; round < game.rounds.size();) {
            StoredMatch stored = cells.emptyMatch(now);
            if (round > 0 && stored.match.rules().length != Length::Free)
                throw cells.overrun();
            for (; round < game.rounds.size() && !stored.match.isOver(); ++round)
                stored.match.play(game.rounds[round][Seat::One], game.rounds[round][Seat::Two]);
            stored.readMemory(cells.memory());
            stored.close(cells.flag(u"finished"_s, true));
            matches.push_back(std::move(stored));
        }
    }
    if (matches.size() > file.games.size())
        file.warnings
            << tr("A game of more than %L1 rounds is kept as several matches.").arg(maxRounds);
    return matches;
}

QString GameImport::describe(const HistoryStore::Merged &merged)
{
    QStringList sentences{merged.added == 0 ? tr("Nothing was added.")
                                            : tr("Added %Ln match(es).", nullptr, merged.added)};
    if (merged.repaired > 0)
        sentences << tr("Repaired %Ln damaged match(es) among them.", nullptr, merged.repaired);
    if (merged.known > 0)
        sentences << tr("Skipped %Ln match(es) that the history already had.", nullptr,
                        merged.known);
    return sentences.join(u' ');
}

} // namespace jokenpo
