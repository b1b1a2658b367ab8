#pragma once

#include <QBoxLayout>

#include <initializer_list>

namespace jokenpo {

/// The space between cards, and around them.
inline constexpr int gutter = 12;

/// Empty space that takes this share of the spare room.
struct Stretch
{
    int share = 0;
};

/// Empty space of a fixed size.
struct Spacing
{
    int pixels = 0;
};

/// An entry of a row or a column. Write it as `widget`, `{widget, stretch}` and so on.
class BoxItem
{
public:
    BoxItem(QWidget *widget, int stretch = 0, Qt::Alignment alignment = {})
        : m_widget(widget)
        , m_amount(stretch)
        , m_alignment(alignment)
    {
    }
    BoxItem(QLayout *layout, int stretch = 0)
        : m_layout(layout)
        , m_amount(stretch)
    {
    }
    BoxItem(Stretch space)
        : m_amount(space.share)
    {
    }
    BoxItem(Spacing space)
        : m_amount(space.pixels)
        , m_isFixed(true)
    {
    }

    void addTo(QBoxLayout &box) const;

private:
    QWidget *m_widget = nullptr;
    QLayout *m_layout = nullptr;
    int m_amount;
    bool m_isFixed = false;
    Qt::Alignment m_alignment;
};

using BoxItems = std::initializer_list<BoxItem>;

// These have no margins, and their spacing follows the zoom.
QHBoxLayout *makeRow(int spacing, BoxItems items = {});
QVBoxLayout *makeColumn(int spacing, BoxItems items = {});
/// A row that breaks into several lines when it is too narrow.
QHBoxLayout *makeWrappingRow(int spacing, BoxItems items = {});
/// The same for the cards of a page.
QHBoxLayout *makeCardRow(BoxItems items = {});

void addItems(QBoxLayout *layout, BoxItems items);

/// Sets margins that scale with the zoom, and returns `layout`.
QLayout *setMargins(QLayout *layout, const QMargins &margins);

/// A plain widget that holds `layout`, so that its parts can be shown or enabled together.
QWidget *makeGroup(QLayout *layout);

/// Keeps the widget's room while it is hidden, so that nothing moves when it appears.
void keepRoomWhenHidden(QWidget *widget);

} // namespace jokenpo
