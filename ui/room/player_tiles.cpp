#include "ui/room/player_tiles.h"

#include "core/bet.h"
#include "model/play/bet_text.h"
#include "text/words.h"
#include "ui/art/hand_painter.h"
#include "ui/theme/theme.h"
#include "ui/widgets/parts.h"

#include <QKeyEvent>
#include <QPainter>
#include <QScrollBar>
#include <QStyledItemDelegate>

namespace jokenpo {

namespace {

constexpr int playerKeyRole = Qt::UserRole;
constexpr int progressRole = Qt::UserRole + 1;
constexpr int badgeRole = Qt::UserRole + 2;
constexpr int hasSucceededRole = Qt::UserRole + 3; ///< They have won their bet, or built a bot.

class TileDelegate : public QStyledItemDelegate
{
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    [[nodiscard]] QSize sizeHint(const QStyleOptionViewItem & /*option*/,
                                 const QModelIndex & /*index*/) const override
    {
        return static_cast<const QListView *>(parent())->gridSize();
    }

    void paint(QPainter *painter, const QStyleOptionViewItem &option,
               const QModelIndex &index) const override
    {
        const QRectF tile = QRectF(option.rect).adjusted(2, 2, -2, -2);
        const double unit = tile.height() / 8;
        const bool isCurrent =
            option.state.testFlag(QStyle::State_HasFocus) && showsFocus(option.widget);
        painter->save();
        painter->setRenderHint(QPainter::Antialiasing);
        painter->setPen(QPen(isCurrent ? colors().text : colors().border, isCurrent ? 2 : 1));
        painter->setBrush(colors().card);
        painter->drawRoundedRect(tile, 1.5 * unit, 1.5 * unit);

        const double share = index.data(progressRole).toDouble();
        QRectF bar = tile.adjusted(1.3 * unit, 5.6 * unit, -1.3 * unit, -1.3 * unit);
        QRectF line(bar.left(), tile.top() + 0.6 * unit, bar.width(), 4.6 * unit);
        painter->setPen(Qt::NoPen);
        painter->setBrush(colors().hover);
        painter->drawRoundedRect(bar, bar.height() / 2, bar.height() / 2);
        bar.setWidth(share * bar.width());
        const bool hasSucceeded = index.data(hasSucceededRole).toBool();
        painter->setBrush(hasSucceeded ? colors().good : colors().guessed);
        painter->drawRoundedRect(bar, bar.height() / 2, bar.height() / 2);

        QFont font = option.font;
        font.setPixelSize(std::max(1, qRound(2.6 * unit)));
        font.setBold(true);
        painter->setFont(font);
        painter->setPen(hasSucceeded ? colors().good : colors().guessedText);
        QRectF badge;
        painter->drawText(line, Qt::AlignRight | Qt::AlignVCenter, index.data(badgeRole).toString(),
                          &badge);
        line.setWidth(line.width() - badge.width());
        font.setBold(false);
        painter->setFont(font);
        painter->setPen(colors().text);
        painter->drawText(line, Qt::AlignVCenter,
                          painter->fontMetrics().elidedText(index.data().toString(), Qt::ElideRight,
                                                            qRound(line.width())));
        painter->restore();
    }
};

} // namespace

PlayerTiles::PlayerTiles(QWidget *parent)
    : QListWidget(parent)
{
    setObjectName(QStringLiteral("roomPlayers"));
    setItemDelegate(new TileDelegate(this));
    setFlow(LeftToRight);
    setWrapping(true);
    setResizeMode(Adjust);
    setSelectionMode(NoSelection);
    setVerticalScrollMode(ScrollPerPixel);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    connect(this, &QListWidget::itemClicked, this, &PlayerTiles::requestRemoval);
}

void PlayerTiles::display(const StoredRoom &room)
{
    while (count() > room.players.size())
        delete takeItem(count() - 1);
    while (count() < room.players.size())
        addItem(QString());
    if (std::exchange(m_variant, room.variant) != room.variant)
        viewport()->update();
    const bool isBuilding = room.step == StoredRoom::Step::Build;
    for (int row = 0; const RoomPlayer &player : room.players) {
        const BetScore score = BetScore::of(player.bet, Seat::One);
        QListWidgetItem *tile = item(row++);
        tile->setText(player.name);
        tile->setData(playerKeyRole, player.key);
        tile->setData(hasSucceededRole,
                      isBuilding ? player.bot.has_value() : score.winner == Seat::One);
        if (isBuilding) {
            tile->setData(progressRole, player.bot ? 1.0 : 0.0);
            tile->setData(badgeRole, QString());
            tile->setData(Qt::AccessibleDescriptionRole,
                          player.bot ? tr("Has a bot") : tr("Has no bot yet"));
        } else {
            tile->setData(progressRole, 1.0 * score.throws / betRounds);
            tile->setData(badgeRole, player.bet.isOver()
                                         ? Words::percent(1.0 * score.guessed / betRounds)
                                         : QString());
            tile->setData(Qt::AccessibleDescriptionRole,
                          BetText::count(score.guessed, score.throws));
        }
        tile->setToolTip(tr("%1. Click to remove this player.")
                             .arg(tile->data(Qt::AccessibleDescriptionRole).toString()));
    }
    setAccessibleName(tr("Players. Delete removes one."));
    fitTiles();
}

/// Until somebody joins, it shows the moves.
void PlayerTiles::paintEvent(QPaintEvent *event)
{
    QListWidget::paintEvent(event);
    if (count() > 0)
        return;
    QPainter painter(viewport());
    const std::span<const Move> moves = movesOf(m_variant);
    const double width = viewport()->width() / (static_cast<double>(moves.size()) + 1);
    const double height = std::min(0.7 * width, 0.8 * viewport()->height());
    for (QRectF box(width / 2, (viewport()->height() - height) / 2, width, height);
         const Move move : moves) {
        paintMoveIcon(painter, move, Theme::instance().skinTone(Seat::One), box);
        box.translate(width, 0);
    }
}

void PlayerTiles::resizeEvent(QResizeEvent *event)
{
    QListWidget::resizeEvent(event);
    fitTiles();
}

void PlayerTiles::keyPressEvent(QKeyEvent *event)
{
    if (currentItem() && event->matches(QKeySequence::Delete))
        requestRemoval(currentItem());
    else
        QListWidget::keyPressEvent(event);
}

void PlayerTiles::fitTiles()
{
    // A list breaks its rows as if its scroll bar were always there.
    const QSize room =
        maximumViewportSize() - QSize(verticalScrollBar()->sizeHint().width() + 2, 0);
    constexpr double aspect = 3.8;
    const auto tileFor = [&](int columns) {
        return QSize(room.width() / columns, qRound(room.width() / aspect / columns));
    };
    const auto fits = [&](int columns) {
        return (count() + columns - 1) / columns * tileFor(columns).height() <= room.height();
    };
    int columns = 3;
    while (!fits(columns) && tileFor(columns + 1).height() >= heightOfLines(1.8))
        ++columns;
    if (gridSize() != tileFor(columns))
        setGridSize(tileFor(columns));
}

void PlayerTiles::requestRemoval(const QListWidgetItem *tile)
{
    emit removalRequested(tile->data(playerKeyRole).toByteArray(), tile->text());
}

} // namespace jokenpo
