#include "cli/request.h"

#include "players/bot_lookup.h"
#include "text/error.h"

#include <QCommandLineParser>
#include <QRandomGenerator>

using namespace Qt::StringLiterals;

namespace jokenpo::cli {
namespace {

class Arguments
{
    Q_DECLARE_TR_FUNCTIONS(Arguments)

public:
    explicit Arguments(const QStringList &arguments)
    {
        m_parser.addOptions({QCommandLineOption(QStringList{u"h"_s, u"help"_s}),
                             QCommandLineOption(QStringList{u"v"_s, u"version"_s}),
                             QCommandLineOption(u"swap"_s)});
        for (const char *name : {"rounds", "variant", "scoring", "games", "seed", "jobs",
                                 "move-timeout", "format", "language", "bot", "moves"})
            m_parser.addOption({QString::fromLatin1(name), {}, u"value"_s});
        m_isWellFormed = m_parser.parse(arguments);
    }

    [[nodiscard]] std::optional<Language> language() const
    {
        return languageFromTag(m_parser.value(u"language"_s));
    }

    [[nodiscard]] Request request() const
    {
        if (!m_isWellFormed)
            throw UsageError{m_parser.errorText()};
        if (m_parser.isSet(u"help"_s))
            return {Command::Help};
        if (m_parser.isSet(u"version"_s))
            return {Command::Version};
        if (m_parser.isSet(u"language"_s) && !language())
            throw wrongChoice(u"language"_s, {u"en"_s, u"pt_BR"_s});

        Request request{command()};
        request.format = choice(u"format"_s, std::array{"table", "csv", "json"}, Format::Table);
        request.jobs = number(u"jobs"_s, maxJobs, 0);
        request.plan = plan();
        if (request.command >= Command::Analyze) {
            addFiles(request);
            if (request.command == Command::Analyze)
                request.forecaster = forecaster();
        } else {
            addEntrants(request);
            checkEntrants(request);
        }
        return request;
    }

private:
    [[nodiscard]] Command command() const
    {
        const QStringList names{u"bots"_s,    u"match"_s,  u"tournament"_s, u"check"_s,
                                u"analyze"_s, u"import"_s, u"export"_s};
        const QString word = m_parser.positionalArguments().value(0);
        if (word.isEmpty())
            throw UsageError{tr("Name a command: %1.").arg(names.join(", "_L1))};
        if (!names.contains(word))
            throw UsageError{
                tr("Unknown command '%1'. The commands are: %2.").arg(word, names.join(", "_L1))};
        return static_cast<Command>(static_cast<int>(Command::Bots) + names.indexOf(word));
    }

    [[nodiscard]] Plan plan() const
    {
        constexpr int maxTimeout = 3'600'000;
        Plan plan;
        plan.rules.count = number(u"rounds"_s, maxRounds, plan.rules.count);
        plan.rules.variant = choice(u"variant"_s, variantIds, plan.rules.variant);
        plan.rules.scoring = choice(u"scoring"_s, scoringIds, plan.rules.scoring);
        plan.games = number(u"games"_s, maxGames, plan.games);
        plan.timeouts.move = std::chrono::milliseconds(
            number(u"move-timeout"_s, maxTimeout, static_cast<int>(plan.timeouts.move.count())));
        plan.seed = wholeNumber(u"seed"_s, 0, std::numeric_limits<Seed>::max())
                        .value_or(QRandomGenerator::system()->generate64());
        return plan;
    }

    void addFiles(Request &request) const
    {
        request.files = m_parser.positionalArguments().mid(1);
        if (request.command == Command::Analyze && request.files.size() != 1)
            throw UsageError{tr("'analyze' takes one game file.")};
        if (request.command == Command::Import && request.files.isEmpty())
            throw UsageError{tr("'import' takes one game file or more.")};
        if (request.command == Command::Export
            && (!request.files.isEmpty() || request.format == Format::Json))
            throw UsageError{
                tr("'export' prints CSV and takes no arguments: jokenpo-cli export > history.csv")};
        request.reading.swapsSides = m_parser.isSet(u"swap"_s);
        if (m_parser.isSet(u"variant"_s))
            request.reading.variant = request.plan.rules.variant;
        if (!m_parser.isSet(u"moves"_s))
            return;
        const QString problem =
            request.reading.words.defineAll(m_parser.values(u"moves"_s).join(u','));
        if (!problem.isEmpty())
            throw UsageError{"--moves: "_L1 + problem};
    }

    [[nodiscard]] const BotInfo *forecaster() const
    {
        const QString wanted =
            m_parser.isSet(u"bot"_s) ? m_parser.value(u"bot"_s) : QString::fromUtf8(mindReaderId);
        QStringList ids;
        for (const BotInfo *bot : forecastingBots()) {
            ids << QString::fromUtf8(bot->id);
            if (ids.back() == wanted.toLower())
                return bot;
        }
        throw UsageError{
            tr("--bot takes a built-in bot that makes forecasts, not '%1'. They are: %2.")
                .arg(wanted, ids.join(", "_L1))};
    }

    void addEntrants(Request &request) const
    {
        for (const QString &word : m_parser.positionalArguments().mid(1)) {
            try {
                const BotLookup found = BotLookup::of(word);
                if (!found.warning.isEmpty())
                    request.warnings << found.warning;
                request.plan.entrants << found.bots;
            } catch (const Error &error) {
                throw UsageError{error.message};
            }
        }
    }

    static void checkEntrants(const Request &request)
    {
        const int count = request.plan.size();
        if (request.command == Command::Bots && count != 0)
            throw UsageError{tr("'bots' takes no arguments.")};
        if (request.command == Command::Match && count != 2)
            throw UsageError{tr("'match' takes exactly two bots, not %1.").arg(count)};
        if (request.command == Command::Tournament && (count < 2 || count > maxEntrants))
            throw UsageError{
                tr("'tournament' takes from 2 to %1 bots, not %2.").arg(maxEntrants).arg(count)};
        if (request.command != Command::Check)
            return;
        if (count != 1 || request.plan.entrants.front().botInfo())
            throw UsageError{tr("'check' takes one external bot: a file or an exec: command.")};
        if (request.format != Format::Table)
            throw UsageError{
                tr("'check' has no CSV or JSON form; its exit status says how it went.")};
    }

    [[nodiscard]] std::optional<quint64> wholeNumber(const QString &option, quint64 least,
                                                     quint64 most) const
    {
        if (!m_parser.isSet(option))
            return std::nullopt;
        bool isNumber = false;
        const quint64 value = m_parser.value(option).toULongLong(&isNumber);
        if (!isNumber || value < least || value > most) {
            throw UsageError{tr("--%1 takes a whole number from %2 to %3, not '%4'.")
                                 .arg(option, QString::number(least), QString::number(most),
                                      m_parser.value(option))};
        }
        return value;
    }

    [[nodiscard]] int number(const QString &option, int most, int fallback) const
    {
        return static_cast<int>(wholeNumber(option, 1, most).value_or(fallback));
    }

    /// `ids` spells the enum's values, in their order.
    template <typename Enum>
    [[nodiscard]] Enum choice(const QString &option, std::span<const char *const> ids,
                              Enum fallback) const
    {
        if (!m_parser.isSet(option))
            return fallback;
        QStringList words;
        for (const char *id : ids)
            words << QString::fromLatin1(id);
        const qsizetype index = words.indexOf(m_parser.value(option).toLower());
        if (index < 0)
            throw wrongChoice(option, words);
        return static_cast<Enum>(index);
    }

    [[nodiscard]] UsageError wrongChoice(const QString &option, const QStringList &words) const
    {
        return {
            tr("--%1 takes %2, not '%3'.").arg(option, words.join(u'|'), m_parser.value(option))};
    }

    QCommandLineParser m_parser;
    bool m_isWellFormed = false;
};

} // namespace

Language languageOf(const QStringList &arguments)
{
    return Arguments(arguments).language().value_or(systemLanguage());
}

Request readRequest(const QStringList &arguments)
{
    return Arguments(arguments).request();
}

} // namespace jokenpo::cli
