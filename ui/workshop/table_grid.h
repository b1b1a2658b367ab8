#pragma once

#include "model/workshop/table_grid_model.h"

#include <QTableView>

class QLabel;

namespace jokenpo {

class CardPainter;

/// One part of a draft as a heat map, whose cells are edited in place by mouse or keyboard.
class TableGrid : public QTableView
{
    Q_OBJECT

public:
    TableGrid(TableDraft &draft, TableGridModel::Part part, QWidget *parent = nullptr);

    [[nodiscard]] QSize sizeHint() const override;
    [[nodiscard]] QSize minimumSizeHint() const override;

protected:
    void paintEvent(QPaintEvent *event) override;
    void resizeEvent(QResizeEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;
    void mousePressEvent(QMouseEvent *event) override;
    void mouseDoubleClickEvent(QMouseEvent *event) override;
    bool viewportEvent(QEvent *event) override;

private:
    /// -1 over a cell's minus sign, 1 over its plus sign, and otherwise 0.
    [[nodiscard]] int ticketStepAt(const QPoint &position) const;
    [[nodiscard]] double signWidth() const;
    [[nodiscard]] int headerHeight() const;
    [[nodiscard]] int heightWithRowsOf(double lines) const;

    void toggleAlways(const QModelIndex &cell);
    void refresh();
    void resizeHeaders();
    void paintCell(CardPainter &painter, const QModelIndex &cell) const;
    void paintSigns(CardPainter &painter, const QRectF &box, double radius) const;

    TableDraft &m_draft;
    TableGridModel m_cells;
    bool m_isFirstRound;
    QLabel *m_corner;
    QPoint m_pointer{-1, -1};
};

} // namespace jokenpo
