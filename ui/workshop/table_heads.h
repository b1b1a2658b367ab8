#pragma once

#include <QHeaderView>

namespace jokenpo {

class CardPainter;
class TableGridModel;

/// The heads of a TableGrid's columns or rows: their names, with a picture where there is room.
class TableHeads : public QHeaderView
{
public:
    TableHeads(const TableGridModel &cells, Qt::Orientation orientation, QWidget *parent);

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    void paintColumnHead(CardPainter &painter, int column) const;
    void paintRowHead(CardPainter &painter, int row) const;
    [[nodiscard]] QString nameOf(int section) const;

    const TableGridModel &m_cells;
};

} // namespace jokenpo
