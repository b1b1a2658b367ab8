#include "ui/room/phone_art.h"

#include "room/phone_bet.h"
#include "ui/art/face_painter.h"
#include "ui/art/hand_painter.h"
#include "ui/theme/theme.h"

#include <QBuffer>
#include <QImage>
#include <QMetaProperty>
#include <QPainter>

namespace jokenpo {

namespace {

HttpResponse pictureOf(QSize size, const std::function<void(QPainter &, const QRectF &)> &paint)
{
    QImage image(size, QImage::Format_ARGB32_Premultiplied);
    image.fill(Qt::transparent);
    {
        QPainter painter(&image);
        painter.setRenderHint(QPainter::Antialiasing);
        paint(painter, image.rect());
    }
    QBuffer png;
    // Four bits a channel look the same in flat drawings, and take fewer bytes.
    image.convertToFormat(QImage::Format_ARGB4444_Premultiplied).save(&png, "PNG");
    return {200, "image/png", png.data()};
}

QByteArray variablesOf(const Colors &theme)
{
    QByteArray rule = ":root{";
    const QMetaObject &type = Colors::staticMetaObject;
    for (int index = 0; index < type.propertyCount(); ++index) {
        const QMetaProperty color = type.property(index);
        rule += "--" + QByteArray(color.name()) + ':'
                + color.readOnGadget(&theme).value<QColor>().name().toLatin1() + ';';
    }
    return rule + '}';
}

} // namespace

PhoneFiles drawPhoneArt()
{
    const QByteArray themes = variablesOf(Colors::light()) + "@media (prefers-color-scheme:dark){"
                              + variablesOf(Colors::dark()) + '}';
    PhoneFiles files{{"colors.css", {200, "text/css", themes}}};
    for (const Move move : allMoves) {
        const auto paint = [move](QPainter &painter, const QRectF &box) {
            paintCuffedHand(painter, move, Theme::instance().skinTone(Seat::One), box);
        };
        files.insert(moveId(move) + QByteArray(".png"), pictureOf({252, 180}, paint));
    }
    // The first mood is calm, which the bot never is in a bet.
    for (std::size_t mood = 1; mood < moodIds.size(); ++mood) {
        const auto paint = [mood](QPainter &painter, const QRectF &box) {
            paintFace(painter, Face::of(PlayerRef::builtIn(mindReaderId)), static_cast<Mood>(mood),
                      box);
        };
        files.insert(moodIds.at(mood) + QByteArray(".png"), pictureOf({224, 224}, paint));
    }
    return files;
}

} // namespace jokenpo
