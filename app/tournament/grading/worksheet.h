#pragma once

#include "tournament/grade_sheet.h"

namespace jokenpo {

/// Moodle's offline grading worksheet. Filling it changes no byte outside the grades' cells.
class Worksheet
{
    Q_DECLARE_TR_FUNCTIONS(Worksheet)

public:
    static constexpr int maxMiB = 16;

    struct Filled
    {
        QByteArray content;
        QStringList notes;  ///< How many grades it got, and then who got none and why.
        int keptGrades = 0; ///< Those that were there already, and differ from the rubric's.
    };

    /// Throws Error unless it is a worksheet in English or Portuguese, with grades in points.
    explicit Worksheet(const QString &path);

    /// Throws Error if it is not that of the assignment that these entrants handed in.
    void requireFit(const QList<PlayerRef> &entrants) const;

    /// Gives a student who has no id, such as one who sent late work by e-mail, that of the only
    /// row with their whole name, unless that row is another entrant's.
    void identify(std::span<GradeRow> grades) const;

    /// Throws as requireFit() does.
    [[nodiscard]] Filled fill(std::span<const GradeRow> grades, bool replacesGrades) const;

private:
    struct Row
    {
        QString id;
        QString name;  ///< Empty under blind marking.
        QString group; ///< Empty unless the students hand in as groups.
        QString grade;
        QString maximum;
        bool isLocked = false;
        qsizetype gradeStart = 0; ///< Where the grade's cell is, in bytes.
        qsizetype gradeSize = 0;

        [[nodiscard]] bool belongsTo(const PlayerRef &bot) const;
    };

    bool readRows(char separator);

    QString m_name;
    QByteArray m_content;
    QList<Row> m_rows;
};

} // namespace jokenpo
