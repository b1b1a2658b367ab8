#include "ui/widgets/plain_item_delegate.h"

#include "ui/widgets/parts.h"
#include "ui/widgets/screen_reader_actions.h"

#include <QHeaderView>
#include <QHelpEvent>
#include <QTableView>
#include <QToolTip>

namespace jokenpo {

bool PlainItemDelegate::helpEvent(QHelpEvent *event, QAbstractItemView *view,
                                  const QStyleOptionViewItem & /*option*/, const QModelIndex &index)
{
    QToolTip::showText(event->globalPos(), plainToolTip(index.data(Qt::ToolTipRole).toString()),
                       view);
    return true;
}

QTableView *makeTable(const QString &objectName, QAbstractItemModel *model)
{
    auto *table = new QTableView;
    table->setObjectName(objectName);
    table->setModel(model);
    clickCellsForScreenReaders(table);
    table->setItemDelegate(new PlainItemDelegate(table));
    table->setShowGrid(false);
    table->setWordWrap(false);
    table->setTextElideMode(Qt::ElideMiddle);
    table->setTabKeyNavigation(false);
    table->setCornerButtonEnabled(false);
    table->setSelectionMode(QAbstractItemView::SingleSelection);
    table->setHorizontalScrollMode(QAbstractItemView::ScrollPerPixel);
    for (QHeaderView *header : {table->horizontalHeader(), table->verticalHeader()}) {
        header->setSectionsClickable(false);
        header->setHighlightSections(false);
        header->setTextElideMode(Qt::ElideRight);
    }
    applyOnZoom(table,
                [table] { table->verticalHeader()->setDefaultSectionSize(heightOfLines(1.7)); });
    return table;
}

} // namespace jokenpo
