#pragma once

#include "bots/registry.h"
#include "bots/table/bot_table.h"
#include "external/program.h"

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
    static PlayerRef tableBot(const BotTable &table);

    /// The form that is stored: a built-in bot's id, a table bot's whole table, an external bot's
    /// location, or nothing for a person. Reading it back does not look at any file.
    [[nodiscard]] QString toText() const;
    static PlayerRef fromText(const QString &text);

    [[nodiscard]] bool isPerson() const { return std::holds_alternative<Person>(m_kind); }

    /// Null unless it is a built-in bot.
    [[nodiscard]] const BotInfo *botInfo() const;

    /// Null unless it is a table bot.
    [[nodiscard]] const BotTable *table() const { return std::get_if<BotTable>(&m_kind); }

    /// Null unless it is an external bot.
    [[nodiscard]] const Program *program() const { return std::get_if<Program>(&m_kind); }

    /// The name that a person typed or a bot announced. It may be empty.
    [[nodiscard]] const QString &name() const { return m_name; }
    [[nodiscard]] PlayerRef withName(const QString &name) const;

    /// Equal for the same player in every match: a person's name in any letter case, or a bot's
    /// text form.
    [[nodiscard]] QString id() const;

    /// name(), or else "You", a built-in bot's translated name or an external bot's dataName().
    [[nodiscard]] QString displayName() const;

    /// What data calls a bot, in every language and wherever its folder is: its id, its file's name
    /// or its command.
    [[nodiscard]] QString dataName() const;

    /// displayName(), with the file's folder before it if one of `others` has the same file name.
    [[nodiscard]] QString displayNameAmong(const QList<PlayerRef> &others) const;

    bool operator==(const PlayerRef &) const = default;

private:
    struct Person
    {
        bool operator==(const Person &) const = default;
    };

    struct BuiltIn
    {
        std::string_view id; ///< Points into the registry.

        bool operator==(const BuiltIn &) const = default;
    };

    std::variant<Person, BuiltIn, BotTable, Program> m_kind;
    QString m_name;
};

} // namespace jokenpo
