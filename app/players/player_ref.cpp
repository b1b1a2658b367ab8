#include "players/player_ref.h"

#include "players/table_file.h"
#include "text/error.h"
#include "text/words.h"

#include <QFileInfo>

#include <stdexcept>

using namespace Qt::StringLiterals;

namespace jokenpo {
namespace {

constexpr auto tablePrefix = "table:"_L1;

} // namespace

PlayerRef PlayerRef::person(const QString &name)
{
    return PlayerRef().withName(name);
}

PlayerRef PlayerRef::builtIn(std::string_view id)
{
    const BotInfo *bot = findBot(id);
    if (!bot)
        throw std::logic_error("no built-in bot has this id");
    PlayerRef player;
    player.m_kind = BuiltIn{bot->id};
    return player;
}

PlayerRef PlayerRef::external(const QString &location)
{
    PlayerRef player;
    player.m_kind = Program{location};
    return player;
}

PlayerRef PlayerRef::tableBot(const BotTable &table)
{
    PlayerRef player;
    player.m_kind = table;
    return player;
}

QString PlayerRef::toText() const
{
    if (table())
        return tablePrefix + QString::fromUtf8(TableFile{{}, *table()}.toJson());
    if (const BotInfo *bot = botInfo())
        return QString::fromUtf8(bot->id);
    return program() ? program()->location : QString();
}

PlayerRef PlayerRef::fromText(const QString &text)
{
    if (text.isEmpty())
        return person();
    try {
        if (text.startsWith(tablePrefix))
            return tableBot(TableFile::fromJson(text.sliced(tablePrefix.size()).toUtf8()).table);
    } catch (const Error &) {
        return external(text);
    }
    const std::string id = text.toStdString();
    return findBot(id) ? builtIn(id) : external(text);
}

const BotInfo *PlayerRef::botInfo() const
{
    const auto *bot = std::get_if<BuiltIn>(&m_kind);
    return bot ? findBot(bot->id) : nullptr;
}

PlayerRef PlayerRef::withName(const QString &name) const
{
    PlayerRef named = *this;
    named.m_name = name;
    return named;
}

QString PlayerRef::id() const
{
    return isPerson() ? "person:"_L1 + m_name.toCaseFolded() : "bot:"_L1 + toText();
}

QString PlayerRef::displayName() const
{
    if (!m_name.isEmpty())
        return m_name;
    if (const BotInfo *bot = botInfo())
        return Words::translated(bot->name);
    return isPerson() ? QCoreApplication::translate("Players", "You") : dataName();
}

QString PlayerRef::dataName() const
{
    const bool isFile = program() && !program()->isCommand();
    return isFile ? QFileInfo(program()->location).fileName() : toText();
}

QString PlayerRef::displayNameAmong(const QList<PlayerRef> &others) const
{
    const auto sharesFileName = [this](const PlayerRef &other) {
        return other != *this && other.dataName() == dataName();
    };
    if (program() && std::ranges::any_of(others, sharesFileName))
        return program()->location.section(u'/', -2);
    return displayName();
}

} // namespace jokenpo
