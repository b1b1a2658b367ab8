#include "ui/tournament/entrants_view.h"

#include "model/tournament/tournament_setup.h"
#include "players/bot_lookup.h"
#include "ui/tournament/entrant_delegate.h"
#include "ui/tournament/entrant_details.h"
#include "ui/widgets/accessibility.h"
#include "ui/widgets/parts.h"
#include "ui/widgets/screen_reader_actions.h"
#include "ui/widgets/translated.h"

#include <QListView>

using namespace Qt::StringLiterals;

namespace jokenpo {

EntrantsView::EntrantsView(TournamentSetup &setup, QWidget *parent)
    : QWidget(parent)
    , m_setup(setup)
    , m_entrants(setup.entrants())
    , m_summary(makeParagraph(u"checkSummary"_s, "heading"))
    , m_check(makeButton(u"checkEntrants"_s, "small"))
    , m_list(new QListView)
    , m_details(new EntrantDetails(m_entrants))
    , m_hint(makeParagraph(u"entryHint"_s, "muted"))
    , m_warning(makeParagraph(u"entryWarning"_s, "doubt"))
    , m_untickEarlier(makeButton(u"untickEarlier"_s, "small"))
    , m_remove(makeButton(u"removeEntrant"_s, "small"))
{
    m_list->setObjectName(u"entrants"_s);
    m_list->setModel(&m_entrants);
    clickCellsForScreenReaders(m_list);
    m_list->setItemDelegate(new EntrantDelegate(this));
    m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_list->setSpacing(2);
    m_list->setUniformItemSizes(true);

    QHBoxLayout *header = makeRow(6, {{m_summary, 1}, m_check});
    QHBoxLayout *footer = makeRow(6, {{m_hint, 1}, {m_warning, 1}, m_untickEarlier, m_remove});
    setLayout(makeColumn(6, {header, {m_list, 1}, m_details, footer}));

    connect(m_details, &EntrantDetails::fileChanged, this, [this] {
        showHint();
        m_setup.checkIfIsolated();
    });
    m_summaryTimer.setSingleShot(true);
    connect(&m_summaryTimer, &QTimer::timeout, this,
            [this] { showText(m_summary, m_setup.check().summary()); });
    connect(m_check, &QPushButton::clicked, &setup, &TournamentSetup::requestCheck);
    connect(&setup.check(), &EntrantCheck::changed, this, &EntrantsView::refresh);
    connect(&setup.check(), &EntrantCheck::finished, this, [this](const QStringList &skipped) {
        if (!skipped.isEmpty())
            showReport(BotLookup::skippedWarning(skipped), true);
        else if (m_shownRow == m_list->currentIndex())
            showFirstProblem();
        announce(this, m_summary->text());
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
        m_check->setText(tr("Try the bots"));
        m_check->setToolTip(tr("Plays each ticked bot once, to see whether it can"));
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
    showFirstProblem();
    announce(this, report);
}

void EntrantsView::showFirstProblem()
{
    m_shownRow = m_entrants.index(m_entrants.rowToShow());
    m_list->setCurrentIndex(m_shownRow);
    layout()->activate(); // The list may just have lost room to the details below it.
    m_list->scrollTo(m_shownRow);
}

void EntrantsView::refresh()
{
    const QModelIndex current = m_list->currentIndex();
    m_details->display(current);
    m_summaryTimer.start(0);
    m_check->setVisible(!m_entrants.chosenPrograms(false).isEmpty());
    m_check->setEnabled(!m_setup.check().isRunning());

    m_untickEarlier->setVisible(m_entrants.hasEarlierTicks());
    m_remove->setEnabled(m_entrants.isRemovable(current.row()));
}

} // namespace jokenpo
