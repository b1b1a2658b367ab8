#pragma once

#include "players/submissions/file_source.h"
#include "players/submissions/sites.h"

namespace jokenpo {

/// Says whose each file of a source is, from the names alone.
class ClassLayout
{
public:
    /// `name` is that of the folder, or of the archive without its suffix.
    ClassLayout(const QList<SourceEntry> &entries, QString name);

    /// Whether a site's naming shows that these are students' submissions.
    [[nodiscard]] bool isFromSite() const { return !m_sites.isEmpty(); }
    /// Whether it is a site's download even as a folder, where it could pass for a folder of bots.
    [[nodiscard]] bool isCertainlyFromSite() const;

    /// The folders that hold everything else, outermost first.
    [[nodiscard]] const QStringList &wrappers() const { return m_wrappers; }
    /// What is at the top, inside those.
    [[nodiscard]] const QStringList &folders() const { return m_folders; }
    [[nodiscard]] const QStringList &files() const { return m_files; }
    [[nodiscard]] QStringList unwrapped(const SourceEntry &entry) const
    {
        return entry.path.mid(m_wrappers.size());
    }

    /// Where an entry goes if the source is a class: by the site's naming, and otherwise to a
    /// student who is named after the folder, archive or bot at the top. Nothing if it is nobody's.
    [[nodiscard]] std::optional<Place> placeOf(const SourceEntry &entry) const;

private:
    void unwrap(const QList<SourceEntry> &entries);
    void findFlatSites();
    [[nodiscard]] QString pathForSites(const SourceEntry &entry) const;
    [[nodiscard]] std::optional<Place> siteNamingOf(const SourceEntry &entry) const;

    QString m_parent; ///< The name of what directly holds the top.
    QStringList m_wrappers;
    QStringList m_folders;
    QStringList m_files;
    QList<const Site *> m_sites;
    QSet<QString> m_foldersOfSite; ///< Those at the top that have the site's names in them.
};

/// Whether it shows that the folder that holds it is one project.
bool marksProject(const QString &name);

} // namespace jokenpo
