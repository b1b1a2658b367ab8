#include "ui/history/file_rows_view.h"

#include "model/history/importer.h"
#include "text/words.h"
#include "ui/widgets/choice_box.h"
#include "ui/widgets/parts.h"
#include "ui/widgets/plain_item_delegate.h"

#include <QHeaderView>
#include <QStyle>
#include <QTableView>

using namespace Qt::StringLiterals;

namespace jokenpo {

FileRowsView::FileRowsView(Importer &importer, QWidget *parent)
    : QWidget(parent)
    , m_importer(importer)
    , m_table(makeTable(u"fileRows"_s, &m_rows))
{
    m_table->setAccessibleName(tr("The file's first rows"));
    m_table->setEditTriggers({});
    m_table->setSelectionMode(QAbstractItemView::NoSelection);
    m_table->setAlternatingRowColors(true);
    m_table->horizontalHeader()->setDefaultAlignment(Qt::AlignLeft | Qt::AlignVCenter);
    setLayout(makeColumn(0, {m_table}));
    connect(&importer, &Importer::previewed, this, &FileRowsView::showRows);
    connect(&importer, &Importer::changed, this, &FileRowsView::showRoles);
}

/// The boxes are kept from one preview to the next, because one of them has the focus.
void FileRowsView::showRows()
{
    const FilePreview &preview = m_importer.preview();
    m_roles.resize(std::min<qsizetype>(m_roles.size(), preview.width));
    m_rows.setColumnCount(preview.width);
    m_rows.setRowCount(1);

    QStringList headings;
    for (int column = 0; column < preview.width; ++column) {
        const QString heading = preview.layout.headings.value(column).simplified();
        headings << (heading.isEmpty() ? tr("Column %L1").arg(column + 1) : heading);
    }
    QStringList lines{tr("Holds")};
    for (const auto &[line, cells] : preview.rows) {
        QList<QStandardItem *> items;
        for (const QString &cell : cells)
            items << new QStandardItem(cell);
        m_rows.appendRow(items);
        lines << Words::number(line);
    }
    m_rows.setHorizontalHeaderLabels(headings);
    m_rows.setVerticalHeaderLabels(lines);

    while (m_roles.size() < preview.width)
        addRoleBox();
    for (int column = 0; column < preview.width; ++column)
        m_roles[column]->setPurpose(tr("What “%1” holds").arg(headings[column]));
}

void FileRowsView::showRoles()
{
    QList<int> doubted;
    for (const Doubt &doubt : m_importer.doubts())
        doubted << doubt.columns;
    for (int column = 0; column < m_roles.size(); ++column) {
        ChoiceBox *box = m_roles[column];
        const std::optional<Role> role = m_importer.preview().layout.roleOf(column);
        box->setCurrentIndex(role ? static_cast<int>(*role) + 1 : 0);
        const char *look = role ? "assigned" : "";
        if (doubted.contains(column))
            look = "doubted";
        if (box->property("role").toByteArray() != look) {
            setStyleRole(box, look);
            box->style()->polish(box);
        }
    }
}

void FileRowsView::addRoleBox()
{
    const auto column = static_cast<int>(m_roles.size());
    auto *box = new ChoiceBox(u"role%1"_s.arg(column + 1), m_table->viewport());
    box->setLabels({tr("Not used"), tr("Player's move"), tr("Opponent's move"), tr("Game"),
                    tr("Round"), tr("Player's name"), tr("Opponent's name")});
    connect(box, &QComboBox::activated, this, [this, column](int index) {
        m_importer.setRole(column,
                           index == 0 ? std::nullopt : std::optional(allRoles.at(index - 1)));
    });
    m_table->setIndexWidget(m_rows.index(0, column), box);
    m_table->setColumnWidth(column, box->sizeHint().width() + gutter);
    m_table->setRowHeight(0, box->sizeHint().height());
    setTabOrder(m_roles.isEmpty() ? static_cast<QWidget *>(m_table) : m_roles.back(), box);
    m_roles << box;
}

} // namespace jokenpo
