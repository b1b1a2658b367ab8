#include "players/submissions/file_source.h"

#include "players/submissions/file_names.h"

#include <QFileInfo>
#include <QSet>

#include <algorithm>

using namespace Qt::StringLiterals;

namespace jokenpo {

FileSource::FileSource(const QString &path)
    : m_name(tidyFileName(QFileInfo(path).fileName()))
{
}

void FileSource::refuse(ArchiveProblem::Kind kind, const QString &entry, int limit) const
{
    throw ArchiveError({kind, m_name, entry, limit});
}

void FileSource::add(SourceEntry entry)
{
    const auto clutter = std::ranges::find_if(entry.path, isClutterName);
    if (clutter != entry.path.end())
        entry = {.path = QStringList(entry.path.begin(), clutter), .isFolder = true};
    const bool isRepeated = entry.isFolder && !entry.refusal && !m_entries.isEmpty()
                            && m_entries.back().path == entry.path;
    if (!entry.path.isEmpty() && !isRepeated)
        m_entries << std::move(entry);
}

void FileSource::dropPythonEnvironments()
{
    // The environment may be the student's own folder, so only the parts that Python made go.
    static const QStringList parts{u"bin"_s,     u"include"_s, u"lib"_s, u"lib64"_s,
                                   u"scripts"_s, u"share"_s,   u"etc"_s};
    QSet<QStringList> environments;
    for (const SourceEntry &entry : std::as_const(m_entries)) {
        if (entry.path.back() == "pyvenv.cfg"_L1)
            environments << entry.path.first(entry.path.size() - 1);
    }
    m_entries.removeIf([&](const SourceEntry &entry) {
        for (qsizetype level = 0; level < entry.path.size(); ++level) {
            if (parts.contains(entry.path[level], Qt::CaseInsensitive)
                && environments.contains(entry.path.first(level)))
                return true;
        }
        return false;
    });
}

} // namespace jokenpo
