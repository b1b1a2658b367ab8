#include "ui/tournament/result_tables.h"

#include "model/tournament/cross_table_model.h"
#include "model/tournament/standings_model.h"
#include "tournament/report.h"
#include "ui/theme/theme.h"
#include "ui/widgets/parts.h"
#include "ui/widgets/plain_item_delegate.h"

#include <QApplication>
#include <QHeaderView>
#include <QPainter>
#include <QTableView>

using namespace Qt::StringLiterals;

namespace jokenpo {
namespace {

/// Measures a cell by its text alone. The style's own way would stall the window with 200 rows.
class StandingsDelegate : public PlainItemDelegate
{
public:
    using PlainItemDelegate::PlainItemDelegate;

    [[nodiscard]] QSize sizeHint(const QStyleOptionViewItem &option,
                                 const QModelIndex &index) const override
    {
        const int padding = qRound(zoomed(20));
        return {option.fontMetrics.horizontalAdvance(index.data().toString()) + padding,
                option.fontMetrics.height()};
    }
};

class HeatDelegate : public PlainItemDelegate
{
public:
    using PlainItemDelegate::PlainItemDelegate;

    void paint(QPainter *painter, const QStyleOptionViewItem &option,
               const QModelIndex &index) const override
    {
        if (index.row() == index.column())
            return;
        const double lead = index.data(CrossTableModel::leadRole).toDouble();
        const QColor side = colors().seats[lead > 0 ? Seat::One : Seat::Two];
        const QRectF cell = QRectF(option.rect).adjusted(1, 1, -1, -1);
        painter->save();
        painter->setRenderHint(QPainter::Antialiasing);
        painter->setPen(option.state.testFlag(QStyle::State_HasFocus) ? QPen(colors().text, 2)
                                                                      : QPen(Qt::NoPen));
        painter->setBrush(blend(colors().raised, side, 0.5 * std::sqrt(std::abs(lead))));
        painter->drawRoundedRect(cell, 4, 4);

        // The text is bold if the row's bot came out ahead, so that colour is not the only sign.
        const QString text = index.data().toString();
        const QFont::Weight weight = lead > 0 ? QFont::Bold : QFont::Normal;
        const double largest = std::clamp(cell.height() / heightOfLines(1.7), 1.0, 1.8);
        for (const double size : {largest, (largest + 1) / 2, 1.0, 0.8, 0.65}) {
            QFont font = scaledFont(option.font, size, weight);
            font.setStrikeOut(index.data(CrossTableModel::forfeitRole).toBool());
            painter->setFont(font);
            if (painter->fontMetrics().horizontalAdvance(text) <= cell.width()) {
                painter->setPen(colors().text);
                painter->drawText(cell, Qt::AlignCenter, text);
                break;
            }
        }
        painter->restore();
    }
};

/// Makes the rows and the text of a short table larger, until they fill its height.
class RowScaler : public QObject
{
public:
    RowScaler(QTableView *table, double minScale)
        : QObject(table)
        , m_table(table)
        , m_minScale(minScale)
    {
        table->installEventFilter(this);
        connect(table->model(), &QAbstractItemModel::modelReset, this, &RowScaler::scale);
        applyOnZoom(table, [this] { scale(); });
    }

protected:
    bool eventFilter(QObject * /*watched*/, QEvent *event) override
    {
        if (event->type() == QEvent::Resize)
            scale();
        return false;
    }

private:
    void scale()
    {
        const double row = heightOfLines(1.7);
        const double byHeight = m_table->height() / (row * (m_table->model()->rowCount() + 1.5));
        const double byWidth = m_table->width() / static_cast<double>(heightOfLines(36));
        // In a narrow table, larger text would leave no room for the names.
        const double least =
            std::clamp(m_table->width() / static_cast<double>(heightOfLines(16)), 1.0, m_minScale);
        const double factor = std::clamp(byHeight, least, 2.0);
        m_table->verticalHeader()->setDefaultSectionSize(qRound(factor * row));
        m_table->setFont(scaledFont(QApplication::font(), std::clamp(byWidth, least, factor)));
        m_table->setWordWrap(factor * row > 2 * m_table->fontMetrics().lineSpacing() + 2);
        // A header does not measure its columns again for a new font, but it does for this.
        m_table->horizontalHeader()->setSectionResizeMode(StandingsText::Name,
                                                          QHeaderView::Stretch);
    }

    QTableView *m_table;
    double m_minScale;
};

/// Under a style sheet, QHeaderView cuts a long name off instead of eliding it.
class NameHeader : public QHeaderView
{
public:
    NameHeader()
        : QHeaderView(Qt::Vertical)
    {
    }

protected:
    void initStyleOptionForIndex(QStyleOptionHeader *option, int section) const override
    {
        QHeaderView::initStyleOptionForIndex(option, section);
        option->text =
            fontMetrics().elidedText(option->text, Qt::ElideMiddle, width() - qRound(zoomed(6)));
    }
};

} // namespace

QTableView *makeStandingsView(const QString &objectName, StandingsModel &model, double minScale)
{
    QTableView *table = makeTable(objectName, &model);
    table->setItemDelegate(new StandingsDelegate(table));
    table->setSelectionBehavior(QAbstractItemView::SelectRows);
    table->setAlternatingRowColors(true);
    table->verticalHeader()->hide();
    table->horizontalHeader()->setSectionResizeMode(QHeaderView::ResizeToContents);
    table->horizontalHeader()->setSectionResizeMode(StandingsText::Name, QHeaderView::Stretch);
    new RowScaler(table, minScale);
    return table;
}

QTableView *makeCrossTableView(CrossTableModel &model)
{
    QTableView *table = makeTable(u"crossTable"_s, &model);
    table->setItemDelegate(new HeatDelegate(table));
    table->setVerticalHeader(new NameHeader);
    table->viewport()->setCursor(Qt::PointingHandCursor);
    table->horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
    table->verticalHeader()->setSectionResizeMode(QHeaderView::Stretch);
    applyOnZoom(table, [table] {
        table->horizontalHeader()->setMinimumSectionSize(heightOfLines(1.9));
        table->verticalHeader()->setMinimumSectionSize(heightOfLines(1.15));
        table->verticalHeader()->setMaximumWidth(heightOfLines(11));
    });
    return table;
}

} // namespace jokenpo
