#include "ui/history/match_list.h"

#include "model/history/history_text.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/parts.h"
#include "ui/widgets/plain_item_delegate.h"
#include "ui/widgets/translated.h"

#include <QHeaderView>
#include <QShortcut>
#include <QTableView>

using namespace Qt::StringLiterals;

namespace jokenpo {

MatchList::MatchList(HistoryModel &history, QWidget *parent)
    : QWidget(parent)
    , m_history(history)
    , m_table(makeTable(u"matches"_s, &history))
    , m_empty(makeParagraph(u"noMatches"_s, "muted"))
    , m_replay(makeButton(u"replay"_s, "primary"))
    , m_tells(makeButton(u"matchTells"_s))
    , m_resume(makeButton(u"resumeMatch"_s))
    , m_delete(makeButton(u"deleteMatches"_s))
{
    arrange();
    const auto relay = [this](void (MatchList::*signal)(const QString &)) {
        return [this, signal] {
            if (const MatchSummary *match = selected())
                emit(this->*signal)(QString(match->info.id));
        };
    };
    connect(m_replay, &QPushButton::clicked, this, relay(&MatchList::replayRequested));
    connect(m_table, &QTableView::activated, this, relay(&MatchList::replayRequested));
    connect(m_tells, &QPushButton::clicked, this, relay(&MatchList::tellsRequested));
    connect(m_resume, &QPushButton::clicked, this, relay(&MatchList::resumeRequested));
    connect(m_delete, &QPushButton::clicked, this, &MatchList::askToDelete);
    new QShortcut(QKeySequence::Delete, m_table, this, &MatchList::askToDelete, Qt::WidgetShortcut);
    connect(m_table->selectionModel(), &QItemSelectionModel::selectionChanged, this,
            &MatchList::onSelectionChanged);
    connect(&history, &HistoryModel::modelReset, this, &MatchList::restoreSelection);
    keepTranslated(this, [this] { retranslate(); });
    restoreSelection();
}

const MatchSummary *MatchList::selected() const
{
    const QItemSelection selection = m_table->selectionModel()->selection();
    return selection.isEmpty() ? nullptr : &m_history.at(selection.front().top());
}

void MatchList::resizeEvent(QResizeEvent * /*event*/)
{
    applySizes();
}

void MatchList::applySizes()
{
    const int digit = fontMetrics().horizontalAdvance(u'0');
    const bool cellsWrap = width() < 100 * digit;
    m_table->setMinimumWidth(heightOfLines(34));
    m_table->verticalHeader()->setDefaultSectionSize(heightOfLines(cellsWrap ? 3.5 : 2.6));
    m_table->setColumnWidth(HistoryModel::When, 15 * digit);
}

void MatchList::arrange()
{
    setFocusProxy(m_table);
    m_table->setSelectionBehavior(QAbstractItemView::SelectRows);
    m_table->setSelectionMode(QAbstractItemView::ExtendedSelection);
    m_table->setTextElideMode(Qt::ElideRight);
    m_table->setWordWrap(true);
    m_table->verticalHeader()->hide();
    m_table->horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
    m_table->horizontalHeader()->setSectionResizeMode(HistoryModel::When, QHeaderView::Fixed);
    applyOnZoom(this, [this] { applySizes(); });
    m_empty->setAlignment(Qt::AlignCenter);

    QHBoxLayout *buttons = makeRow(6, {m_replay, m_tells, m_resume, Stretch{}, m_delete});
    setLayout(makeColumn(8, {{m_table, 1}, {m_empty, 1}, buttons}));
}

void MatchList::onSelectionChanged()
{
    const MatchSummary *match = selected();
    if (match)
        m_chosenId = match == &m_history.at(0) ? QString() : match->info.id;
    for (QPushButton *button : {m_replay, m_tells, m_delete})
        button->setEnabled(match != nullptr);
    m_resume->setEnabled(match && match->canResume());
    emit selectionChanged();
}

void MatchList::restoreSelection()
{
    const bool isEmpty = m_history.rowCount() == 0;
    // While the first rows are loading the table stays, so that it can keep the focus.
    m_table->setVisible(!isEmpty || !m_history.isLoaded());
    m_empty->setVisible(isEmpty && m_history.isLoaded());
    m_table->setCurrentIndex(m_history.index(std::max(0, m_history.rowOf(m_chosenId)), 0));
    onSelectionChanged();
    retranslate();
}

void MatchList::askToDelete()
{
    QStringList ids;
    for (const QItemSelectionRange &range : m_table->selectionModel()->selection()) {
        for (int row = range.top(); row <= range.bottom(); ++row)
            ids << m_history.at(row).info.id;
    }
    ids.removeDuplicates();
    const MatchSummary *first = selected();
    if (!first)
        return;
    const QString question = ids.size() > 1
                                 ? tr("Delete these %L1 matches for good?").arg(ids.size())
                                 : tr("Delete %1, of %2, for good?")
                                       .arg(HistoryText::players(first->info.players),
                                            HistoryText::date(first->info.started));
    Dialogs::confirm(this, question, tr("Delete"), [this, ids] { emit deletionConfirmed(ids); });
}

void MatchList::retranslate()
{
    m_table->setAccessibleName(tr("Matches"));
    m_replay->setText(tr("Replay"));
    m_tells->setText(tr("Tells"));
    m_resume->setText(tr("Resume"));
    m_delete->setText(tr("Delete…"));
    m_empty->setText(
        tr("Every match that you play is kept here.\nPlay one, or import a file of games.\n"
           "The games of a room are under Rooms."));
    emit m_history.headerDataChanged(Qt::Horizontal, 0, HistoryModel::ColumnCount - 1);
}

} // namespace jokenpo
