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
    return std::min(row.width() * 2 / 5, heightOfLines(17));
}

/// Each has a sign of its own, so that colour is not the only difference.
void paintBadge(QPainter &painter, const QRect &badge, EntrantListModel::Finding finding)
{
    using enum EntrantListModel::Finding;
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setFont(scaledFont(painter.font(), 1, QFont::Bold));
    if (finding == Flagged || finding == Fails) {
        painter.setPen(Qt::NoPen);
        painter.setBrush(finding == Fails ? colors().bad : colors().seats[Seat::One]);
        painter.drawEllipse(badge);
        painter.setPen(colors().card);
        painter.drawText(badge, Qt::AlignCenter, finding == Fails ? u"!"_s : u"?"_s);
    } else if (finding != None) {
        painter.setPen(finding == Plays ? colors().good : colors().muted);
        painter.drawText(badge, Qt::AlignCenter, finding == Plays ? u"✓"_s : u"·"_s);
    }
    painter.restore();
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
    const int side = option.fontMetrics.height() - 2;
    const QRect badge(box.left(), box.center().y() - side / 2 + 1, side, side);
    paintBadge(
        *painter, badge,
        static_cast<EntrantListModel::Finding>(index.data(EntrantListModel::findingRole).toInt()));
    box.setLeft(badge.right() + side / 2);
    if (const QString grade = index.data(EntrantListModel::gradeRole).toString();
        !grade.isEmpty()) {
        painter->setPen(colors().text);
        painter->drawText(box, Qt::AlignVCenter | Qt::AlignRight, grade);
        box.setRight(box.right() - option.fontMetrics.horizontalAdvance(grade) - side);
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
