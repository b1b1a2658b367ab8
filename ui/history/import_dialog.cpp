#include "ui/history/import_dialog.h"

#include "text/words.h"
#include "ui/widgets/accessibility.h"
#include "ui/widgets/choice_box.h"
#include "ui/widgets/parts.h"
#include "ui/widgets/plain_item_delegate.h"

#include <QFileInfo>
#include <QFormLayout>
#include <QHeaderView>
#include <QProgressBar>
#include <QTableView>

using namespace Qt::StringLiterals;

namespace jokenpo {

using State = Importer::State;

ImportDialog::ImportDialog(const QString &path, const QString &historyPath, QWidget *parent)
    : QDialog(parent)
    , m_importer(path, historyPath)
    , m_report(makeParagraph())
    , m_progress(new QProgressBar)
    , m_codes(new QFormLayout)
    , m_swap(makeButton(u"swapSides"_s))
    , m_goAhead(makeButton(u"confirmImport"_s, "primary"))
{
    setWindowTitle(tr("Import %1").arg(QFileInfo(path).fileName()));
    arrange();
    connect(m_swap, &QPushButton::clicked, &m_importer, &Importer::swapSides);
    connect(m_goAhead, &QPushButton::clicked, this, &ImportDialog::goAhead);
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
    m_report->setObjectName(u"importReport"_s);
    m_report->setTextInteractionFlags(Qt::TextSelectableByMouse);
    m_progress->setRange(0, Task::maxProgress);
    m_progress->setTextVisible(false);
    m_progress->setAccessibleName(tr("Progress"));
    connect(&m_importer.task(), &Task::progressed, m_progress, &QProgressBar::setValue);
    m_preview.setHorizontalHeaderLabels({tr("Game"), tr("Round"), tr("Player"), tr("Opponent")});
    QTableView *table = makeTable(u"importPreview"_s, &m_preview);
    table->setAccessibleName(tr("The first rounds"));
    table->setEditTriggers({});
    table->setSelectionMode(QAbstractItemView::NoSelection);
    table->setAlternatingRowColors(true);
    table->verticalHeader()->hide();
    table->horizontalHeader()->setDefaultAlignment(Qt::AlignLeft | Qt::AlignVCenter);
    table->horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
    for (const int column : {0, 1})
        table->horizontalHeader()->setSectionResizeMode(column, QHeaderView::ResizeToContents);
    m_table = table;

    QPushButton *cancel = makeButton(u"cancelImport"_s);
    cancel->setText(tr("Cancel"));
    connect(cancel, &QPushButton::clicked, this, &ImportDialog::reject);
    m_swap->setText(tr("Swap sides"));
    for (QPushButton *button : {m_swap, cancel})
        button->setAutoDefault(false);
    m_goAhead->setDefault(true);
    QHBoxLayout *buttons = makeRow(6);
    buttons->addWidget(m_swap);
    buttons->addStretch();
    buttons->addWidget(cancel);
    buttons->addWidget(m_goAhead);

    auto *column = new QVBoxLayout(this);
    column->setSpacing(gutter);
    column->addWidget(m_report);
    column->addWidget(m_progress);
    column->addLayout(m_codes);
    column->addWidget(table, 100);
    column->addStretch(1);
    column->addLayout(buttons);
    resize(32 * fontMetrics().height(), 24 * fontMetrics().height());
}

void ImportDialog::refresh()
{
    const State state = m_importer.state();
    if (state == State::Done) {
        emit imported(m_importer.report());
        accept();
        return;
    }
    m_report->setText(m_importer.report());
    announce(this, m_report->text());
    m_table->setVisible(state == State::Ready || state == State::Saving);
    m_progress->setVisible(m_importer.task().isRunning());
    m_progress->setValue(0);
    m_swap->setVisible(state == State::Ready);
    m_goAhead->setText(m_importer.unknownCodes().isEmpty() ? tr("Import") : tr("Read again"));
    m_goAhead->setEnabled(state == State::Ready);
    askAboutCodes();
    if (state == State::Ready) {
        showPreview();
        m_goAhead->setFocus();
    }
}

void ImportDialog::showPreview()
{
    constexpr int maxRows = 200;
    constexpr int maxOfOneGame = 50;
    m_preview.setRowCount(0);
    for (int game = 1; const StoredMatch &stored : m_importer.matches()) {

        for (int round = 0; round < std::min(stored.match.roundCount(), maxOfOneGame); ++round) {
            QList<QStandardItem *> cells{new QStandardItem(Words::number(game)),
                                         new QStandardItem(Words::number(round + 1))};
            for (const Seat seat : bothSeats)
                cells << new QStandardItem(
                    stored.info.players.nameOf(seat) + ": "_L1
                    + Words::moveName(stored.match.rounds()[round].moves[seat]));
            m_preview.appendRow(cells);
        }
        if (m_preview.rowCount() >= maxRows)
            break;
        ++game;
    }
}

void ImportDialog::askAboutCodes()
{
    while (m_codes->rowCount() > 0)
        m_codes->removeRow(0);
    QStringList meanings;
    for (const Move move : allMoves)
        meanings << Words::moveName(move);
    meanings << tr("No move: skip the round");

    for (const QString &code : m_importer.unknownCodes()) {
        auto *box = new ChoiceBox(u"code%1"_s.arg(m_codes->rowCount() + 1));
        box->setLabels(meanings);
        box->setCurrentIndex(-1);
        QLabel *label = makeLabel();
        label->setText(tr("“%1” stands for").arg(code));
        box->setPurpose(label->text());
        m_codes->addRow(label, box);
        connect(box, &QComboBox::activated, this, [this] {
            m_goAhead->setEnabled(
                std::ranges::none_of(findChildren<QComboBox *>(), [](const QComboBox *other) {
                    return other->currentIndex() < 0;
                }));
        });
    }
}

void ImportDialog::goAhead()
{
    if (m_importer.state() == State::Ready) {
        m_importer.save();
        return;
    }
    QList<std::pair<QString, std::optional<Move>>> meanings;
    const QList<QComboBox *> boxes = findChildren<QComboBox *>();
    for (const QString &code : m_importer.unknownCodes()) {
        const int index = boxes[meanings.size()]->currentIndex();
        meanings.emplace_back(code, index < std::ssize(allMoves) ? std::optional(allMoves.at(index))
                                                                 : std::nullopt);
    }
    m_importer.defineCodes(meanings);
}

} // namespace jokenpo
