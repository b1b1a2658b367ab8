#pragma once

#include "model/task.h"
#include "tournament/class_report.h"

namespace jokenpo {

class TournamentModel;

/// Saves what goes to the students and to Moodle. The work runs in the tournament's exportTask(),
/// and a failure comes as its exportFailed().
class GradeExport : public QObject
{
    Q_OBJECT

public:
    explicit GradeExport(TournamentModel &tournament, QObject *parent = nullptr);

    // These two use `folder` if it is empty, and otherwise a new folder inside it, so that no file
    // that the teacher has worked on is replaced.
    void saveKit(const QString &folder, const Rubric &rubric, Variant variant);
    void saveGrades(const QString &folder);

    /// Saves the last grades again, with this worksheet filled in.
    void fillWorksheet(const QString &path);
    /// The same with the last worksheet, whose own grades now give way.
    void replaceGrades();

    /// Where the last kit or grades went.
    [[nodiscard]] const QString &folder() const { return m_folder; }
    /// What was saved, and what to do with it.
    [[nodiscard]] QString report() const;
    [[nodiscard]] bool offersWorksheet() const { return !m_saved.feedback.isEmpty(); }
    [[nodiscard]] bool hasKeptGrades() const { return m_saved.filled.keptGrades > 0; }

signals:
    /// What was saved before no longer stands.
    void started();
    void saved();

private:
    void saveReport(const std::function<QString()> &findFolder, const QString &worksheet,
                    bool replacesGrades);

    TournamentModel &m_tournament;
    QString m_folder;
    QString m_worksheet;
    ClassReport::Saved m_saved; ///< Empty after a kit.
};

} // namespace jokenpo
