#include "ui/workshop/table_grid.h"

#include "ui/grid/grid_painting.h"
#include "ui/keyboard/key_position.h"
#include "ui/theme/theme.h"
#include "ui/widgets/accessibility.h"
#include "ui/widgets/parts.h"
#include "ui/widgets/screen_reader_actions.h"
#include "ui/widgets/translated.h"

#include <QHeaderView>
#include <QKeyEvent>

namespace jokenpo {
namespace {

/// The height of a grid's row, in lines of text.
constexpr double minRowLines = 1.75;
constexpr double maxRowLines = 10;
constexpr double firstRoundLines = 2.2;

constexpr int maxTicketsDrawn = 9;

class GridHeader : public QHeaderView
{
public:
    GridHeader(const TableGridModel &cells, Qt::Orientation orientation, QWidget *parent)
        : QHeaderView(orientation, parent)
        , m_cells(cells)
    {
        setMinimumSectionSize(1);
        setSectionResizeMode(orientation == Qt::Horizontal ? Stretch : Fixed);
    }

protected:
    void paintEvent(QPaintEvent * /*event*/) override
    {
        CardPainter painter(viewport());
        for (int section = 0; section < count(); ++section) {
            const int start = sectionViewportPosition(section);
            if (orientation() == Qt::Horizontal) {
                paintColumnHeading(painter, GridHeading::ofColumn(m_cells.shape(), section),
                                   QRect(start, 0, sectionSize(section), height()), 1);
                continue;
            }
            const QString name =
                m_cells.headerData(section, Qt::Vertical, Qt::DisplayRole).toString();
            paintRowHeading(painter, GridHeading::ofRow(m_cells.shape(), section, name),
                            QRect(2, start, width() - heightOfLines(0.5), sectionSize(section)), 1);
        }
    }

private:
    const TableGridModel &m_cells;
};

/// A dot for each ticket, or a bar where there are too many to count at a glance.
void paintTickets(CardPainter &painter, int tickets, const QPointF &centre, double dot)
{
    const bool isBar = tickets > maxTicketsDrawn;
    const double pitch = 1.5 * dot;
    const double length = (std::min(tickets, maxTicketsDrawn) - 1) * pitch + dot;
    QRectF box(centre - QPointF(length / 2, dot / 2), QSizeF(isBar ? length : dot, dot));
    for (int ticket = 0; ticket < (isBar ? 1 : tickets); ++ticket) {
        painter.fillRounded(box, dot / 2, colors().text);
        box.translate(pitch, 0);
    }
}

} // namespace

TableGrid::TableGrid(TableDraft &draft, TableGridModel::Part part, QWidget *parent)
    : QTableView(parent)
    , m_draft(draft)
    , m_cells(draft, part)
    , m_isFirstRound(part == TableGridModel::Part::FirstRound)
    , m_corner(makeLabel("muted"))
{
    setHorizontalHeader(new GridHeader(m_cells, Qt::Horizontal, this));
    setVerticalHeader(new GridHeader(m_cells, Qt::Vertical, this));
    setModel(&m_cells);
    clickCellsForScreenReaders(this);
    setStyleRole(this, "heatMap");
    setShowGrid(false);
    setSelectionMode(SingleSelection);
    setTabKeyNavigation(false);
    setCornerButtonEnabled(false);
    setVerticalScrollMode(ScrollPerPixel);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setMouseTracking(true);
    viewport()->setCursor(Qt::PointingHandCursor);
    m_corner->setParent(this);
    m_corner->setVisible(!m_isFirstRound);
    m_corner->setWordWrap(true);
    m_corner->setAlignment(Qt::AlignRight | Qt::AlignBottom);

    connect(&draft, &TableDraft::changed, this, &TableGrid::refresh);
    connect(&draft, &TableDraft::edited, this, [this] {
        if (hasFocus() && currentIndex().isValid())
            announce(this, m_cells.rowSummary(currentIndex().row()));
    });
    connect(&Theme::instance(), &Theme::zoomChanged, this, &TableGrid::refresh);
    keepTranslated(this, [this] {
        setAccessibleName(m_isFirstRound ? tr("Chances in the first round") : tr("Chances"));
        m_corner->setText(tr("My next move:"));
        refresh();
    });
}

QSize TableGrid::sizeHint() const
{
    return {heightOfLines(28), heightWithRowsOf(m_isFirstRound ? firstRoundLines : minRowLines)};
}

QSize TableGrid::minimumSizeHint() const
{
    return {heightOfLines(22), std::min(sizeHint().height(), heightOfLines(7))};
}

void TableGrid::paintEvent(QPaintEvent * /*event*/)
{
    CardPainter painter(viewport());
    for (int row = 0; row < m_cells.rowCount(); ++row) {
        for (int column = 0; column < m_cells.columnCount(); ++column) {
            const QModelIndex cell = m_cells.index(row, column);
            if (visualRect(cell).intersects(viewport()->rect()))
                paintCell(painter, cell);
        }
    }
}

void TableGrid::resizeEvent(QResizeEvent *event)
{
    resizeHeaders();
    QTableView::resizeEvent(event);
}

void TableGrid::keyPressEvent(QKeyEvent *event)
{
    const QModelIndex cell = currentIndex();
    if (!cell.isValid() || event->modifiers().testAnyFlags(Qt::ControlModifier | Qt::AltModifier)) {
        QTableView::keyPressEvent(event);
        return;
    }
    const int row = m_cells.draftRow(cell.row());
    // With Shift, some layouts have their + or = among the digits.
    const int key =
        event->modifiers().testFlag(Qt::ShiftModifier) ? event->key() : keyByPosition(*event);
    if (key >= Qt::Key_0 && key <= Qt::Key_9)
        m_draft.setTickets(row, cell.column(), key - Qt::Key_0);
    else if (key == Qt::Key_Plus || key == Qt::Key_Equal || key == Qt::Key_Minus)
        m_draft.addTickets(row, cell.column(), key == Qt::Key_Minus ? -1 : 1);
    else if (key == Qt::Key_Space || isEnter(*event))
        toggleAlways(cell);
    else if (key == Qt::Key_Delete || key == Qt::Key_Backspace)
        m_draft.setEven(row);
    else
        QTableView::keyPressEvent(event);
}

void TableGrid::mousePressEvent(QMouseEvent *event)
{
    const QModelIndex cell = indexAt(event->pos());
    const int step = ticketStepAt(event->pos());
    if (!cell.isValid() || event->button() != Qt::LeftButton)
        return;
    setCurrentIndex(cell);
    if (step == 0)
        toggleAlways(cell);
    else
        m_draft.addTickets(m_cells.draftRow(cell.row()), cell.column(), step);
}

/// Quick clicks on a sign all count, but a double click must not undo its own first half.
void TableGrid::mouseDoubleClickEvent(QMouseEvent *event)
{
    if (ticketStepAt(event->pos()) != 0)
        mousePressEvent(event);
}

bool TableGrid::viewportEvent(QEvent *event)
{
    if (event->type() == QEvent::MouseMove || event->type() == QEvent::Leave) {
        m_pointer = event->type() == QEvent::Leave ? QPoint(-1, -1)
                                                   : static_cast<QMouseEvent *>(event)->pos();
        viewport()->update();
    }
    return QTableView::viewportEvent(event);
}

int TableGrid::ticketStepAt(const QPoint &position) const
{
    const QRect box = visualRect(indexAt(position));
    if (position.x() < box.left() + signWidth())
        return -1;
    return position.x() > box.right() - signWidth() ? 1 : 0;
}

double TableGrid::signWidth() const
{
    return std::min(0.25 * columnWidth(0), 1.6 * heightOfLines(1));
}

int TableGrid::headerHeight() const
{
    // The first round lies under the other rows, and shares their headings unless those are shifts.
    if (m_isFirstRound)
        return m_draft.table().shape.cue == Cue::Result ? heightOfLines(2.8) : 0;
    return heightOfLines(m_cells.rowCount() > m_cells.columnCount() ? 2.8 : 3.8);
}

int TableGrid::heightWithRowsOf(double lines) const
{
    return headerHeight() + m_cells.rowCount() * heightOfLines(lines);
}

void TableGrid::toggleAlways(const QModelIndex &cell)
{
    const int row = m_cells.draftRow(cell.row());
    if (m_draft.share(row, cell.column()) < 1)
        m_draft.setAlways(row, cell.column());
    else
        m_draft.setEven(row);
}

void TableGrid::refresh()
{
    if (!currentIndex().isValid())
        setCurrentIndex(m_cells.index(0, 0));
    horizontalHeader()->setVisible(headerHeight() > 0);
    horizontalHeader()->setFixedHeight(headerHeight());
    setMaximumHeight(heightWithRowsOf(m_isFirstRound ? firstRoundLines : maxRowLines));
    updateGeometry();
    resizeHeaders();
    updateGeometries();
}

void TableGrid::resizeHeaders()
{
    const QRect inside = contentsRect();
    const Cue cue = m_draft.table().shape.cue;
    const bool namesMoves = cue != Cue::None && cue != Cue::Result;
    const int names = std::min(heightOfLines(namesMoves ? 15 : 10), qRound(0.37 * inside.width()));
    verticalHeader()->setFixedWidth(names);
    verticalHeader()->setDefaultSectionSize(std::max(
        heightOfLines(minRowLines), (inside.height() - headerHeight()) / m_cells.rowCount()));

    m_corner->setGeometry({inside.topLeft(), QSize(names - heightOfLines(0.5), headerHeight())});
}

void TableGrid::paintCell(CardPainter &painter, const QModelIndex &cell) const
{
    const int row = m_cells.draftRow(cell.row());
    const double share = m_draft.share(row, cell.column());
    const double line = heightOfLines(1);
    const double gap = zoomed(2);
    const double rowGap = std::min(gap, rowHeight(0) / 28.0);
    const QRectF box = QRectF(visualRect(cell)).adjusted(gap, rowGap, -gap, -rowGap);
    const double room = box.width() - 2 * signWidth() + 2 * gap;
    const double scale =
        std::clamp(std::floor(4 * std::min(box.height() / 2, room / 2.2) / line) / 4, 0.95, 2.0);
    paintGridCell(painter, {.text = cell.data().toString(), .heat = share, .isFaint = share == 0},
                  box, scale);
    const double dot = std::min(0.22 * scale * line, box.width() / 16);
    paintTickets(painter, m_draft.tickets(row, cell.column()),
                 box.center() + QPointF(0, 0.42 * scale * line + dot), dot);

    const double radius = std::min(0.35 * scale * line, box.height() / 4);
    const bool isCurrent = hasFocus() && cell == currentIndex();
    if (isCurrent || cell == indexAt(m_pointer))
        paintSigns(painter, box, radius);
    if (isCurrent)
        painter.strokeRounded(box, radius, colors().text);
}

void TableGrid::paintSigns(CardPainter &painter, const QRectF &box, double radius) const
{
    const double width = signWidth() - 2;
    for (const bool isPlus : {false, true}) {
        const QRectF sign(isPlus ? box.right() - width : box.left(), box.top(), width,
                          box.height());
        painter.fillRounded(sign, radius,
                            sign.contains(m_pointer) ? colors().border : colors().hover);
        const QPointF arm(0.2 * width, 0);
        painter.setPen(QPen(colors().text, zoomed(1.8), Qt::SolidLine, Qt::RoundCap));
        painter.drawLine(sign.center() - arm, sign.center() + arm);
        if (isPlus)
            painter.drawLine(sign.center() - arm.transposed(), sign.center() + arm.transposed());
    }
}

} // namespace jokenpo
