// Feeds arbitrary bytes to all that parses other people's text.
#include "bots/table/table_bot.h"
#include "external/protocol.h"
#include "history/game_import.h"
#include "players/table_file.h"

#include <numeric>

using namespace jokenpo;

namespace {

void require(bool holds)
{
    if (!holds)
        std::abort();
}

void readAsBotLine(QByteArrayView line)
{
    std::ignore = protocol::isLogLine(line);
    require(!protocol::parseReady(line).value_or(protocol::Ready{}).name.contains(u'\n'));
    for (const Variant variant : allVariants) {
        const protocol::Answer answer =
            protocol::parseAnswer(line, variant).value_or(protocol::Answer{});
        const Forecast forecast = answer.forecast.value_or(Forecast{1});
        require(isLegal(variant, answer.move) && std::ranges::min(forecast.values) >= 0);
        require(std::abs(std::accumulate(forecast.values.begin(), forecast.values.end(), 0.0) - 1)
                < 1e-6);
    }
}

void readAsGameFile(const QByteArray &bytes)
{
    ReadingOptions options{.swapsSides = bytes.size() % 3 == 0};
    options.skipsUnknownWords = bytes.size() % 5 == 0;
    if (bytes.size() % 7 == 0)
        options.columns =
            ColumnChoices::parse(QStringLiteral("player=2,opponent=none,player_name=1"));
    if (bytes.size() % 11 == 0)
        options.columns = ColumnChoices::parse(QStringLiteral("player=opponent,round=1"));
    if (bytes.size() % 2 == 0)
        options.words.defineAll(QStringLiteral("1=rock,2=paper,3=spock,0=none"));
    try {
        GameFile file = GameFile::parse(QString::fromUtf8(bytes).toUtf8(), options);
        const std::vector<StoredMatch> matches = GameImport::matchesIn(file);
        require(!matches.empty() || !file.exportHeadings.isEmpty()); // An empty history's export.
        for (const StoredMatch &stored : matches)
            require(stored.match.roundCount() > 0 && !stored.info.id.isEmpty());
    } catch (const Error &problem) {
        require(!problem.message.isEmpty());
    }
}

void readAsTableFile(const QByteArray &bytes)
{
    try {
        const TableFile file = TableFile::fromJson(bytes);
        require(TableFile::fromJson(file.toJson()).table == file.table);
        const Variant variant = file.table.shape.variant;
        TableBot bot(file.table);
        Rng rng(bytes.size());
        for (int round = 0; round < 50; ++round) {
            const Move move = bot.choose(rng);
            require(isLegal(variant, move));
            bot.observe(move, rng.pick(movesOf(variant)));
        }
    } catch (const TableError &error) {
        require(!error.message.isEmpty() && !error.message.contains(u'\n'));
    }
}

} // namespace

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer's name.
extern "C" int LLVMFuzzerTestOneInput(const char *data, std::size_t size)
{
    const QByteArray bytes(data, static_cast<qsizetype>(size));
    readAsBotLine(bytes.trimmed());
    readAsGameFile(bytes);
    readAsTableFile(bytes);
    return 0;
}
