#include "ui/widgets/layouts.h"

#include "ui/theme/theme.h"
#include "ui/widgets/parts.h"
#include "ui/widgets/wrapping_row.h"

namespace jokenpo {
namespace {

template <typename Layout>
Layout *setUpBox(Layout *layout, int spacing, BoxItems items)
{
    layout->setContentsMargins({});
    applyOnZoom(layout, [=] { layout->setSpacing(qRound(zoomed(spacing))); });
    addItems(layout, items);
    return layout;
}

} // namespace

void BoxItem::addTo(QBoxLayout &box) const
{
    if (m_widget)
        box.addWidget(m_widget, m_amount, m_alignment);
    else if (m_layout)
        box.addLayout(m_layout, m_amount);
    else if (m_isFixed)
        box.addSpacing(m_amount);
    else
        box.addStretch(m_amount);
}

QHBoxLayout *makeRow(int spacing, BoxItems items)
{
    return setUpBox(new QHBoxLayout, spacing, items);
}

QVBoxLayout *makeColumn(int spacing, BoxItems items)
{
    return setUpBox(new QVBoxLayout, spacing, items);
}

QHBoxLayout *makeWrappingRow(int spacing, BoxItems items)
{
    return setUpBox(new WrappingRow(0), spacing, items);
}

QHBoxLayout *makeCardRow(BoxItems items)
{
    // With an 18-point font a card of this height still fits a 768-pixel screen.
    constexpr double cardLines = 21;
    return setUpBox(new WrappingRow(cardLines), gutter, items);
}

void addItems(QBoxLayout *layout, BoxItems items)
{
    for (const BoxItem &item : items)
        item.addTo(*layout);
}

QLayout *setMargins(QLayout *layout, const QMargins &margins)
{
    applyOnZoom(layout, [=] { layout->setContentsMargins(margins * zoomed(1)); });
    return layout;
}

QWidget *makeGroup(QLayout *layout)
{
    auto *group = new QWidget;
    group->setLayout(layout);
    return group;
}

void keepRoomWhenHidden(QWidget *widget)
{
    QSizePolicy policy = widget->sizePolicy();
    policy.setRetainSizeWhenHidden(true);
    widget->setSizePolicy(policy);
}

} // namespace jokenpo
