#include "ui/tournament/entrants_view.h"

#include "model/tournament/tournament_setup.h"
#include "ui/tournament/entrant_delegate.h"
#include "ui/widgets/accessibility.h"
#include "ui/widgets/choice_box.h"
#include "ui/widgets/parts.h"
#include "ui/widgets/screen_reader_actions.h"
#include "ui/widgets/translated.h"

#include <QListView>
#include <QPlainTextEdit>

using namespace Qt::StringLiterals;

namespace jokenpo {

EntrantsView::EntrantsView(TournamentSetup &setup, QWidget *parent)
    : QWidget(parent)
    , m_entrants(setup.entrants())
    , m_list(new QListView)
    , m_problem(makeTextPane(u"entrantProblem"_s))
    , m_fileLabel(makeLabel())
    , m_file(new ChoiceBox(u"entrantFile"_s))
    , m_hint(makeParagraph("muted"))
    , m_warning(makeParagraph("doubt"))
    , m_untickEarlier(makeButton(u"untickEarlier"_s, "small"))
    , m_remove(makeButton(u"removeEntrant"_s, "small"))
{
    m_list->setObjectName(u"entrants"_s);
    m_list->setModel(&m_entrants);
    clickCellsForScreenReaders(m_list);
    m_list->setItemDelegate(new EntrantDelegate(this));
    m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_list->setSpacing(2);
    m_hint->setObjectName(u"entryHint"_s);
    m_warning->setObjectName(u"entryWarning"_s);
    m_fileLabel->setBuddy(m_file);
    m_file->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    applyOnZoom(this, [this] { m_problem->setFixedHeight(heightOfLines(5)); });

    QHBoxLayout *file = makeRow(8);
    file->addWidget(m_fileLabel);
    file->addWidget(m_file, 1);
    QHBoxLayout *footer = makeRow(6);
    footer->addWidget(m_hint, 1);
    footer->addWidget(m_warning, 1);
    footer->addWidget(m_untickEarlier);
    footer->addWidget(m_remove);
    QVBoxLayout *column = makeColumn(6);
    column->addWidget(m_list, 1);
    column->addWidget(m_problem);
    column->addLayout(file);
    column->addLayout(footer);
    setLayout(column);

    connect(m_file, &QComboBox::activated, this, [this](int index) {
        m_entrants.pickFile(m_list->currentIndex().row(), m_file->itemText(index));
        showHint(); // The count of problems is out of date.
    });
    connect(m_remove, &QPushButton::clicked, this,
            [this] { m_entrants.remove(m_list->currentIndex().row()); });
    connect(m_untickEarlier, &QPushButton::clicked, &m_entrants, &EntrantListModel::untickEarlier);
    connect(m_list->selectionModel(), &QItemSelectionModel::currentChanged, this,
            &EntrantsView::refresh);
    connect(&m_entrants, &EntrantListModel::dataChanged, this, &EntrantsView::refresh);
    connect(&m_entrants, &EntrantListModel::modelReset, this, &EntrantsView::showHint);
    connect(&setup, &TournamentSetup::changed, this, &EntrantsView::refresh);
    connect(&setup.reader(), &EntrantReader::added, this, &EntrantsView::showReport);
    keepTranslated(this, [this] {
        m_list->setAccessibleName(tr("Entrants"));
        m_problem->setAccessibleName(tr("Problem"));
        m_fileLabel->setText(tr("File that plays"));
        m_file->setPurpose(m_fileLabel->text());
        m_file->setPlaceholderText(tr("Pick a file…"));
        showHint();
        m_untickEarlier->setText(tr("Untick the others"));
        m_untickEarlier->setToolTip(tr("Leaves ticked only the bots that you have just added"));
        m_remove->setText(tr("Remove"));
        refresh();
    });
}

void EntrantsView::showHint()
{
    m_warning->hide();
    m_hint->show();
    m_hint->setText(tr("Every ticked bot will play every other."));
}

void EntrantsView::showReport(const QString &report, bool isWarning)
{
    m_warning->setVisible(isWarning);
    m_hint->setVisible(!isWarning);
    (isWarning ? m_warning : m_hint)->setText(report);
    m_list->setCurrentIndex(m_entrants.index(m_entrants.rowToShow()));
    layout()->activate(); // The list may just have lost room to the problem below it.
    m_list->scrollTo(m_list->currentIndex());
    announce(this, report);
}

void EntrantsView::refresh()
{
    const QModelIndex current = m_list->currentIndex();
    const QString problem = current.data(EntrantListModel::problemRole).toString();
    const QString text = current.data().toString() + u'\n' + problem;
    m_problem->setVisible(!problem.isEmpty());
    if (text != m_problem->toPlainText())
        m_problem->setPlainText(text);

    const QString file = current.data(EntrantListModel::fileRole).toString();
    const QStringList candidates = current.data(EntrantListModel::candidatesRole).toStringList();
    const bool hasChoice = !candidates.isEmpty() && candidates != QStringList{file};
    m_fileLabel->setVisible(hasChoice);
    m_file->setVisible(hasChoice);
    m_file->setLabels(candidates);
    m_file->setCurrentIndex(static_cast<int>(candidates.indexOf(file)));

    m_untickEarlier->setVisible(m_entrants.hasEarlierTicks());
    m_remove->setEnabled(m_entrants.isRemovable(current.row()));
}

} // namespace jokenpo
