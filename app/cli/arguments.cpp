#include "cli/arguments.h"

#include "cli/command_table.h"

#include <QRandomGenerator>
#include <QStringDecoder>

using namespace Qt::StringLiterals;

namespace jokenpo::cli {

Arguments::Arguments(const QStringList &arguments)
{
    m_parser.addOptions({QCommandLineOption(QStringList{u"h"_s, u"help"_s}),
                         QCommandLineOption(QStringList{u"v"_s, u"version"_s})});
    for (const Option &option : allOptions())
        m_parser.addOption(
            {QString::fromLatin1(option.name), {}, QString::fromLatin1(option.value)});
    m_isWellFormed = m_parser.parse(arguments);
}

Language Arguments::language() const
{
    return languageFromTag(m_parser.value(u"language"_s)).value_or(systemLanguage());
}

void Arguments::requireWellFormed() const
{
    if (!m_isWellFormed)
        throw UsageError{m_parser.errorText()};
}

void Arguments::requireValidValues() const
{
    if (isSet("language") && !languageFromTag(m_parser.value(u"language"_s)))
        throw wrongChoice(u"language"_s, {u"en"_s, u"pt_BR"_s});
    std::ignore = format();
    std::ignore = jobs();
    std::ignore = isolation();
    std::ignore = plan();
    std::ignore = rubric();
    for (const auto &[option, needed] :
         {std::pair("worksheet", "report"), {"replace-grades", "worksheet"}}) {
        if (isSet(option) && !isSet(needed))
            throw UsageError{
                tr("--%1 needs --%2.").arg(QLatin1StringView(option), QLatin1StringView(needed))};
    }
    for (const char *option : {"report", "log", "keep"})
        std::ignore = folder(option);
}

bool Arguments::isSet(const char *option) const
{
    return m_parser.isSet(QString::fromLatin1(option));
}

QStringList Arguments::values(const char *option) const
{
    return m_parser.values(QString::fromLatin1(option));
}

QString Arguments::folder(const char *option) const
{
    const QString name = QString::fromLatin1(option);
    const QString path = m_parser.value(name);
    // In "--report --sandbox" the folder was forgotten, and the parser takes the next word for it.
    if (isSet(option) && (path.isEmpty() || path.startsWith("--"_L1)))
        throw UsageError{tr("--%1 takes a folder, not '%2'.").arg(name, path)};
    return path;
}

Format Arguments::format() const
{
    return choice(u"format"_s, std::array{"table", "csv", "json"}, Format::Table);
}

int Arguments::jobs() const
{
    return number(u"jobs"_s, maxJobs, 0);
}

std::optional<bool> Arguments::isolation() const
{
    if (isSet("sandbox") && isSet("no-sandbox"))
        throw UsageError{tr("Give --sandbox or --no-sandbox, not both.")};
    if (isSet("sandbox") || isSet("no-sandbox"))
        return isSet("sandbox");
    return std::nullopt;
}

Plan Arguments::plan() const
{
    constexpr int maxTimeout = 3'600'000;
    Plan plan;
    plan.rules.count = number(u"rounds"_s, maxRounds, plan.rules.count);
    plan.rules.variant = choice(u"variant"_s, variantIds, plan.rules.variant);
    plan.rules.scoring = choice(u"scoring"_s, scoringIds, plan.rules.scoring);
    plan.rankBy = choice(u"rank"_s, rankByIds, plan.rankBy);
    plan.games = number(u"games"_s, maxGamesPerPair, plan.games);
    plan.timeouts.move = std::chrono::milliseconds(
        number(u"move-timeout"_s, maxTimeout, static_cast<int>(plan.timeouts.move.count())));
    plan.seed = wholeNumber(u"seed"_s, 0, std::numeric_limits<Seed>::max())
                    .value_or(QRandomGenerator::system()->generate64());
    return plan;
}

Rubric Arguments::rubric() const
{
    try {
        return isSet("rubric") ? Rubric::fromText(values("rubric").join(u',')) : Rubric::standard();
    } catch (const Error &error) {
        throw UsageError{"--rubric: "_L1 + error.message};
    }
}

ReadingOptions Arguments::readingOptions() const
{
    ReadingOptions options{.swapsSides = isSet("swap"), .skipsUnknownWords = isSet("skip-unknown")};
    if (isSet("variant"))
        options.variant = plan().rules.variant;
    if (isSet("encoding"))
        options.encoding = m_parser.value(u"encoding"_s).toUtf8();
    if (options.encoding.isEmpty() || !QStringDecoder(options.encoding.constData()).isValid()) {
        throw UsageError{tr("--encoding takes a name such as windows-1252, ISO-8859-1 or UTF-16LE. "
                            "'%1' is unknown here.")
                             .arg(m_parser.value(u"encoding"_s))};
    }
    try {
        if (isSet("moves"))
            options.words.defineAll(m_parser.values(u"moves"_s).join(u','));
    } catch (const Error &error) {
        throw UsageError{"--moves: "_L1 + error.message};
    }
    try {
        if (isSet("columns"))
            options.columns = ColumnChoices::parse(m_parser.values(u"columns"_s).join(u','));
    } catch (const Error &error) {
        throw UsageError{"--columns: "_L1 + error.message};
    }
    return options;
}

const BotInfo &Arguments::forecaster() const
{
    const QString wanted =
        isSet("bot") ? m_parser.value(u"bot"_s) : QString::fromUtf8(mindReaderId);
    QStringList ids;
    for (const BotInfo *bot : forecastingBots()) {
        ids << QString::fromUtf8(bot->id);
        if (ids.back() == wanted.toLower())
            return *bot;
    }
    throw UsageError{tr("--bot takes a built-in bot that makes forecasts, not '%1'. They are: %2.")
                         .arg(wanted, ids.join(", "_L1))};
}

std::optional<quint64> Arguments::wholeNumber(const QString &option, quint64 min, quint64 max) const
{
    if (!m_parser.isSet(option))
        return std::nullopt;
    bool isNumber = false;
    const quint64 value = m_parser.value(option).toULongLong(&isNumber);
    if (!isNumber || value < min || value > max) {
        throw UsageError{
            tr("--%1 takes a whole number from %2 to %3, not '%4'.")
                .arg(option, QString::number(min), QString::number(max), m_parser.value(option))};
    }
    return value;
}

int Arguments::number(const QString &option, int max, int fallback) const
{
    return static_cast<int>(wholeNumber(option, 1, max).value_or(fallback));
}

/// `ids` spells the enum's values, in their order.
template <typename Enum>
Enum Arguments::choice(const QString &option, std::span<const char *const> ids, Enum fallback) const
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

UsageError Arguments::wrongChoice(const QString &option, const QStringList &words) const
{
    return {tr("--%1 takes %2, not '%3'.").arg(option, words.join(u'|'), m_parser.value(option))};
}

} // namespace jokenpo::cli
