#include "model/tournament/grade_export.h"

#include "model/tournament/tournament_model.h"
#include "tournament/grading/kit.h"
#include "tournament/report.h"

#include <QDir>

using namespace Qt::StringLiterals;

namespace jokenpo {

namespace {

QString emptyFolderAt(const QDir &chosen, const QString &name)
{
    if (chosen.isEmpty())
        return chosen.path();
    QString unused = name;
    for (int copy = 2; chosen.exists(unused); ++copy)
        unused = name + u'-' + QString::number(copy);
    return chosen.filePath(unused);
}

} // namespace

GradeExport::GradeExport(TournamentModel &tournament, QObject *parent)
    : QObject(parent)
    , m_tournament(tournament)
{
}

void GradeExport::saveKit(const QString &folder, const Rubric &rubric, Variant variant)
{
    emit started();
    const auto write = [=](const Progress & /*progress*/) {
        QString target = emptyFolderAt(folder, u"kit"_s);
        Kit(rubric, variant).save(target);
        return target;
    };
    m_tournament.exportTask().start(tr("Exporting…"), write, [this](const Result<QString> &target) {
        if (!target) {
            emit m_tournament.exportFailed(target.error());
            return;
        }
        m_folder = *target;
        m_saved = {};
        emit saved();
    });
}

void GradeExport::saveGrades(const QString &folder)
{
    emit started();
    saveReport(
        [folder, name = tr("grades", "a folder's name")] { return emptyFolderAt(folder, name); },
        {}, false);
}

void GradeExport::fillWorksheet(const QString &path)
{
    saveReport([folder = m_folder] { return folder; }, path, false);
}

void GradeExport::replaceGrades()
{
    saveReport([folder = m_folder] { return folder; }, m_worksheet, true);
}

void GradeExport::saveReport(const std::function<QString()> &findFolder, const QString &worksheet,
                             bool replacesGrades)
{
    const auto write = [=, played = m_tournament.archive()](const Progress &progress) {
        ClassReport report(played.plan);
        if (!worksheet.isEmpty())
            report.setWorksheet(Worksheet(worksheet), replacesGrades);
        const Progress counting = progress.step(0, 0.5);
        for (qsizetype index = 0; index < played.records.size(); ++index) {
            counting.report(index, played.records.size());
            report.add(played.records[index]);
        }
        return report.save(findFolder(), played.roster, localSheetStyle(), progress.step(0.5, 1));
    };
    m_tournament.exportTask().start(tr("Exporting…"), write,
                                    [this, worksheet](const Result<ClassReport::Saved> &files) {
                                        if (!files) {
                                            emit m_tournament.exportFailed(files.error());
                                            return;
                                        }
                                        m_saved = *files;
                                        m_folder = QFileInfo(m_saved.sheet).path();
                                        m_worksheet = worksheet;
                                        emit saved();
                                    });
}

QString GradeExport::report() const
{
    // With its parent, since an earlier export may lie in that.
    const QString name = QDir::toNativeSeparators(m_folder.section(u'/', -2));
    if (m_saved.sheet.isEmpty())
        return tr("The kit is in the folder '%1'. Hand it out: it has the assignment, three "
                  "starters and a tester.")
            .arg(name);
    if (!m_saved.worksheet.isEmpty()) {
        const QString upload = tr("Upload %1 and %2, from the folder '%3', to Moodle.")
                                   .arg(QFileInfo(m_saved.worksheet).fileName(),
                                        QFileInfo(m_saved.feedback).fileName(), name);
        return (QStringList{upload} + m_saved.filled.notes).join(u'\n');
    }
    const QString where = tr("The grade sheet and the pages are in the folder '%1'.").arg(name);
    return offersWorksheet() ? where + u' '
                                   + tr("To send the grades to Moodle, download the assignment's "
                                        "grading worksheet there, and choose it here.")
                             : where;
}

} // namespace jokenpo
