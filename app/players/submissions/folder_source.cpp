#include "players/submissions/folder_source.h"

#include "platform/output_folder.h"
#include "players/submissions/file_names.h"
#include "players/submissions/size_limits.h"

#include <QDir>

#include <algorithm>
#include <fstream>

namespace jokenpo {
namespace {

QByteArray nameBytesOf(const std::filesystem::path &path)
{
    const std::u8string name = path.filename().u8string();
    return {reinterpret_cast<const char *>(name.data()), std::ssize(name)};
}

QString usableNameOf(const std::filesystem::path &path)
{
    const QByteArray bytes = nameBytesOf(path);
    return tidyFileName(bytes.isValidUtf8() ? QString::fromUtf8(bytes)
                                            : QString::fromLatin1(bytes));
}

/// Sorted. It stops after `maxCount`, and sets `error` if the folder cannot be read.
std::vector<std::filesystem::directory_entry> childrenOf(const std::filesystem::path &folder,
                                                         int maxCount, std::error_code &error)
{
    std::vector<std::filesystem::directory_entry> children;
    for (std::filesystem::directory_iterator child(folder, error);
         !error && child != std::filesystem::directory_iterator()
         && std::ssize(children) < maxCount;
         child.increment(error))
        children.push_back(*child);
    std::ranges::sort(children);
    return children;
}

/// A report, logs or kept results that were written beside the students' folders.
bool holdsOnlyOutput(const std::filesystem::path &path)
{
    const QDir folder(path);
    return OutputFolder::wasCreated(folder)
           && std::ranges::none_of(folder.entryList(QDir::Files), isCodeName);
}

} // namespace

FolderSource::FolderSource(const QString &path, const Progress &progress)
    : FileSource(path)
{
    if (const QFileInfo file(path); file.isFile()) {
        add({.path = {file.fileName()}, .size = file.size()});
        m_files.emplace_back(path.toStdU16String());
        return;
    }
    if (const auto refusal = list(path.toStdU16String(), {}, progress))
        refuse(*refusal, {}, maxSubmissionFiles);
    dropPythonEnvironments();
}

std::optional<ArchiveProblem::Kind> FolderSource::list(const std::filesystem::path &folder,
                                                       const QStringList &path,
                                                       const Progress &progress)
{
    using enum ArchiveProblem::Kind;
    // The levels that count start at a student's folder, which may itself be some way down.
    constexpr int maxLevels = 2 * maxPathLevels;
    if (path.size() > maxLevels)
        return PathTooLong;
    std::error_code error;
    const auto children = childrenOf(folder, maxSubmissionFiles + 1, error);
    if (error)
        return Unreadable;
    if (std::ssize(children) > maxSubmissionFiles)
        return TooManyFiles;

    for (const std::filesystem::directory_entry &child : children) {
        progress.report(0, 1);
        if (entries().size() > maxClassFiles)
            refuse(TooManyFiles, {}, maxClassFiles);
        SourceEntry entry{.path = path};
        entry.path << usableNameOf(child.path());
        if (isClutterName(entry.path.back()) || holdsOnlyOutput(child.path()))
            continue;
        const std::filesystem::file_type type = child.symlink_status(error).type();
        entry.isFolder = child.is_directory(error);
        if (type == std::filesystem::file_type::directory) {
            entry.refusal = list(child.path(), entry.path, progress);
        } else if (type == std::filesystem::file_type::regular) {
            entry.size = static_cast<qint64>(child.file_size(error));
            entry.index = std::ssize(m_files);
            m_files.push_back(child.path());
        } else {
            entry.refusal = type == std::filesystem::file_type::none ? Unreadable : Link;
        }
        add(entry);
    }
    return std::nullopt;
}

void FolderSource::read(const SourceEntry &entry, const Sink &sink)
{
    std::ifstream file(m_files.at(entry.index), std::ios::binary);
    QByteArray block(blockSize, Qt::Uninitialized);
    while (file.read(block.data(), blockSize).gcount() > 0)
        sink(QByteArrayView(block).first(file.gcount()));
    if (!file.eof())
        refuse(ArchiveProblem::Kind::Unreadable, entry.path.join(u'/'));
}

QStringList FolderSource::misencodedNames(const QString &path)
{
    QStringList names;
    std::error_code error;
    for (const auto &child : childrenOf(path.toStdU16String(), maxClassFiles, error)) {
        if (!nameBytesOf(child.path()).isValidUtf8())
            names << usableNameOf(child.path());
    }
    return names;
}

} // namespace jokenpo
