#pragma once

#include "players/submissions/file_source.h"

#include <filesystem>
#include <vector>

namespace jokenpo {

/// A folder and all that is below it, or a single file. Links are listed as refused, and never
/// followed. It uses std::filesystem, because Qt passes over names that are not UTF-8.
class FolderSource : public FileSource
{
public:
    /// `progress` is only asked whether to go on.
    FolderSource(const QString &path, const Progress &progress);

    void read(const SourceEntry &entry, const Sink &sink) override;

    /// The names directly in a folder that are not UTF-8, as well as they can be shown.
    static QStringList misencodedNames(const QString &path);

private:
    /// Returns why the folder could not be listed whole.
    std::optional<ArchiveProblem::Kind> list(const std::filesystem::path &folder,
                                             const QStringList &path, const Progress &progress);

    std::vector<std::filesystem::path> m_files;
};

} // namespace jokenpo
