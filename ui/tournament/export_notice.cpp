#include "ui/tournament/export_notice.h"

#include "model/tournament/grade_export.h"
#include "model/tournament/tournament_model.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/parts.h"
#include "ui/widgets/translated.h"

#include <QDesktopServices>
#include <QDir>
#include <QPushButton>
#include <QUrl>

using namespace Qt::StringLiterals;

namespace jokenpo {

ExportNotice::ExportNotice(GradeExport &exports, const TournamentModel &tournament, QWidget *parent)
    : Notice(u"gradesSaved"_s, parent)
{
    putButtonsBelow();
    QPushButton *worksheet = addButton(u"chooseWorksheet"_s);
    QPushButton *replace = addButton(u"replaceGrades"_s);
    QPushButton *open = addButton(u"openGrades"_s);
    QPushButton *close = addButton(u"closeGradesSaved"_s);
    const auto describe = [=, this, &exports] {
        setMessage(exports.report());
        setToolTip(plainToolTip(QDir::toNativeSeparators(exports.folder())));
        worksheet->setText(tr("Choose the worksheet…"));
        worksheet->setVisible(exports.offersWorksheet() && !exports.hasKeptGrades());
        replace->setText(tr("Replace those grades"));
        replace->setVisible(exports.hasKeptGrades());
        open->setText(tr("Open the folder"));
        close->setText(tr("Close"));
    };
    keepTranslated(this, describe);
    connect(&exports, &GradeExport::saved, this, [=, this] {
        describe();
        show();
    });

    connect(worksheet, &QPushButton::clicked, this, [this, &exports] {
        Dialogs::openWorksheet(this,
                               [&exports](const QString &path) { exports.fillWorksheet(path); });
    });
    connect(replace, &QPushButton::clicked, &exports, &GradeExport::replaceGrades);
    connect(open, &QPushButton::clicked, this, [this, &exports] {
        if (!QDesktopServices::openUrl(QUrl::fromLocalFile(exports.folder())))
            setMessage(
                tr("No program could open '%1'.").arg(QDir::toNativeSeparators(exports.folder())));
    });
    connect(close, &QPushButton::clicked, this, &QWidget::hide);
    connect(&exports, &GradeExport::started, this, &QWidget::hide);
    // What was exported is then no longer what is shown.
    connect(&tournament, &TournamentModel::resultsChanged, this, &QWidget::hide);
}

} // namespace jokenpo
