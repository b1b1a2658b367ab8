#include "players/player_ref.h"

#include "players/table_file.h"
#include "text/words.h"

#include <QFileInfo>

#include <stdexcept>

using namespace Qt::StringLiterals;

namespace jokenpo {
namespace {

/// A table bot is stored as the prefix, its JSON without the name, the separator and its path.
constexpr auto tablePrefix = "table:"_L1;
constexpr QChar pathSeparator = u'|';

const BotInfo *findStoredBot(std::string_view id)
{
    return id == puzzleBot().id ? &puzzleBot() : findBot(id);
}

} // namespace

PlayerRef PlayerRef::person(const QString &name)
{
    return PlayerRef(Person{}, name);
}

PlayerRef PlayerRef::builtIn(std::string_view id)
{
    const BotInfo *bot = findStoredBot(id);
    if (!bot)
        throw std::logic_error("no built-in bot has this id");
    return PlayerRef(bot);
}

PlayerRef PlayerRef::external(const QString &location)
{
    return PlayerRef(Program{location});
}

PlayerRef PlayerRef::tentative(const QString &location)
{
    return PlayerRef(Program{.location = location, .isTentative = true});
}

PlayerRef PlayerRef::tableBot(const BotTable &table)
{
    return PlayerRef(TableSource{table});
}

PlayerRef PlayerRef::fromFile(const QString &path)
{
    const QString absolute = QFileInfo(path).absoluteFilePath();
    if (!TableFile::isNamedBy(path))
        return external(absolute);
    try {
        const TableFile file = TableFile::read(absolute);
        return PlayerRef(TableSource{file.table, absolute}, file.name);
    } catch (const TableError &error) {
        return PlayerRef(TableSource{error.problem, absolute});
    }
}

PlayerRef PlayerRef::fromSubmission(const Submission &submission)
{
    const QString path = submission.folder + u'/' + submission.file;
    PlayerRef player;
    if (submission.hasFiles() && TableFile::isNamedBy(path))
        player = fromFile(path);
    else
        player.m_kind = Program{submission.hasFiles() ? path : QString(), submission.folder};
    player.m_submission = submission;
    return player;
}

PlayerRef PlayerRef::withFile(const QString &candidate, bool isPicked) const
{
    Submission picked = m_submission.value_or(Submission{});
    picked.file = candidate;
    picked.problem.reset();
    picked.isPicked = isPicked;
    picked.needsTrial = false;
    return fromSubmission(picked);
}

PlayerRef PlayerRef::withStudent(const QString &name, const Submission &known) const
{
    PlayerRef renamed = *this;
    if (renamed.m_submission) {
        renamed.m_submission->student = name;
        renamed.m_submission->id = known.id;
        renamed.m_submission->isInMoodle = known.isInMoodle;
    }
    return renamed;
}

bool PlayerRef::needsTrial() const
{
    return m_submission ? m_submission->needsTrial : program() && program()->isTentative;
}

PlayerRef PlayerRef::reread() const
{
    return isTableBot() && !m_submission && TableFile::isNamedBy(location()) ? fromFile(location())
                                                                             : *this;
}

QString PlayerRef::toText() const
{
    if (isTableBot()) {
        const QByteArray json = table() ? TableFile{{}, *table()}.toJson().simplified() : "";
        return tablePrefix + QString::fromUtf8(json) + pathSeparator + location();
    }
    if (const BotInfo *bot = botInfo())
        return QString::fromUtf8(bot->id);
    return location();
}

PlayerRef PlayerRef::fromText(const QString &text)
{
    if (text.isEmpty())
        return person();
    if (!text.startsWith(tablePrefix)) {
        const BotInfo *bot = findStoredBot(text.toStdString());
        return bot ? PlayerRef(bot) : external(text);
    }
    const QString json = text.section(pathSeparator, 0, 0).sliced(tablePrefix.size());
    const QString path = text.section(pathSeparator, 1);
    try {
        return PlayerRef(TableSource{TableFile::fromJson(json.toUtf8()).table, path});
    } catch (const TableError &) {
        return PlayerRef(TableSource{TableProblem{"damaged-copy"}, path});
    }
}

const BotInfo *PlayerRef::botInfo() const
{
    const auto *bot = std::get_if<const BotInfo *>(&m_kind);
    return bot ? *bot : nullptr;
}

const BotTable *PlayerRef::table() const
{
    const auto *bot = std::get_if<TableSource>(&m_kind);
    return bot ? std::get_if<BotTable>(&bot->content) : nullptr;
}

std::optional<Fault> PlayerRef::knownFault(Variant variant) const
{
    if (m_submission && m_submission->problem)
        return m_submission->problem;
    const auto *bot = std::get_if<TableSource>(&m_kind);
    if (!bot)
        return std::nullopt;
    if (const auto *problem = std::get_if<TableProblem>(&bot->content))
        return Fault::of(*problem);
    const Variant own = std::get<BotTable>(bot->content).shape.variant;
    if (own == variant)
        return std::nullopt;
    return Fault{.kind = Fault::Kind::OtherVariant,
                 .number = static_cast<int>(movesOf(own).size())};
}

QString PlayerRef::location() const
{
    if (m_submission)
        return QStringList{m_submission->source, m_submission->student, m_submission->file}.join(
            u'/');
    if (const auto *bot = std::get_if<TableSource>(&m_kind))
        return bot->path;
    return program() ? program()->location : QString();
}

bool PlayerRef::hasSourceOf(const PlayerRef &other) const
{
    if (m_submission || other.m_submission)
        return m_submission && other.m_submission
               && m_submission->isBySameStudent(*other.m_submission);
    return location().isEmpty() ? m_kind == other.m_kind : location() == other.location();
}

PlayerRef PlayerRef::withName(const QString &name) const
{
    PlayerRef named = *this;
    named.m_name = name;
    return named;
}

QString PlayerRef::id() const
{
    if (isPerson())
        return "person:"_L1 + m_name.toCaseFolded();
    if (!location().isEmpty())
        return "bot:"_L1 + location();
    return isTableBot() ? tablePrefix + m_name : "bot:"_L1 + toText();
}

QString PlayerRef::displayName() const
{
    if (m_submission)
        return student();
    if (!m_name.isEmpty())
        return m_name;
    if (const BotInfo *bot = botInfo())
        return Words::translated(bot->name);
    if (isPerson())
        return QCoreApplication::translate("Players", "You");
    return location().isEmpty() ? description() : dataName();
}

QString PlayerRef::description() const
{
    if (const BotInfo *bot = botInfo())
        return Words::translated(bot->description);
    return isTableBot() && location().isEmpty()
               ? QCoreApplication::translate("Players", "Table bot")
               : location();
}

QString PlayerRef::dataName() const
{
    if (location().isEmpty())
        return isTableBot() ? u"table"_s : toText();
    return program() && program()->isCommand() ? location() : QFileInfo(location()).fileName();
}

} // namespace jokenpo
