#pragma once

#include "game_files/game_file.h"
#include "text/language.h"
#include "tournament/plan.h"

#include <QCommandLineParser>

namespace jokenpo::cli {

/// A command line that makes no sense. The exit status is 2, where any other Error gives 1.
struct UsageError : Error
{
};

enum class Format : std::uint8_t { Table, Csv, Json };

/// The parsed command line. A call throws UsageError if what it reads is not valid.
class Arguments
{
    Q_DECLARE_TR_FUNCTIONS(Arguments)

public:
    explicit Arguments(const QStringList &arguments);

    /// The language that was asked for, or else the system's. It never throws.
    [[nodiscard]] Language language() const;

    /// Throws if an option is unknown or lacks its value.
    void requireWellFormed() const;

    /// Checks the options' values before any work starts.
    void requireValidValues() const;

    [[nodiscard]] bool isSet(const char *option) const;

    /// One for each time that the option is given.
    [[nodiscard]] QStringList values(const char *option) const;

    /// Empty if the option is not given.
    [[nodiscard]] QString folder(const char *option) const;

    /// The first word that is not an option, and the words after it.
    [[nodiscard]] QString command() const { return m_parser.positionalArguments().value(0); }
    [[nodiscard]] QStringList operands() const { return m_parser.positionalArguments().mid(1); }

    [[nodiscard]] Format format() const;
    [[nodiscard]] int jobs() const;

    /// Whether to isolate the bots. Empty if neither --sandbox nor --no-sandbox is given.
    [[nodiscard]] std::optional<bool> isolation() const;

    /// It has no entrants yet.
    [[nodiscard]] Plan plan() const;
    /// That of --rubric, or else the standard one.
    [[nodiscard]] Rubric rubric() const;
    [[nodiscard]] ReadingOptions readingOptions() const;

    /// The bot of --bot.
    [[nodiscard]] const BotInfo &forecaster() const;

private:
    [[nodiscard]] std::optional<quint64> wholeNumber(const QString &option, quint64 min,
                                                     quint64 max) const;
    [[nodiscard]] int number(const QString &option, int max, int fallback) const;

    template <typename Enum>
    [[nodiscard]] Enum choice(const QString &option, std::span<const char *const> ids,
                              Enum fallback) const;
    [[nodiscard]] UsageError wrongChoice(const QString &option, const QStringList &words) const;

    QCommandLineParser m_parser;
    bool m_isWellFormed = false;
};

} // namespace jokenpo::cli
