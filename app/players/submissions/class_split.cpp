#include "players/submissions/class_split.h"

#include "platform/temporary_folder.h"
#include "players/submission.h"
#include "players/submissions/archive_source.h"
#include "players/submissions/candidates.h"
#include "players/submissions/class_layout.h"
#include "players/submissions/file_names.h"
#include "players/submissions/folder_source.h"

#include <QDateTime>
#include <QDir>
#include <QTemporaryDir>

using namespace Qt::StringLiterals;

namespace jokenpo {

namespace {

bool isPartOfProject(const QString &folder)
{
    static const QRegularExpression pattern(
        uR"(^(libs?|include|tests?|docs?|data|build|dist|target|out|bin)$)"_s);
    return folder.contains(pattern);
}

/// Whether a file or a folder is named after what it is, as one student's are, and not after a
/// student.
bool isNamedLikeAPart(const QString &name)
{
    static const QRegularExpression pattern(
        uR"(^(?:[\W_\d]|my|meu|bot|rob[oô]|agente?|main|player|jogador|v|vers(?:ion|[aã]o)|final|)"
        uR"(old|new|nov[oa]|antig[oa]|copy|c[oó]pia|teste?s?(?:_\w+)?)+$)"_s,
        QRegularExpression::CaseInsensitiveOption | QRegularExpression::UseUnicodePropertiesOption);
    return stemOf(name).contains(pattern) || isPartOfProject(name);
}

class Splitter
{
public:
    Splitter(FileSource &source, SourceContext context)
        : m_source(source)
        , m_context(std::move(context))
        , m_isArchive(!QFileInfo(m_context.path).isDir())
        , m_layout(source.entries(), m_isArchive ? stemOf(source.name()) : source.name())
    {
    }

    [[nodiscard]] ClassCopy split(const Progress &progress) const
    {
        if (!m_context.owners.isEmpty())
            return byOwners(progress);
        if (m_layout.isFromSite())
            return asClass(progress);
        if (std::optional<ClassCopy> inner = ofWrappedDownload(progress))
            return *std::move(inner);

        if (isEntered(soleStudent())
            || std::ranges::any_of(m_layout.folders() + m_layout.files(), marksProject))
            return asOneStudent(progress);
        if (holdsSeveralStudents(progress.step(0, 0.3)) || holdsLateWork())
            return asClass(progress.step(0.3, 1));
        return asOneStudent(progress.step(0.3, 1));
    }

private:
    [[nodiscard]] bool isEntered(const QString &name) const
    {
        return std::ranges::count(m_context.students, Submission::keyOf(name), Submission::keyOf)
               > 0;
    }

    /// Whether something at the top is named after a student who is entered. Throws UnknownLayout
    /// if the whole is named like another person, whose work it could be too.
    [[nodiscard]] bool holdsLateWork() const
    {
        Owners owners;
        for (const QString &name : m_layout.folders() + m_layout.files()) {
            const std::optional<Place> owner = lateOwnerOf(name, m_context);
            owners[name] = owner ? QStringList{owner->student} : QStringList();
        }
        if (std::ranges::all_of(owners, &QStringList::isEmpty))
            return false;
        if (looksLikeFullName(soleStudent()))
            throw UnknownLayout(m_context.path, owners);
        return true;
    }

    /// A folder that holds one folder is a class of one. An archive is named by whoever made it.
    [[nodiscard]] QString soleStudent() const
    {
        const QStringList &wrappers = m_layout.wrappers();
        if (!m_isArchive)
            return wrappers.value(0, m_source.name());
        QStringList names;
        for (const Site &site : allSites()) {
            if (site.kind == Site::Kind::Google)
                names << site.read(m_source.name()).value_or(Place{}).student;
        }
        names << stemOf(m_source.name()) << wrappers;
        const auto full = std::ranges::find_if(names, [this](const QString &name) {
            return looksLikeFullName(name) || (isEntered(name) && !isNamedLikeAPart(name));
        });
        return full == names.end() ? stemOf(m_source.name()) : *full;
    }

    /// For a source with no code at its top.
    [[nodiscard]] bool holdsSeveralPackages() const
    {
        const QStringList &files = m_layout.files();
        const QStringList &folders = m_layout.folders();
        const auto packages = std::ranges::count_if(folders, std::not_fn(isPartOfProject));
        // One folder beside a report is how a student packs their work.
        const bool isPacked = m_isArchive && packages == 1 && !files.isEmpty()
                              && std::ranges::none_of(folders, looksLikeFullName);
        return std::ranges::any_of(files, isArchiveName) || (packages > 0 && !isPacked);
    }

    /// What is at the top and holds a program, or is an archive.
    [[nodiscard]] QSet<QString> startsIn(const StudentFolder &code,
                                         const QSet<QString> &imported) const
    {
        QSet<QString> starts;
        for (const QString &file : code.files().keys()) {
            const bool isPart =
                imported.contains(withoutCopyNumber(file)) || file.endsWith(".h"_L1);
            if (!isPart && couldBeBot(QFileInfo(QDir(code.folder()), file)))
                starts << file.section(u'/', 0, 0);
        }
        for (const QString &file : m_layout.files()) {
            if (isArchiveName(file))
                starts << file;
        }
        return starts;
    }

    /// Throws UnknownLayout if bots lie side by side with helpers that could be anybody's.
    [[nodiscard]] bool holdsSeveralStudents(const Progress &progress) const
    {
        const QStringList &files = m_layout.files();
        if (std::ranges::none_of(files, isCodeName))
            return holdsSeveralPackages();

        const auto codeOnly = [this](const SourceEntry &entry) {
            const bool isCode =
                !entry.isFolder
                && (isCodeName(entry.path.back()) || entry.path.back().endsWith(".h"_L1));
            return isCode ? QList{Place{.path = m_layout.unwrapped(entry)}} : QList<Place>();
        };
        const ClassCopy pool = ClassCopy::of(m_source, codeOnly, progress);
        const StudentFolder &code = pool.students.front();
        if (code.problem())
            return m_layout.folders().size() + std::ranges::count_if(files, isWorkName) > 1;

        const QSet<QString> imported =
            importedAmong(code.folder(), code.files().keys(), progress.step(1, 1));
        const QSet<QString> starts = startsIn(code, imported);
        const bool isNumbered = std::ranges::any_of(
            starts, [](const QString &name) { return withoutCopyNumber(name) != name; });
        const auto named = std::ranges::count_if(starts, std::not_fn(isNamedLikeAPart));
        const bool hasPersonsName = looksLikeFullName(soleStudent());
        if (starts.size() <= (hasPersonsName ? 2 : 1) || (named <= 1 && !isNumbered))
            return false;
        // Beside folders that are no person's, "bot.py" could be a student's or the whole's.
        const bool hasOtherFolders =
            std::ranges::any_of(m_layout.folders(), [&](const QString &name) {
                return starts.contains(name) && !looksLikeFullName(name);
            });
        const auto couldBeAnybodys = [&](const QString &file) {
            return imported.contains(file)
                   || (hasOtherFolders && starts.contains(file) && isNamedLikeAPart(file));
        };
        if (std::ranges::none_of(files, couldBeAnybodys))
            return true;

        Owners owners;
        for (const QString &name : m_layout.folders() + files)
            owners[name] = starts.contains(name) ? QStringList{stemOf(name)} : QStringList();
        throw UnknownLayout(m_context.path, owners);
    }

    [[nodiscard]] ClassCopy asOneStudent(const Progress &progress) const
    {
        const auto alone = [this, name = soleStudent()](const SourceEntry &entry) {
            return QList{Place{.student = name, .path = m_layout.unwrapped(entry)}};
        };
        ClassCopy copy = ClassCopy::of(m_source, alone, progress);
        // A problem in the only submission refuses the whole archive.
        for (const StudentFolder &student : copy.students) {
            if (const std::optional<ArchiveProblem> &problem = student.problem();
                problem && m_isArchive)
                throw ArchiveError(*problem);
        }
        return copy;
    }

    /// In late work, each file may be named in a way of its own.
    [[nodiscard]] std::optional<Place> placeOf(const SourceEntry &entry) const
    {
        std::optional<Place> place = m_layout.placeOf(entry);
        const QStringList path = m_layout.unwrapped(entry);
        if (!place || !place->id.isEmpty() || isEntered(place->student) || entry.isFolder
            || path.size() > 1)
            return place;
        const std::optional<Place> late = lateOwnerOf(path.front(), m_context);
        return late ? late : place;
    }

    [[nodiscard]] ClassCopy asClass(const Progress &progress) const
    {
        const QHash<QString, QString> latest = latestAttempts();
        QStringList skipped;
        const auto placesOf = [&](const SourceEntry &entry) {
            const std::optional<Place> place = placeOf(entry);
            if (!place && !entry.isFolder && entry.path.back() != "index.html"_L1)
                skipped << m_layout.unwrapped(entry).join(u'/');
            return place && place->attempt == latest.value(place->id) ? QList{*place}
                                                                      : QList<Place>();
        };
        ClassCopy copy = ClassCopy::of(m_source, placesOf, progress);
        copy.skipped = skipped;
        copy.isFromSite = m_layout.isFromSite();
        return copy;
    }

    /// By each student's id. An attempt with no code, such as a report, replaces no bot.
    [[nodiscard]] QHash<QString, QString> latestAttempts() const
    {
        QHash<QString, QHash<QString, bool>> attempts; // Whether each has code.
        Owners owners;
        for (const SourceEntry &entry : m_source.entries()) {
            const std::optional<Place> place = m_layout.placeOf(entry);
            if (!place || place->attempt.isEmpty())
                continue;
            attempts[place->id][place->attempt] |= isWorkName(entry.path.back());
            owners[m_layout.unwrapped(entry).front()] = {place->student};
        }

        QHash<QString, QString> latest;
        for (const auto [id, own] : attempts.asKeyValueRange()) {
            const QStringList times = own.keys();
            if (times.size() > 1 && !std::ranges::all_of(times, &QDateTime::isValid, timeOfAttempt))
                throw UnknownLayout(m_context.path, owners);
            latest[id] = std::ranges::max(times, {}, [&own = own](const QString &time) {
                return std::pair(own.value(time), timeOfAttempt(time));
            });
        }
        return latest;
    }

    [[nodiscard]] ClassCopy byOwners(const Progress &progress) const
    {
        const auto placesOf = [this](const SourceEntry &entry) {
            QStringList path = m_layout.unwrapped(entry);
            QList<Place> places;
            if (path.isEmpty())
                return places;
            const QStringList students = m_context.owners.value(path.front());
            path.front() = withoutCopyNumber(path.front());
            for (const QString &student : students)
                places << Place{.student = student, .path = path};
            return places;
        };
        ClassCopy copy = ClassCopy::of(m_source, placesOf, progress);
        copy.isFromSite = true;
        return copy;
    }

    /// A site's download that is alone in a folder, or was zipped again.
    [[nodiscard]] std::optional<ClassCopy> ofWrappedDownload(const Progress &progress) const
    {
        QList<SourceEntry> files = m_source.entries();
        files.removeIf([](const SourceEntry &entry) { return entry.isFolder; });
        if (files.size() != 1 || !isArchiveName(files.front().path.back()))
            return std::nullopt;
        const QString name = files.front().path.back();
        const auto temporary = makeTemporaryFolder();
        if (!temporary->isValid())
            return std::nullopt;
        StudentFolder holder(temporary->filePath(u"download"_s), {name});
        holder.copy(m_source, files.front(), {name}, progress.step(0, 0));

        const QString path = holder.folder() + u'/' + name;
        std::optional<ArchiveSource> download;
        try {
            download.emplace(path, progress.step(0, 0));
        } catch (const ArchiveError &) {
            return std::nullopt; // It is reported when it is read as a student's.
        }
        const Splitter inner(*download, {path});
        return inner.m_layout.isFromSite() ? std::optional(inner.asClass(progress)) : std::nullopt;
    }

    FileSource &m_source;
    SourceContext m_context;
    bool m_isArchive;
    ClassLayout m_layout;
};

} // namespace

std::optional<Place> lateOwnerOf(const QString &name, const SourceContext &context)
{
    return isNamedLikeAPart(name) ? std::nullopt : ownerAmong(name, context.students);
}

ClassCopy splitAmongStudents(const SourceContext &context, const Progress &progress)
{
    std::unique_ptr<FileSource> source;
    if (QFileInfo(context.path).isDir())
        source = std::make_unique<FolderSource>(context.path, progress.step(0, 0));
    else
        source = std::make_unique<ArchiveSource>(context.path, progress.step(0, 0));
    return Splitter(*source, context).split(progress);
}

} // namespace jokenpo
