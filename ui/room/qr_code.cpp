#include "ui/room/qr_code.h"

#include "ui/widgets/accessibility.h"

#include <QPainter>

#include <qrencode.h>

namespace jokenpo {

QrCode::QrCode(QWidget *parent)
    : QWidget(parent)
{
    setObjectName(QStringLiteral("qrCode"));
    setAccessibleRole(this, QAccessible::Graphic);
    setMinimumSize(148, 148);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
}

void QrCode::setText(const QString &text)
{
    m_modules = {};
    const std::unique_ptr<QRcode, decltype(&QRcode_free)> code(
        QRcode_encodeString8bit(text.toUtf8().constData(), 0, QR_ECLEVEL_L), QRcode_free);
    if (code) {
        constexpr int margin = 4;
        m_modules =
            QImage(code->width + 2 * margin, code->width + 2 * margin, QImage::Format_RGB32);
        m_modules.fill(Qt::white);
        for (int index = 0; index < code->width * code->width; ++index) {
            if ((code->data[index] & 1) != 0)
                m_modules.setPixelColor(margin + index % code->width, margin + index / code->width,
                                        Qt::black);
        }
    }
    update();
}

void QrCode::paintEvent(QPaintEvent * /*event*/)
{
    if (m_modules.isNull())
        return;
    // A whole number of pixels for each module keeps the edges sharp.
    const int side = std::min(width(), height()) / m_modules.width() * m_modules.width();
    QRect square(0, 0, side, side);
    square.moveCenter(rect().center());
    QPainter(this).drawImage(square, m_modules);
}

} // namespace jokenpo
