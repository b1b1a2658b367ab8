#include "ui/history/import_dialog.h"

#include "text/words.h"
#include "ui/history/code_list.h"
#include "ui/history/file_rows_view.h"
#include "ui/widgets/accessibility.h"
#include "ui/widgets/choice_box.h"
#include "ui/widgets/parts.h"
#include "ui/widgets/plain_item_delegate.h"
#include "ui/widgets/toggle_switch.h"

#include <QFileInfo>
#include <QHeaderView>
#include <QProgressBar>
#include <QScrollArea>
#include <QTableView>

using namespace Qt::StringLiterals;

namespace jokenpo {

using State = Importer::State;

ImportDialog::ImportDialog(const QString &path, const QString &historyPath, QWidget *parent)
    : QDialog(parent)
    , m_importer(path, historyPath)
    , m_report(makeParagraph(u"importReport"_s))
    , m_doubts(makeParagraph(u"importDoubts"_s, "doubt"))
    , m_progress(new QProgressBar)
    , m_choices(new QWidget(this))
    , m_encoding(new ChoiceBox(u"encoding"_s))
    , m_swap(makeButton(u"swapSides"_s))
    , m_headingsAreNames(new ToggleSwitch(u"headingsAreNames"_s))
    , m_import(makeButton(u"confirmImport"_s, "primary"))
{
    const bool imports = !historyPath.isEmpty();
    setWindowTitle((imports ? tr("Import %1") : tr("Check %1")).arg(QFileInfo(path).fileName()));
    m_import->setText(imports ? tr("Import") : tr("Use these games"));
    arrange();
    connect(m_encoding, &QComboBox::activated, &m_importer,
            [this](int index) { m_importer.setEncoding(Importer::encodings().at(index)); });
    connect(m_swap, &QPushButton::clicked, &m_importer, &Importer::swapSides);
    connect(m_headingsAreNames, &QCheckBox::clicked, &m_importer, &Importer::setHeadingsAreNames);
    connect(m_import, &QPushButton::clicked, this, [this, imports] {
        if (imports) {
            m_importer.save();
        } else {
            accept();
            emit settled(m_importer.options());
        }
    });
    connect(&m_importer, &Importer::changed, this, &ImportDialog::refresh);
    refresh();
}

void ImportDialog::reject()
{
    // Whether an import was stopped in time is known only once its task has ended.
    if (m_importer.state() == State::Saving) {
        m_importer.task().cancel();
        return;
    }
    m_importer.task().abandon();
    QDialog::reject();
}

void ImportDialog::arrange()
{
    m_report->setTextInteractionFlags(Qt::TextSelectableByMouse);
    m_progress->setRange(0, Task::maxProgress);
    m_progress->setTextVisible(false);
    m_progress->setAccessibleName(tr("Progress"));
    keepRoomWhenHidden(m_progress);
    connect(&m_importer.task(), &Task::progressed, m_progress, &QProgressBar::setValue);

    auto *rows = new FileRowsView(m_importer, m_choices);
    QHBoxLayout *lower =
        makeRow(2 * gutter, {{new CodeList(m_importer, m_choices), 2}, {makeResult(), 3}});
    m_choices->setLayout(
        makeColumn(6, {makeTitle([] { return tr("The file: say what each column holds"); }),
                       {rows, 4},
                       {lower, 5}}));

    // The messages have a height of their own, so that the choices stay put as they change.
    QScrollArea *messageArea = makeScrolling(makeColumn(4, {m_report, m_doubts, Stretch{}}), this);
    messageArea->setMinimumHeight(heightOfLines(5));

    auto *column = new QVBoxLayout(this);
    column->setSpacing(6);
    addItems(column, {{m_choices, 100}, {messageArea, 1}, m_progress, makeButtons()});
    resize(QSize(heightOfLines(66), heightOfLines(48)).boundedTo(parentWidget()->size() * 0.95));
}

QLayout *ImportDialog::makeResult()
{
    m_games.setHorizontalHeaderLabels({tr("Game"), tr("Round"), tr("Player"), tr("Opponent")});
    QTableView *table = makeTable(u"importPreview"_s, &m_games);
    table->setAccessibleName(tr("The first rounds"));
    table->setEditTriggers({});
    table->setSelectionMode(QAbstractItemView::NoSelection);
    table->setAlternatingRowColors(true);
    table->verticalHeader()->hide();
    table->horizontalHeader()->setDefaultAlignment(Qt::AlignLeft | Qt::AlignVCenter);
    table->horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
    // Fitting these to their contents would measure every row again for each one that is added.
    for (const int column : {0, 1}) {
        table->horizontalHeader()->setSectionResizeMode(column, QHeaderView::Fixed);
        table->setColumnWidth(column, heightOfLines(5));
    }

    return makeColumn(6, {makeTitle([] { return tr("The games that it gives"); }), {table, 1}});
}

QLayout *ImportDialog::makeButtons()
{
    QPushButton *cancel = makeButton(u"cancelImport"_s);
    connect(cancel, &QPushButton::clicked, this, &ImportDialog::reject);
    cancel->setText(tr("Cancel"));
    QStringList encodings;
    for (const QString &name : Importer::encodings())
        encodings << tr("Encoding: %1").arg(name);
    m_encoding->setLabels(encodings);
    m_encoding->setPurpose(tr("The file's encoding"));
    m_swap->setText(tr("Swap sides"));
    m_headingsAreNames->setText(tr("The headings are the players' names"));
    m_import->setDefault(true);

    return makeRow(6, {m_encoding, m_swap, m_headingsAreNames, Stretch{}, cancel, m_import});
}

void ImportDialog::refresh()
{
    const State state = m_importer.state();
    if (state == State::Done) {
        emit imported(m_importer.report());
        accept();
        return;
    }
    const FileLayout &layout = m_importer.preview().layout;
    QStringList doubts;
    for (const Doubt &doubt : m_importer.doubts())
        doubts << doubt.text;
    m_report->setText(m_importer.report());
    m_doubts->setText(tr("Please check: %1").arg(doubts.join(u' ')));
    m_doubts->setVisible(!doubts.isEmpty());
    if (state != State::Reading)
        announce(this, (QStringList{m_report->text()} + doubts).join(u' '));
    m_progress->setVisible(m_importer.task().isRunning());
    m_progress->setValue(0);

    const bool hasRows = m_importer.preview().width > 0 || !m_importer.matches().empty();
    m_choices->setVisible(hasRows);
    m_swap->setVisible(hasRows);
    m_headingsAreNames->setVisible(layout.headingsMayBeNames);
    m_headingsAreNames->setChecked(layout.namesFromHeadings != PerSeat<QString>{});
    for (QWidget *control :
         std::initializer_list<QWidget *>{m_choices, m_encoding, m_swap, m_headingsAreNames})
        control->setEnabled(state != State::Saving);
    m_import->setEnabled(state == State::Ready);
    if (state == State::Ready && !m_wasReady && !m_choices->isAncestorOf(focusWidget()))
        m_import->setFocus();
    m_wasReady = m_wasReady || state == State::Ready;
    showGames();
}

void ImportDialog::showGames()
{
    constexpr int maxRows = 200;
    constexpr int maxOfOneGame = 50;
    m_games.setRowCount(0);
    for (int game = 1; const StoredMatch &stored : m_importer.matches()) {
        for (int round = 0; round < std::min(stored.match.roundCount(), maxOfOneGame); ++round) {
            QList<QStandardItem *> cells{new QStandardItem(Words::number(game)),
                                         new QStandardItem(Words::number(round + 1))};
            for (const Seat seat : bothSeats)
                cells << new QStandardItem(
                    stored.info.players.nameOf(seat) + ": "_L1
                    + Words::moveName(stored.match.rounds()[round].moves[seat]));
            m_games.appendRow(cells);
        }
        if (m_games.rowCount() >= maxRows)
            break;
        ++game;
    }
}

} // namespace jokenpo
