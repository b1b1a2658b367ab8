#pragma once

#include "bots/registry.h"
#include "bots/table/bot_table.h"
#include "external/fault.h"
#include "external/program.h"
#include "players/submission.h"
#include "text/table_problem.h"

#include <variant>

namespace jokenpo {

/// Says who a player is: a person, a built-in bot, a table bot or an external bot. A name never
/// decides which.
class PlayerRef
{
public:
    /// A person with no name.
    PlayerRef() = default;

    static PlayerRef person(const QString &name = {});
    static PlayerRef builtIn(std::string_view id);
    static PlayerRef external(const QString &location);
    /// A file in a folder of bots, which enters only if a trial shows that it is one.
    static PlayerRef tentative(const QString &location);
    static PlayerRef tableBot(const BotTable &table);

    /// The bot in a file. A table bot's file is read now, and gives the name. If it is wrong, the
    /// result is a bot that forfeits with the reason.
    static PlayerRef fromFile(const QString &path);

    /// A student's entry. If it has a problem, the result is a bot that forfeits with the reason.
    static PlayerRef fromSubmission(const Submission &submission);

    /// The same student's entry with one of its candidates as the bot.
    [[nodiscard]] PlayerRef withFile(const QString &candidate, bool isPicked = false) const;
    /// The same student's entry under another name, and with the id that `known` has.
    [[nodiscard]] PlayerRef withStudent(const QString &name, const Submission &known) const;
    /// Whether it is yet to be found which file plays, or whether this one is a bot at all.
    [[nodiscard]] bool needsTrial() const;

    /// Null unless it is a student's entry.
    [[nodiscard]] const Submission *submission() const
    {
        return m_submission ? &*m_submission : nullptr;
    }

    /// Empty unless it is a student's entry.
    [[nodiscard]] QString student() const
    {
        return m_submission ? m_submission->student : QString();
    }

    /// A table bot as its file now is. Any other player is returned as it is.
    [[nodiscard]] PlayerRef reread() const;

    /// The form that is stored: a built-in bot's id, a table bot's whole table and its file, an
    /// external bot's location, or nothing for a person. Reading it back does not look at any file.
    [[nodiscard]] QString toText() const;
    static PlayerRef fromText(const QString &text);

    [[nodiscard]] bool isPerson() const { return std::holds_alternative<Person>(m_kind); }

    /// Null unless it is a built-in bot.
    [[nodiscard]] const BotInfo *botInfo() const;

    [[nodiscard]] bool isTableBot() const { return std::holds_alternative<TableSource>(m_kind); }

    /// Null unless it is a table bot whose table could be read.
    [[nodiscard]] const BotTable *table() const;

    /// Why it cannot play this variant, if that is known without starting it: a table is wrong, or
    /// a submission has no bot.
    [[nodiscard]] std::optional<Fault> knownFault(Variant variant) const;

    /// Null unless it is an external bot.
    [[nodiscard]] const Program *program() const { return std::get_if<Program>(&m_kind); }

    /// The path of a bot's file, or its command. Empty if it has neither. For a student's entry it
    /// is SOURCE/STUDENT/FILE, which is the same wherever the files were unpacked, and is no real
    /// path.
    [[nodiscard]] QString location() const;

    /// Whether the two are the same choice for a seat: names apart, and whatever a file held when
    /// each was read. Two entries of one student are the same choice.
    [[nodiscard]] bool hasSourceOf(const PlayerRef &other) const;

    /// The name that a person typed, a bot announced or a table's file gave. It may be empty.
    [[nodiscard]] const QString &name() const { return m_name; }
    [[nodiscard]] PlayerRef withName(const QString &name) const;

    /// Equal for the same player in every match: a person's name in any letter case, a bot's id or
    /// location, or the name of a table bot that has no file.
    [[nodiscard]] QString id() const;

    /// A student, name(), or else "You", a built-in bot's translated name, a file's name or a
    /// command.
    [[nodiscard]] QString displayName() const;

    /// A built-in bot's description, or where another bot comes from. Empty for a person.
    [[nodiscard]] QString description() const;

    /// What data calls a bot, in every language and wherever its folder is: its id, its file's name
    /// or its command. A table bot with no file is "table".
    [[nodiscard]] QString dataName() const;

    bool operator==(const PlayerRef &) const = default;

private:
    using Person = std::monostate;

    struct TableSource
    {
        std::variant<BotTable, TableProblem> content;
        QString path; ///< Absolute, or empty.

        bool operator==(const TableSource &) const = default;
    };

    using Kind = std::variant<Person, const BotInfo *, TableSource, Program>;

    explicit PlayerRef(Kind kind, QString name = {})
        : m_kind(std::move(kind))
        , m_name(std::move(name))
    {
    }

    Kind m_kind;
    QString m_name;
    std::optional<Submission> m_submission;
};

} // namespace jokenpo
