#include "tournament/grading/feedback_zip.h"

#include "text/error.h"

#include <QRegularExpression>

#include <archive.h>
#include <archive_entry.h>

using namespace Qt::StringLiterals;

namespace jokenpo {

namespace {

/// Moodle reads only the id, as the second of the parts between underscores. Before version 4.1 it
/// needs the last underscore too.
QByteArray feedbackPathOf(const Submission &submission)
{
    static const QRegularExpression accent(uR"(\p{M})"_s);
    static const QRegularExpression other(uR"([^A-Za-z0-9-]+)"_s);
    const QString name = submission.bareName()
                             .normalized(QString::NormalizationForm_D)
                             .remove(accent)
                             .replace(other, u" "_s)
                             .trimmed();
    return u"%1_%2_assignsubmission_file_/feedback.html"_s
        .arg(name.isEmpty() ? u"Student"_s : name, submission.id)
        .toLatin1();
}

la_ssize_t appendToZip(archive * /*writer*/, void *zip, const void *bytes, std::size_t size)
{
    static_cast<QByteArray *>(zip)->append(static_cast<const char *>(bytes),
                                           static_cast<qsizetype>(size));
    return static_cast<la_ssize_t>(size);
}

} // namespace

QByteArray feedbackZipOf(std::span<const GradeRow> rows, const QMap<QString, QByteArray> &pages)
{
    QMap<QByteArray, QByteArray> files;
    for (const GradeRow &row : rows) {
        if (const Submission *submission = row.bot.submission();
            submission && submission->isInMoodle && !submission->id.isEmpty())
            files[feedbackPathOf(*submission)] = pages[row.page];
    }
    if (files.isEmpty())
        return {};

    QByteArray zip;
    const std::unique_ptr<archive, decltype(&archive_write_free)> writer(archive_write_new(),
                                                                         archive_write_free);
    const auto require = [&](la_ssize_t status) {
        if (status < 0)
            throw Error{QString::fromUtf8(archive_error_string(writer.get()))};
    };
    archive_write_set_format_zip(writer.get());
    archive_write_set_bytes_in_last_block(writer.get(), 1);
    require(archive_write_open(writer.get(), &zip, nullptr, appendToZip, nullptr));
    for (const auto [path, page] : files.asKeyValueRange()) {
        const std::unique_ptr<archive_entry, decltype(&archive_entry_free)> entry(
            archive_entry_new(), archive_entry_free);
        archive_entry_set_pathname(entry.get(), path.constData());
        archive_entry_set_mode(entry.get(), AE_IFREG | 0644);
        archive_entry_set_size(entry.get(), page.size());
        require(archive_write_header(writer.get(), entry.get()));
        require(archive_write_data(writer.get(), page.constData(),
                                   static_cast<std::size_t>(page.size())));
    }
    require(archive_write_close(writer.get()));
    return zip;
}

} // namespace jokenpo
