#include "bots/champion/champion_bot.h"
#include "bots/mind_reader/mind_reader_bot.h"
#include "bots/registry.h"
#include "cli/console.h"
#include "game_files/game_file.h"
#include "game_files/text_file.h"
#include "platform/save_file.h"
#include "players/bot_lookup.h"
#include "text/error.h"
#include "text/language.h"
#include "text/quality_text.h"
#include "text/words.h"
#include "training/benchmark.h"
#include "training/champion_trainer.h"
#include "training/cross_validation.h"
#include "training/fixed_list.h"
#include "training/player_adapter.h"
#include "training/sparring.h"

#include <QCommandLineParser>
#include <QTemporaryFile>

using namespace Qt::StringLiterals;

namespace jokenpo::training {
namespace {

/// The commands of jokenpo-train. They throw Error.
class Trainer
{
    Q_DECLARE_TR_FUNCTIONS(Trainer)

public:
    explicit Trainer(cli::Console &console)
        : m_console(console)
    {
        m_parser.addOption(QCommandLineOption(QStringList{u"h"_s, u"help"_s}));
        m_parser.addOption(QCommandLineOption(u"no-sandbox"_s));
        for (const char *name : {"weights", "matches", "folds", "shares", "seed"})
            m_parser.addOption({QString::fromLatin1(name), {}, u"value"_s});
    }

    /// Returns the exit status.
    int run(const QStringList &arguments)
    {
        const bool isWellFormed = m_parser.parse(arguments);
        m_inputs = m_parser.positionalArguments().mid(1);
        const QString command = isWellFormed && !m_parser.isSet(u"help"_s)
                                    ? m_parser.positionalArguments().value(0)
                                    : QString();
        if (command == "mind-reader"_L1 && !m_inputs.isEmpty()) {
            fitMindReader();
        } else if (command == "champion"_L1) {
            fitChampion();
        } else if (command == "measure"_L1) {
            measure();
        } else if (command == "fixed-list"_L1) {
            measureFixedLists();
        } else if (m_parser.isSet(u"help"_s)) {
            m_console.print(usage());
        } else {
            m_console.warn(isWellFormed ? usage() : m_parser.errorText());
            return 2;
        }
        return 0;
    }

private:
    static QString usage()
    {
        return tr(R"(Usage: scripts/train COMMAND [OPTIONS]

  mind-reader FILE...   Fit the Mind Reader to the players in game files, and cross-validate it
  champion [BOT...]     Train the Champion against these bots or folders, and sparring partners
  measure [BOT...]      Benchmark the Champion against them, or else against sparring partners
  fixed-list            Search for a list of moves that beats each strong bot, and measure its lead

  --weights FILE   The weights to write or measure (those in resources/weights)
  --folds K        Folds of the cross-validation, or 1 for none (10)
  --shares A,B     How much each game file counts in the fit (its number of rounds)
  --matches N      Matches to train on (6000), or to measure each bot (50) or list (500) with
  --seed S         Makes the run repeatable (1)
  --no-sandbox     Runs the bots with your rights, and not isolated)");
    }

    void fitMindReader()
    {
        const std::vector<GameSet> sets = gameSets();
        int games = 0;
        for (const GameSet &set : sets)
            games += static_cast<int>(set.games.size());
        const int folds = std::min(number(u"folds"_s, 10), games);
        const QString path = weightsPath(u"mind-reader"_s);
        requireWritable(path);
        if (folds > 1) {
            for (qsizetype index = 0; const Validation &result : crossValidate(sets, folds, seed()))
                print(m_inputs[index++], result);
        }
        save(path, trainMindReader(sets, seed()).lines());
    }

    /// One set for each file. Without --shares, each counts by its number of rounds.
    [[nodiscard]] std::vector<GameSet> gameSets() const
    {
        std::vector<GameSet> sets;
        for (const QString &path : m_inputs) {
            try {
                const GameFile file = GameFile::read(path, {.variant = Variant::Classic});
                file.requireGames();
                sets.push_back({.games = {file.games.begin(), file.games.end()}, .share = 0});
                for (const RecordedGame &game : file.games)
                    sets.back().share += static_cast<int>(game.rounds.size());
            } catch (const Error &problem) {
                throw Error{path + ": "_L1 + problem.message};
            }
        }
        if (!m_parser.isSet(u"shares"_s))
            return sets;
        const QStringList shares = m_parser.value(u"shares"_s).split(u',');
        for (qsizetype index = 0; GameSet & set : sets) {
            set.share = shares.value(index++).toInt();
            if (set.share < 1 || shares.size() != m_inputs.size())
                throw Error{tr("--shares takes a whole number from 1 for each file, such as 3,1.")};
        }
        return sets;
    }

    void print(const QString &path, const Validation &result)
    {
        const QString rounds = Words::number(Validation::shortRounds);
        const std::array<std::pair<const ForecastQuality *, QString>, 4> columns{{
            {&result.wholeGames, tr("Whole games")},
            {&result.openings, tr("First %1 rounds").arg(rounds)},
            {&result.shortMatches, tr("Matches of %1").arg(rounds)},
            {&result.remembered, tr("The same, with memory")},
        }};
        // Each set of figures has a label, the bot's figure and that of chance in every row.
        QList<QStringList> table = QualityText::figures(result.wholeGames, {});
        for (QStringList &row : table)
            row.removeAt(1);
        for (const auto &[quality, heading] : columns) {
            for (qsizetype index = 0;
                 const QStringList &row : QualityText::figures(*quality, heading)) {
                table[index].insert(table[index].size() - 1, row[1]);
                ++index;
            }
        }
        m_console.print(tr("%1: %2, each forecast with weights that were not fitted to it")
                            .arg(path, QualityText::sampleSize(result.wholeGames.rounds(),
                                                               result.wholeGames.games())));
        m_console.printTable(table, {0});
        m_console.print({});
    }

    void measureFixedLists()
    {
        constexpr int searchSeeds = 200;
        constexpr std::array lengths{30, 300};
        const int matches = number(u"matches"_s, 500);
        const std::array<std::pair<std::string_view, StrongBotMaker>, 2> strongBots{{
            {mindReaderId, [] { return std::make_unique<MindReaderBot>(BotSettings{}); }},
            {championId, [] { return std::make_unique<ChampionBot>(BotSettings{}); }},
        }};
        QList<QStringList> table{
            {tr("Against"), tr("Rounds"), tr("Wins minus losses"), tr("Standard error")}};
        for (const auto &[id, makeBot] : strongBots) {
            const std::vector<Move> list =
                findFixedList(makeBot, lengths.back(), searchSeeds, deriveSeed(seed(), 0));
            for (const int rounds : lengths) {
                const Estimate lead = leadOfList(std::span(list).first(rounds), makeBot, matches,
                                                 deriveSeed(seed(), 1));
                table << QStringList{Words::translated(findBot(id)->name), Words::number(rounds),
                                     Words::decimal(lead.value, 1),
                                     Words::decimal(lead.standardError.value_or(0), 1)};
            }
        }
        m_console.printTable(table, {0});
    }

    void fitChampion()
    {
        TrainingConfig config{.matches = number(u"matches"_s, 6000), .seed = seed()};
        config.opponents = opponentMakers(bots());
        config.onProgress = [&](int matches, double lead, double bits) {
            m_console.warn(tr("%L1 of %L2 matches: mean lead %3, bits per move %4")
                               .arg(matches)
                               .arg(config.matches)
                               .arg(Words::decimal(lead, 0), Words::decimal(bits, 3)));
        };
        const QString path = weightsPath(u"champion"_s);
        requireWritable(path);
        save(path, trainChampion(config)->lines());
    }

    void measure()
    {
        champion::GatingWeights weights;
        const QString path = weightsPath(u"champion"_s);
        try {
            readWeights(TextFile(path).readAll().toStdString(), weights.lines());
        } catch (const Error &problem) {
            throw Error{path + ": "_L1 + problem.message};
        } catch (const std::invalid_argument &) {
            throw Error{tr("%1 does not hold weights for this version of the Champion.").arg(path)};
        }
        const BotMaker champion = [&] {
            return std::make_unique<ChampionBot>(BotSettings{}, weights);
        };
        const int matches = number(u"matches"_s, 50);

        QList<QStringList> table{{QString(), tr("Wins minus losses"), tr("Standard error")}};
        const auto addRow = [&](const QString &name, const Estimate &lead) {
            table << QStringList{name, Words::decimal(lead.value, 1),
                                 Words::decimal(lead.standardError.value_or(0), 1)};
        };
        if (const QList<PlayerRef> players = bots(); players.isEmpty()) {
            for (const Style style : allStyles)
                addRow(QString::fromLatin1(styleId(style)),
                       meanLead(champion, partnersOf(style, Variant::Classic), matches, seed()));
        } else {
            const Benchmark result =
                Benchmark::run(champion, opponentMakers(players), matches, seed());
            for (qsizetype index = 0; const Estimate &lead : result.leads)
                addRow(players[index++].displayName(), lead);
            addRow(tr("Return"), result.meanReturn);
            addRow(tr("Exploitability"), result.exploitability);
            addRow(tr("Aggregate"), result.aggregate());
        }
        m_console.printTable(table, {0});
    }

    [[nodiscard]] QList<PlayerRef> bots() const
    {
        QList<PlayerRef> all;
        for (const QString &word : m_inputs)
            all << BotLookup::of(word).bots;
        return all;
    }

    [[nodiscard]] int number(const QString &option, int fallback) const
    {
        const int value = m_parser.isSet(option) ? m_parser.value(option).toInt() : fallback;
        if (value < 1)
            throw Error{tr("--%1 takes a whole number from 1, not '%2'.")
                            .arg(option, m_parser.value(option))};
        return value;
    }

    [[nodiscard]] Seed seed() const { return number(u"seed"_s, 1); }

    [[nodiscard]] QString weightsPath(const QString &bot) const
    {
        return m_parser.isSet(u"weights"_s)
                   ? m_parser.value(u"weights"_s)
                   : QStringLiteral(JOKENPO_WEIGHTS_DIR "/%1.txt").arg(bot);
    }

    [[nodiscard]] std::vector<OpponentMaker> opponentMakers(const QList<PlayerRef> &players) const
    {
        std::vector<OpponentMaker> opponents;
        for (const PlayerRef &bot : players)
            opponents.push_back(opponentsFrom(bot, !m_parser.isSet(u"no-sandbox"_s)));
        return opponents;
    }

    /// Call it before training, so that a wrong path is found out at once.
    static void requireWritable(const QString &path)
    {
        if (QTemporaryFile trial(path); !trial.open())
            throw saveError(path, trial.errorString());
    }

    void save(const QString &path, const std::vector<WeightLine> &lines)
    {
        saveFile(
            path,
            "# Made by scripts/train. docs/internals.md says from what, and credits the data.\n"
                + QByteArray::fromStdString(writeWeights(lines)));
        m_console.warn(tr("Wrote %1").arg(path));
    }

    cli::Console &m_console;
    QCommandLineParser m_parser;
    QStringList m_inputs;
};

} // namespace
} // namespace jokenpo::training

int main(int argc, char **argv)
{
    using namespace jokenpo;
    const QCoreApplication application(argc, argv);
    cli::Console console;
    console.setLanguage(systemLanguage());
    try {
        return training::Trainer(console).run(QCoreApplication::arguments());
    } catch (const Error &error) {
        console.warn(error.message);
    }
    return 1;
}
