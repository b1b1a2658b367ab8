#pragma once

#include <QBoxLayout>
#include <QWidget>

#include <vector>

namespace jokenpo {

/// A row that breaks into several lines when a large font or a small window leaves it narrower than
/// its items' minimum widths. On one line it is an ordinary QHBoxLayout.
class WrappingRow : public QHBoxLayout
{
public:
    /// For a row of cards, `textLines` is the least height, once wrapped, of a card that has no
    /// height of its own because it scrolls or holds a table.
    explicit WrappingRow(double textLines)
        : m_textLines(textLines)
    {
    }

    [[nodiscard]] QSize minimumSize() const override;
    [[nodiscard]] QSize sizeHint() const override;
    [[nodiscard]] QSize maximumSize() const override;
    [[nodiscard]] int heightForWidth(int width) const override;
    [[nodiscard]] int minimumHeightForWidth(int width) const override;
    void setGeometry(const QRect &rect) override;

private:
    struct Cell
    {
        int index;
        int width;
    };
    using Line = std::vector<Cell>;

    [[nodiscard]] bool wrapsAt(int width) const;
    [[nodiscard]] std::vector<Line> linesAt(int width) const;
    void widen(Line &line, int spare) const;
    [[nodiscard]] int heightOf(const Line &line) const;
    [[nodiscard]] int wrappedHeightAt(int width) const;

    double m_textLines;
    int m_width = QWIDGETSIZE_MAX; ///< As last laid out. The minimum height holds for this width.
};

} // namespace jokenpo
