#include "ui/tournament/assignment_steps.h"

#include "model/tournament/grade_export.h"
#include "model/tournament/tournament_model.h"
#include "model/tournament/tournament_setup.h"
#include "ui/tournament/match_settings.h"
#include "ui/tournament/rubric_dialog.h"
#include "ui/tournament/run_controls.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/parts.h"
#include "ui/widgets/translated.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPushButton>

using namespace Qt::StringLiterals;

namespace jokenpo {

AssignmentSteps::AssignmentSteps(TournamentModel &tournament, TournamentSetup &setup,
                                 GradeExport &exports, QWidget *parent)
    : QWidget(parent)
    , m_tournament(tournament)
    , m_setup(setup)
    , m_exports(exports)
    , m_kit(makeButton(u"saveKit"_s, "small"))
    , m_rubric(makeButton(u"editRubric"_s, "small"))
    , m_grades(makeButton(u"exportGrades"_s, "small"))
    , m_gradesHint(makeParagraph("muted"))
{
    auto *controls = new RunControls(tournament, setup);
    auto *settings = new MatchSettings(setup);
    QLabel *dropHint = makeParagraph("muted");
    QPushButton *unfold = makeButton(u"matchSettings"_s, "link");
    QPushButton *workshop = makeButton(u"buildEntrant"_s, "link");
    unfold->setCheckable(true);
    setFocusProxy(controls);
    m_lockedDuringPlay = {m_rubric, makeAddButtons(), settings};

    QVBoxLayout *column = makeColumn(6);
    setLayout(column);
    const auto addStep = [column](const char *title, BoxItems parts) {
        QVBoxLayout *lines = makeColumn(6, {makeTitle([title] { return tr(title); })});
        lines->setContentsMargins(0, 0, 0, 8);
        addItems(lines, parts);
        QWidget *step = makeGroup(lines);
        column->addWidget(step);
        return step;
    };
    // The settings take the place of all steps but the one that they are for.
    QWidgetList foldedSteps{
        addStep(QT_TR_NOOP("1. Hand out the kit"), {makeKitButtons()}),
        addStep(QT_TR_NOOP("2. Add the bots"), {dropHint, m_lockedDuringPlay[1]})};
    addStep(QT_TR_NOOP("3. Look at the flags, and play"), {controls});
    foldedSteps << addStep(QT_TR_NOOP("4. Return the grades"), {m_grades, m_gradesHint});
    addItems(column, {makeRow(8, {unfold, Stretch{}, workshop}), settings, Stretch{}});
    settings->hide();

    const auto nameFold = [unfold] {
        unfold->setText(unfold->isChecked() ? tr("Close the settings ▴") : tr("Settings ▾"));
    };
    connect(unfold, &QPushButton::toggled, settings, [=](bool isOpen) {
        for (QWidget *step : foldedSteps)
            step->setVisible(!isOpen);
        settings->setVisible(isOpen);
        nameFold();
    });
    connect(workshop, &QPushButton::clicked, this, &AssignmentSteps::workshopRequested);
    connect(controls, &RunControls::showRequested, this, &AssignmentSteps::showRequested);
    connect(m_grades, &QPushButton::clicked, this, &AssignmentSteps::exportGrades);
    connect(&tournament, &TournamentModel::stateChanged, this, &AssignmentSteps::refresh);
    connect(&tournament.exportTask(), &Task::runningChanged, this, &AssignmentSteps::refresh);
    keepTranslated(this, [=, this] {
        m_kit->setText(tr("Save the kit…"));
        m_kit->setToolTip(tr("A folder for the students: the assignment, starters and a tester"));
        m_rubric->setText(tr("Rubric…"));
        dropHint->setText(tr("Drop the class's zip here, or any bot."));
        m_grades->setText(tr("Export grades…"));
        m_grades->setToolTip(tr("A grade sheet, a page for each entrant and Moodle's files, once "
                                "every match has been played"));
        m_gradesHint->setText(tr("You can see them first under Entrants."));
        workshop->setText(tr("Build a bot ›"));
        nameFold();
    });
    refresh();
}

QWidget *AssignmentSteps::makeKitButtons()
{
    connect(m_kit, &QPushButton::clicked, this, [this] {
        Dialogs::chooseFolder(
            this, tr("Choose a folder for the kit"), [this](const QString &folder) {
                m_exports.saveKit(folder, m_setup.rubric(), m_setup.settings().rules.variant);
            });
    });
    connect(m_rubric, &QPushButton::clicked, this,
            [this] { (new RubricDialog(m_setup, window()))->open(); });
    return makeGroup(makeRow(6, {m_kit, m_rubric}));
}

QWidget *AssignmentSteps::makeAddButtons()
{
    QPushButton *files = makeButton(u"addFiles"_s, "small");
    QPushButton *folder = makeButton(u"addFolder"_s, "small");
    connect(files, &QPushButton::clicked, this, [this] {
        Dialogs::openEntrants(this, [this](const QStringList &paths) { emit pathsChosen(paths); });
    });
    connect(folder, &QPushButton::clicked, this, [this] {
        Dialogs::chooseFolder(this, tr("Choose a folder of bots or of students' folders"),
                              [this](const QString &path) { emit pathsChosen({path}); });
    });
    keepTranslated(this, [=] {
        files->setText(tr("Add zip or files…"));
        folder->setText(tr("Add folder…"));
    });

    return makeGroup(makeRow(6, {files, folder}));
}

void AssignmentSteps::exportGrades()
{
    const auto chooseFolder = [this] {
        Dialogs::chooseFolder(this, tr("Choose a folder for the grades"),
                              [this](const QString &folder) { m_exports.saveGrades(folder); });
    };
    if (!m_setup.isEdited()) {
        chooseFolder();
        return;
    }
    Dialogs::confirm(
        this,
        tr("The entrants or the settings have changed since these matches were played. "
           "To have the changes in the grades, press Start first."),
        tr("Export anyway"), chooseFolder);
}

void AssignmentSteps::refresh()
{
    for (QWidget *widget : std::as_const(m_lockedDuringPlay))
        widget->setEnabled(!m_tournament.isUnderWay());
    const bool isIdle = !m_tournament.exportTask().isRunning();
    m_kit->setEnabled(isIdle);
    const bool isComplete = m_tournament.state() == TournamentModel::State::Complete;
    m_grades->setEnabled(isIdle && isComplete);
    m_gradesHint->setVisible(isComplete && m_tournament.plan().rubric);
}

} // namespace jokenpo
