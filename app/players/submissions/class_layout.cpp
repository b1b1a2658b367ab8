#include "players/submissions/class_layout.h"

#include "players/submissions/file_names.h"

using namespace Qt::StringLiterals;

namespace jokenpo {

namespace {

QSet<QString> studentsNamedBy(const Site &site, const QStringList &files)
{
    QSet<QString> students;
    for (const QString &file : files) {
        if (const std::optional<Place> place = site.read(file))
            students << place->student;
    }
    return students;
}

/// Whether most of the bots and archives, or else of all files, are named in the site's way.
bool fitsMost(const Site &site, const QStringList &files)
{
    QStringList work = files;
    work.removeIf(std::not_fn(isWorkName));
    const QStringList &counted = work.isEmpty() && site.kind != Site::Kind::Google ? files : work;
    return 2
               * std::ranges::count_if(
                   counted, [&](const QString &file) { return site.read(file).has_value(); })
           > counted.size();
}

} // namespace

bool marksProject(const QString &name)
{
    static const QRegularExpression pattern(
        uR"(^(src|nbproject|pom\.xml|build\.xml|build\.gradle(\.kts)?|CMakeLists\.txt)$)"_s);
    return name.contains(pattern);
}

ClassLayout::ClassLayout(const QList<SourceEntry> &entries, QString name)
    : m_parent(std::move(name))
{
    unwrap(entries);
    for (const Site &site : allSites()) {
        for (const SourceEntry &entry : entries) {
            if (!site.isFlat() && !unwrapped(entry).isEmpty() && site.read(pathForSites(entry)))
                m_foldersOfSite << unwrapped(entry).front();
        }
        if (!m_foldersOfSite.isEmpty()) {
            m_sites << &site;
            break;
        }
    }
    if (m_sites.isEmpty() || m_sites.front()->kind == Site::Kind::GitHub)
        findFlatSites();
}

void ClassLayout::unwrap(const QList<SourceEntry> &entries)
{
    constexpr qsizetype maxWrappers = 8;
    const auto isStudentsFolder = [this](const Site &site) {
        return !site.isFlat() && site.read(m_parent + u'/' + m_folders.front() + u'/');
    };
    for (;;) {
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
        if (m_folders.size() != 1 || !m_files.isEmpty() || isRefused
            || marksProject(m_folders.front()) || std::ranges::any_of(allSites(), isStudentsFolder)
            || m_wrappers.size() == maxWrappers)
            return;
        m_parent = m_folders.front();
        m_wrappers << m_parent;
    }
}

/// Google has two ways round, and the one that gives more full names comes first.
void ClassLayout::findFlatSites()
{
    const auto evidence = [this](const Site *site) {
        const QSet<QString> students = studentsNamedBy(*site, m_files);
        return std::tuple(site->kind != Site::Kind::Google,
                          std::ranges::count_if(students, looksLikeFullName), students.size());
    };
    QList<const Site *> flat;
    for (const Site &site : allSites()) {
        if (site.isFlat() && fitsMost(site, m_files))
            flat << &site;
    }
    std::ranges::stable_sort(flat, std::greater(), evidence);
    if (!flat.isEmpty() && evidence(flat.front()) > std::tuple(false, 0, 1))
        m_sites << flat;
}

bool ClassLayout::isCertainlyFromSite() const
{
    if (m_sites.isEmpty())
        return false;
    const Site &site = *m_sites.front();
    if (site.kind == Site::Kind::GitHub && m_sites.size() == 1)
        return m_folders.size() > m_files.size();
    return site.kind != Site::Kind::Google
           || std::ranges::count_if(studentsNamedBy(site, m_files), looksLikeFullName) > 1;
}

QString ClassLayout::pathForSites(const SourceEntry &entry) const
{
    return m_parent + u'/' + unwrapped(entry).join(u'/') + (entry.isFolder ? "/"_L1 : ""_L1);
}

/// A student may have named their file the other way round from their classmates.
std::optional<Place> ClassLayout::siteNamingOf(const SourceEntry &entry) const
{
    const QStringList path = unwrapped(entry);
    std::optional<Place> first;
    for (const Site *site : m_sites) {
        if (site->isFlat() && (path.size() > 1 || entry.isFolder))
            continue;
        std::optional<Place> place =
            site->read(site->isFlat() ? path.front() : pathForSites(entry));
        if (place
            && (site->kind != Site::Kind::Google || place->student.front().isUpper()
                || place->student.contains(u' ')))
            return place;
        if (!first)
            first = place;
    }
    return first;
}

std::optional<Place> ClassLayout::placeOf(const SourceEntry &entry) const
{
    const QStringList path = unwrapped(entry);
    if (path.isEmpty())
        return std::nullopt;
    if (std::optional<Place> named = siteNamingOf(entry)) {
        if (named->path.isEmpty() && !entry.isFolder)
            named->path << path.back();
        return named;
    }

    const QString &top = path.front();
    if (m_foldersOfSite.contains(top))
        return std::nullopt;
    if (path.size() > 1 || entry.isFolder)
        return Place{.student = top, .path = path.sliced(1)};
    if (isWorkName(top) || entry.refusal)
        return Place{.student = stemOf(top), .path = path, .isAlone = isCodeName(top)};
    return std::nullopt;
}

} // namespace jokenpo
