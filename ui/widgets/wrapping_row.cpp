#include "ui/widgets/wrapping_row.h"

#include "ui/widgets/parts.h"

namespace jokenpo {

QSize WrappingRow::minimumSize() const
{
    int widest = 0;
    for (int index = 0; index < count(); ++index)
        widest = std::max(widest, itemAt(index)->minimumSize().width());
    return {widest + contentsMargins().left() + contentsMargins().right(),
            wrapsAt(m_width) ? wrappedHeightAt(m_width) : QHBoxLayout::minimumSize().height()};
}

QSize WrappingRow::sizeHint() const
{
    const QSize hint = QHBoxLayout::sizeHint();
    return wrapsAt(m_width) ? QSize(hint.width(), wrappedHeightAt(m_width)) : hint;
}

QSize WrappingRow::maximumSize() const
{
    return QHBoxLayout::maximumSize().expandedTo(minimumSize());
}

int WrappingRow::heightForWidth(int width) const
{
    return wrapsAt(width) ? wrappedHeightAt(width) : QHBoxLayout::heightForWidth(width);
}

int WrappingRow::minimumHeightForWidth(int width) const
{
    return wrapsAt(width) ? wrappedHeightAt(width) : QHBoxLayout::minimumHeightForWidth(width);
}

void WrappingRow::setGeometry(const QRect &rect)
{
    const int heightBefore = minimumSize().height();
    // A widget that has not been given a size yet is tiny. To wrap for that would make its page
    // open too tall, and then be drawn again.
    if (parentWidget()->isWindow() || parentWidget()->testAttribute(Qt::WA_Resized))
        m_width = rect.width();
    if (!wrapsAt(m_width)) {
        QHBoxLayout::setGeometry(rect);
    } else {
        // NOLINTNEXTLINE(bugprone-parent-virtual-call): QHBoxLayout would place them in one line.
        QLayout::setGeometry(rect);
        const QRect inside = rect.marginsRemoved(contentsMargins());
        const std::vector<Line> lines = linesAt(m_width);
        int spare = std::max(0, rect.height() - wrappedHeightAt(m_width));
        int top = inside.top();
        for (const Line &line : lines) {
            const int height = heightOf(line) + std::exchange(spare, 0);
            int left = inside.left();
            for (const Cell &cell : line) {
                itemAt(cell.index)->setGeometry({left, top, cell.width, height});
                left += cell.width + spacing();
            }
            top += height + spacing();
        }
    }
    if (minimumSize().height() != heightBefore)
        update();
}

bool WrappingRow::wrapsAt(int width) const
{
    return width < QHBoxLayout::minimumSize().width();
}

std::vector<WrappingRow::Line> WrappingRow::linesAt(int width) const
{
    const int room = width - contentsMargins().left() - contentsMargins().right();
    std::vector<Line> lines(1);
    int used = -spacing();
    for (int index = 0; index < count(); ++index) {
        if (itemAt(index)->isEmpty())
            continue;
        const int needed = itemAt(index)->minimumSize().width();
        if (!lines.back().empty() && used + spacing() + needed > room) {
            widen(lines.back(), room - used);
            lines.emplace_back();
            used = -spacing();
        }
        lines.back().push_back({index, needed});
        used += spacing() + needed;
    }
    widen(lines.back(), room - used);
    return lines;
}

/// Gives each item its preferred width if it can, and the rest by the stretch factors. A card or a
/// layout that is alone on its line fills it.
void WrappingRow::widen(Line &line, int spare) const
{
    int stretches = 0;
    for (Cell &cell : line) {
        const int wanted = itemAt(cell.index)->sizeHint().width() - cell.width;
        const bool fills = line.size() == 1 && (m_textLines > 0 || itemAt(cell.index)->layout());
        const int given = std::max(0, fills ? spare : std::min(spare, wanted));
        cell.width += given;
        spare -= given;
        stretches += stretch(cell.index);
    }
    for (Cell &cell : line)
        cell.width += stretches > 0 ? std::max(0, spare) * stretch(cell.index) / stretches : 0;
}

int WrappingRow::heightOf(const Line &line) const
{
    int height = 0;
    for (const Cell &cell : line) {
        const QLayoutItem *item = itemAt(cell.index);
        const bool isCard = qobject_cast<const QFrame *>(item->widget()) != nullptr;
        height =
            std::max({height, item->minimumSize().height(), item->minimumHeightForWidth(cell.width),
                      m_textLines > 0 ? heightOfLines(isCard ? m_textLines : 0)
                                      : item->sizeHint().height()});
    }
    return height;
}

int WrappingRow::wrappedHeightAt(int width) const
{
    int height = contentsMargins().top() + contentsMargins().bottom() - spacing();
    for (const Line &line : linesAt(width))
        height += heightOf(line) + spacing();
    return height;
}

} // namespace jokenpo
