#include "ui/workshop/table_heads.h"

#include "model/workshop/table_grid_model.h"
#include "ui/art/hand_painter.h"
#include "ui/theme/theme.h"
#include "ui/widgets/painting.h"
#include "ui/widgets/parts.h"

namespace jokenpo {
namespace {

void paintShiftArrow(CardPainter &painter, Shift shift, const QRectF &box)
{
    const double angle = std::array{0, 90, 270}.at(static_cast<std::size_t>(shift));
    const QPointF reach = QLineF::fromPolar(0.4 * box.height(), angle).p2();
    painter.setPen(roundPen(colors().muted, box.height() / 8));
    painter.drawLine(box.center() - 0.8 * reach, box.center());
    painter.arrowHead({box.center() - 0.1 * reach, box.center() + reach}, colors().muted);
}

} // namespace

TableHeads::TableHeads(const TableGridModel &cells, Qt::Orientation orientation, QWidget *parent)
    : QHeaderView(orientation, parent)
    , m_cells(cells)
{
    setMinimumSectionSize(1);
    setSectionResizeMode(orientation == Qt::Horizontal ? Stretch : Fixed);
}

void TableHeads::paintEvent(QPaintEvent * /*event*/)
{
    CardPainter painter(viewport());
    for (int section = 0; section < count(); ++section) {
        if (orientation() == Qt::Horizontal)
            paintColumnHead(painter, section);
        else
            paintRowHead(painter, section);
    }
}

void TableHeads::paintColumnHead(CardPainter &painter, int column) const
{
    const double line = heightOfLines(1);
    const QRectF picture(sectionViewportPosition(column), 1, sectionSize(column),
                         height() - line - 1);
    if (m_cells.shape().cue == Cue::Result)
        paintShiftArrow(painter, static_cast<Shift>(column), picture);
    else
        paintMoveIcon(painter, allMoves.at(column), Skin::robotTone, picture);
    painter.fittedLabel({picture.bottomLeft(), QSizeF(picture.width(), line)}, Qt::AlignHCenter,
                        nameOf(column), colors().text, 0.95, QFont::Bold);
}

void TableHeads::paintRowHead(CardPainter &painter, int row) const
{
    const double line = heightOfLines(1);
    QRectF box(2, sectionViewportPosition(row), width() - 0.5 * line, sectionSize(row));
    const Cue cue = m_cells.shape().cue;
    if (cue == Cue::OwnMove || cue == Cue::TheirMove) {
        const double side = std::min(box.height(), 0.24 * box.width());
        paintMoveIcon(painter, allMoves.at(row), Skin::robotTone,
                      {box.left(), box.center().y() - side / 2, side, side});
        box.setLeft(box.left() + side + 0.3 * line);
    }
    // A rule sets apart each group of rows that share the bot's own move.
    if (cue == Cue::BothMoves && row > 0 && row % m_cells.columnCount() == 0)
        painter.fillRect(QRectF(box.topLeft(), QSizeF(box.width(), 1)), colors().border);

    // The longest name decides for all whether they shrink or wrap.
    painter.useFont(1);
    double widest = 0;
    for (int section = 0; section < count(); ++section)
        widest = std::max(widest, painter.textWidth(nameOf(section)));
    const double fit = std::floor(20 * box.width() / widest) / 20;
    const QString name = nameOf(row);
    if (fit >= 1 || cue == Cue::BothMoves || box.height() < 2.2 * line) {
        painter.fittedLabel(box, Qt::AlignLeft, name, colors().text, std::clamp(fit, 0.75, 1.0));
        return;
    }
    painter.setPen(colors().text);
    painter.drawText(box, Qt::AlignVCenter | Qt::TextWordWrap, name);
}

QString TableHeads::nameOf(int section) const
{
    return m_cells.headerData(section, orientation(), Qt::DisplayRole).toString();
}

} // namespace jokenpo
