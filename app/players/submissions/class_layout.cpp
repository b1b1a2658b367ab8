#include "players/submissions/class_layout.h"

#include "players/submissions/file_names.h"
#include "players/submissions/size_limits.h"

#include <QRegularExpression>
#include <QSet>

#include <algorithm>

using namespace Qt::StringLiterals;

namespace jokenpo {
namespace {

bool hasMoodleName(const QString &name)
{
    return readMoodleName(name).has_value();
}

/// Whether it shows that the folder that holds it is one project.
bool marksProject(const QString &name)
{
    static const QRegularExpression pattern(
        uR"(^(src|nbproject|pom\.xml|build\.xml|build\.gradle(\.kts)?|CMakeLists\.txt)$)"_s);
    return name.contains(pattern);
}

bool isPartOfProject(const QString &folder)
{
    static const QRegularExpression pattern(
        uR"(^(src|libs?|include|tests?|docs?|data|build|dist|target|out|bin)$)"_s);
    return folder.contains(pattern);
}

/// The students that most of the bots and archives are named after, in Google's way.
QSet<QString> googleStudentsOf(const QStringList &files)
{
    const GoogleNames names(files);
    QSet<QString> students;
    qsizetype majority = 0;
    for (const QString &file : files) {
        const std::optional<NamedFile> named = names.read(file);
        if (named)
            students << named->student;
        if (isCodeName(file) || isArchiveName(file))
            majority += named ? 1 : -1;
    }
    return majority > 0 ? students : QSet<QString>();
}

} // namespace

ClassLayout::ClassLayout(const QList<SourceEntry> &entries, const QString &name, bool isArchive)
{
    static const QRegularExpression driveDownload(uR"(-\d{8}T\d{6}Z(-\d+)+)"_s);
    unwrap(entries, name);
    const QString parent = m_wrappers.isEmpty() ? name : m_wrappers.back();
    for (const SourceEntry &entry : entries) {
        const QStringList path = unwrapped(entry);
        if (std::ranges::any_of(path, hasMoodleName) && !m_foldersOfMoodle.contains(path.front()))
            m_foldersOfMoodle << path.front();
    }
    m_googleNames = GoogleNames(m_files);
    m_repositoryPrefix = repositoryPrefixOf(m_folders, parent);
    m_packageCount = std::ranges::count_if(m_folders, std::not_fn(isPartOfProject))
                     + std::ranges::count_if(m_files, isArchiveName);

    const std::optional<NamedFile> moodle = readMoodleName(name);
    const QSet<QString> google = googleStudentsOf(m_files);
    m_isFromPlatform = moodle || !m_foldersOfMoodle.isEmpty() || name.contains(driveDownload)
                       || (gitHubAssignmentOf(parent) && !m_folders.isEmpty()) || google.size() > 1
                       || std::ranges::any_of(google, looksLikeFullName);
    if (moodle) {
        m_shape = Shape::OneStudent;
        m_soleStudent = moodle->student;
        m_soleId = moodle->id;
        return;
    }
    m_shape = m_isFromPlatform ? Shape::Class : shapeOfTop(isArchive);

    // A folder that holds one folder is a class of one. An archive is named by whoever made it.
    m_soleStudent = !isArchive && !m_wrappers.isEmpty() ? m_wrappers.front() : name;
    const auto fullName = std::ranges::find_if(m_wrappers, looksLikeFullName);
    if (!looksLikeFullName(m_soleStudent) && fullName != m_wrappers.end())
        m_soleStudent = *fullName;
    const QString asFile = name + ".zip"_L1;
    const std::optional<NamedFile> named = GoogleNames({asFile}).read(asFile);
    if (isArchive && named && looksLikeFullName(named->student))
        m_soleStudent = named->student;
}

void ClassLayout::unwrap(const QList<SourceEntry> &entries, const QString &name)
{
    constexpr qsizetype maxWrappers = 8;
    for (QString parent = name;; parent = m_wrappers.back()) {
        m_folders.clear();
        m_files.clear();
        bool isRefused = false;
        for (const SourceEntry &entry : entries) {
            const QStringList path = unwrapped(entry);
            if (!path.isEmpty())
                (path.size() > 1 || entry.isFolder ? m_folders : m_files) << path.front();
            isRefused = isRefused || (path.size() == 1 && entry.refusal);
        }
        m_folders.removeDuplicates();
        if (m_folders.size() != 1 || !m_files.isEmpty() || isRefused || gitHubAssignmentOf(parent)
            || hasMoodleName(m_folders.front()) || marksProject(m_folders.front())
            || m_wrappers.size() == maxWrappers)
            return;
        m_wrappers << m_folders.front();
    }
}

ClassLayout::Shape ClassLayout::shapeOfTop(bool isArchive) const
{
    if (std::ranges::any_of(m_folders + m_files, marksProject))
        return Shape::OneStudent;
    if (std::ranges::any_of(m_files, isCodeName))
        return Shape::Unsure;
    // One folder beside a report is how a student packs their work.
    if (isArchive && m_packageCount == 1 && !m_files.isEmpty()
        && std::ranges::none_of(m_files, isArchiveName)
        && std::ranges::none_of(m_folders, looksLikeFullName))
        return Shape::Unsure;
    return m_packageCount > 0 ? Shape::Class : Shape::Unsure;
}

QStringList ClassLayout::unwrapped(const SourceEntry &entry) const
{
    return entry.path.mid(m_wrappers.size());
}

std::optional<ClassLayout::Place> ClassLayout::placeOf(const SourceEntry &entry) const
{
    const QStringList path = unwrapped(entry);
    if (path.isEmpty())
        return std::nullopt;
    for (qsizetype level = 0; level < path.size(); ++level) {
        if (const std::optional<NamedFile> named = readMoodleName(path[level])) {
            Place place{named->student, named->id, path.sliced(level + 1)};
            if (!named->file.isEmpty())
                place.path.prepend(named->file);
            else if (place.path.isEmpty() && !entry.isFolder)
                place.path << path[level];
            return place;
        }
    }

    const QString &top = path.front();
    if (m_foldersOfMoodle.contains(top))
        return entry.isFolder ? std::nullopt : std::optional(Place{.path = path});
    if (path.size() > 1 || entry.isFolder) {
        const bool hasPrefix = top.startsWith(m_repositoryPrefix) && top != m_repositoryPrefix;
        return Place{.student = hasPrefix ? top.sliced(m_repositoryPrefix.size()) : top,
                     .path = path.sliced(1)};
    }
    if (const std::optional<NamedFile> named = m_googleNames.read(top))
        return Place{.student = named->student, .path = {named->file}};
    const bool isPackage = isArchiveName(top) || entry.refusal
                           || (isCodeName(top) && entry.size > maxSubmissionMiB * bytesPerMiB);
    return Place{.student = isPackage ? stemOf(top) : QString(), .path = path};
}

bool ClassLayout::isDownload(const QString &folder, const QStringList &folders,
                             const QStringList &files)
{
    return hasMoodleName(folder) || std::ranges::any_of(folders + files, hasMoodleName)
           || (gitHubAssignmentOf(folder) && folders.size() > files.size())
           || std::ranges::count_if(googleStudentsOf(files), looksLikeFullName) > 1;
}

} // namespace jokenpo
