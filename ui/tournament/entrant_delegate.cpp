#include "ui/tournament/entrant_delegate.h"

#include "model/tournament/entrant_list_model.h"
#include "ui/theme/theme.h"
#include "ui/widgets/parts.h"

#include <QPainter>

using namespace Qt::StringLiterals;

namespace jokenpo {
namespace {

/// The width that the tick and the name have.
int nameColumnWidth(const QRect &row)
{
    return std::min(row.width() / 2, heightOfLines(20));
}

} // namespace

void EntrantDelegate::paint(QPainter *painter, const QStyleOptionViewItem &option,
                            const QModelIndex &index) const
{
    PlainItemDelegate::paint(painter, option, index);

    const QString problem = index.data(EntrantListModel::problemRole).toString().simplified();
    QStringList parts{index.data(EntrantListModel::fileRole).toString(), problem};
    parts.removeAll(QString());
    QRect box = option.rect.adjusted(nameColumnWidth(option.rect), 0, -4, 0);
    painter->save();
    painter->setFont(option.font);
    if (!problem.isEmpty()) {
        const int side = option.fontMetrics.height() - 2;
        const QRect badge(box.left(), box.center().y() - side / 2 + 1, side, side);
        painter->setRenderHint(QPainter::Antialiasing);
        painter->setPen(Qt::NoPen);
        painter->setBrush(colors().bad);
        painter->drawEllipse(badge);
        painter->setPen(colors().card);
        painter->setFont(scaledFont(option.font, 1, QFont::Bold));
        painter->drawText(badge, Qt::AlignCenter, u"!"_s);
        painter->setFont(option.font);
        box.setLeft(badge.right() + side / 2);
    }
    painter->setPen(problem.isEmpty() ? colors().muted : colors().text);
    painter->drawText(box, Qt::AlignVCenter,
                      option.fontMetrics.elidedText(
                          parts.join(u" · "_s),
                          problem.isEmpty() ? Qt::ElideMiddle : Qt::ElideRight, box.width()));
    painter->restore();
}

void EntrantDelegate::initStyleOption(QStyleOptionViewItem *option, const QModelIndex &index) const
{
    PlainItemDelegate::initStyleOption(option, index);
    const int room = nameColumnWidth(option->rect) - heightOfLines(2.5);
    if (room > 0)
        option->text = option->fontMetrics.elidedText(option->text, Qt::ElideMiddle, room);
}

} // namespace jokenpo
