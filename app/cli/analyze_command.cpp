#include "bots/registry.h"
#include "cli/commands.h"
#include "cli/file_tells.h"
#include "cli/job.h"
#include "game_files/csv_writer.h"
#include "text/player_name.h"
#include "text/quality_text.h"
#include "text/words.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

using namespace Qt::StringLiterals;

namespace jokenpo::cli {
namespace {

/// Makes the bot that forecasts a game. Call it once for each game, in the file's order.
using BotMaker = std::function<std::unique_ptr<Bot>(const LoggedGame &)>;

/// If `remembers` is set, each bot is given the same player's earlier games of that variant.
BotMaker botMaker(const BotInfo &info, bool remembers)
{
    using Memories = std::map<std::pair<QString, Variant>, PastMatches>;
    return [&info, remembers, memories = Memories()](const LoggedGame &game) mutable {
        if (!remembers)
            return info.create({game.variant});
        PastMatches &memory =
            memories[{tidyName(game.names[Seat::One]).toCaseFolded(), game.variant}];
        std::unique_ptr<Bot> bot = info.create({.variant = game.variant, .memory = memory});
        memory.push_back({game.variant, game.rounds});
        memory = latestRounds(std::move(memory));
        return bot;
    };
}

void printForecasts(const GameFile &file, const BotMaker &botFor, Console &console)
{
    const Variant widest = std::ranges::max(file.games, {}, &LoggedGame::variant).variant;
    CsvWriter csv(console.output());
    csv.word("game,round,player,opponent");
    for (const Move move : movesOf(widest))
        csv.word(QByteArray("p_") + moveId(move));
    csv.endRow();

    for (const LoggedGame &game : file.games) {
        replay(game, *botFor(game), [&](std::size_t round, const Forecast &forecast) {
            csv.text(game.id).number(static_cast<qint64>(round) + 1);
            for (const Move move : game.rounds[round].values)
                csv.word(moveId(move));
            for (const Move move : movesOf(widest))
                csv.probability(forecast[move]);
            csv.endRow();
        });
        requireWritten(console);
    }
}

QJsonObject toJson(const ForecastQuality &quality, const BotInfo &bot)
{
    QJsonArray bands;
    for (const ForecastQuality::Band &band : quality.guessBands()) {
        if (band.claims > 0)
            bands << QJsonObject{{u"stated"_s, band.stated / band.claims},
                                 {u"right"_s, band.came / band.claims},
                                 {u"rounds"_s, band.claims}};
    }
    QJsonObject report{{u"bot"_s, QString::fromUtf8(bot.id)},
                       {u"games"_s, quality.games()},
                       {u"rounds"_s, static_cast<qint64>(quality.rounds())},
                       {u"calibration"_s, bands},
                       {u"calibration_error"_s, quality.calibrationError()},
                       {u"calibration_error_all_moves"_s, quality.calibrationErrorOfAllMoves()}};
    const auto add = [&](const QString &key, const Estimate &estimate) {
        report[key] = estimate.value;
        report[key + "_se"_L1] =
            estimate.standardError ? QJsonValue(*estimate.standardError) : QJsonValue();
    };
    add(u"right_guesses"_s, quality.rightGuesses());
    add(u"right_guesses_first_30"_s, quality.rightEarly());
    add(u"bits"_s, quality.bits());
    return report;
}

} // namespace

int analyze(const Arguments &arguments, Console &console)
{
    if (arguments.operands().size() != 1)
        throw UsageError{Arguments::tr("'analyze' takes one game file.")};
    const BotInfo &bot = arguments.forecaster();
    const GameFile file = readGameFile(arguments.operands().front(), arguments.readingOptions(),
                                       console, &GameFile::requireGames);
    const bool remembers = arguments.isSet("remember") && bot.remembers != Remembers::Never;
    if (arguments.isSet("remember") && !remembers) {
        console.warn("jokenpo-cli: "_L1
                     + Arguments::tr("%1 has no memory, so --remember changes nothing.")
                           .arg(Words::translated(bot.name)));
    }
    const BotMaker botFor = botMaker(bot, remembers);
    if (arguments.format() == Format::Csv) {
        printForecasts(file, botFor, console);
        return 0;
    }

    ForecastQuality quality;
    for (const LoggedGame &game : file.games) {
        assess(game, *botFor(game), quality);
        console.showProgress(quality.games(), std::ssize(file.games));
    }
    console.clearProgress();
    if (arguments.format() == Format::Json) {
        console.setLanguage(Language::English);
        QJsonObject report = toJson(quality, bot);
        report[u"remember"] = remembers;
        report[u"tells"] = FileTells(file).toJson();
        console.output().write(QJsonDocument(report).toJson());
        return 0;
    }
    console.print(QualityText::sampleSize(quality.rounds(), quality.games()));
    FileTells(file).print(console);
    console.print({});
    console.printTable(QualityText::figures(quality, Words::translated(bot.name)), {0});
    console.print({});
    console.printTable(QualityText::calibration(quality), {});
    console.print(u'\n' + QualityText::legend(quality));
    return 0;
}

} // namespace jokenpo::cli
