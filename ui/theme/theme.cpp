#include "ui/theme/theme.h"

#include <QApplication>
#include <QFile>
#include <QFontDatabase>
#include <QFontInfo>
#include <QFontMetrics>
#include <QJSEngine>
#include <QMetaProperty>
#include <QPalette>
#include <QPointer>
#include <QRegularExpression>

using namespace Qt::StringLiterals;

namespace jokenpo {
namespace {

QPalette paletteFor(const Colors &colors)
{
    QPalette palette(colors.raised, colors.window);
    for (const auto role :
         {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::ToolTipText}) {
        palette.setColor(role, colors.text);
        palette.setColor(QPalette::Disabled, role, colors.muted);
    }
    palette.setColor(QPalette::PlaceholderText, colors.muted);
    palette.setColor(QPalette::Base, colors.card);
    palette.setColor(QPalette::AlternateBase, colors.raised);
    palette.setColor(QPalette::ToolTipBase, colors.raised);
    palette.setColor(QPalette::Highlight, colors.accent);
    palette.setColor(QPalette::HighlightedText, colors.accentText);
    palette.setColor(QPalette::Link, colors.seats[Seat::One]);
    return palette;
}

QString withLengthsScaled(const QString &sheet, double zoom)
{
    static const QRegularExpression length(uR"(\d+(?=p[xt]))"_s);
    QString scaled;
    qsizetype copied = 0;
    for (const QRegularExpressionMatch &found : length.globalMatch(sheet)) {
        scaled += sheet.mid(copied, found.capturedStart() - copied);
        scaled += QString::number(qFloor(found.captured().toInt() * zoom));
        copied = found.capturedEnd();
    }
    return scaled + sheet.mid(copied);
}

/// The style sheet, with each `@name@` replaced by the colour or the size of that name.
QString styleSheetFor(const Colors &colors, double zoom)
{
    QFile file(u":/style.qss"_s);
    if (!file.open(QIODevice::ReadOnly))
        return {};
    QString sheet = withLengthsScaled(QString::fromUtf8(file.readAll()), zoom);
    // A min-height replaces a widget's own minimum, so it has to hold a line of the desktop's font.
    const QFont large = scaledFont(QApplication::font(), 1.2);
    const int line = QFontMetrics(QApplication::font()).height();
    sheet.replace("@largePoints@"_L1, QString::number(qFloor(large.pointSizeF())));
    sheet.replace("@line@"_L1, QString::number(line + 2));
    sheet.replace("@largeLine@"_L1,
                  QString::number(std::max(qFloor(20 * zoom), QFontMetrics(large).height())));
    for (int index = 0; index < Colors::staticMetaObject.propertyCount(); ++index) {
        const QMetaProperty property = Colors::staticMetaObject.property(index);
        sheet.replace(u"@%1@"_s.arg(QLatin1StringView(property.name())),
                      property.readOnGadget(&colors).value<QColor>().name());
    }
    return sheet;
}

} // namespace

Theme::Theme(QObject *parent)
    : QObject(parent)
    , m_plainFont(QApplication::font())
    , m_desktopPaletteIsDark(QApplication::palette().window().color().lightnessF() < 0.5F)
{
    constexpr double smallestPointSize = 10;
    m_plainFont.setPointSizeF(std::max(m_plainFont.pointSizeF(), smallestPointSize));
    QApplication::setStyle(u"Fusion"_s);
    QApplication::setFont(m_plainFont);
}

Theme &Theme::instance()
{
    static QPointer<Theme> theme;
    if (!theme)
        theme = new Theme(QApplication::instance());
    return *theme;
}

Theme *Theme::create(QQmlEngine * /*qmlEngine*/, QJSEngine * /*jsEngine*/)
{
    QJSEngine::setObjectOwnership(&instance(), QJSEngine::CppOwnership);
    return &instance();
}

void Theme::setDark(bool dark)
{
    const Colors wanted = dark ? Colors::dark() : Colors::light();
    if (wanted.window == m_colors.window)
        return;
    m_colors = wanted;
    QApplication::setPalette(paletteFor(m_colors));
    qApp->setStyleSheet(styleSheetFor(m_colors, m_zoom));
    emit changed();
}

void Theme::setSkinTones(PerSeat<int> tones)
{
    if (m_skinTones == tones)
        return;
    m_skinTones = tones;
    emit changed();
}

void Theme::zoomToFill(const QSize &window)
{
    // The size that the most crowded page needs to fit comfortably, in multiples of the font size.
    constexpr QSizeF page(88, 55);
    const double fontSize =
        std::min(window.width() / page.width(), window.height() / page.height());
    const double zoom = std::max(1.0, std::floor(fontSize) / QFontInfo(m_plainFont).pixelSize());
    if (m_zoom == zoom)
        return;
    m_zoom = zoom;
    QApplication::setFont(scaledFont(m_plainFont, zoom, m_plainFont.weight()));
    qApp->setStyleSheet(styleSheetFor(m_colors, zoom));
    emit zoomChanged();
}

int Theme::smallestArenaText() const
{
    return std::max(12, qRound(0.72 * QFontInfo(m_plainFont).pixelSize()));
}

QFont scaledFont(QFont font, double factor, QFont::Weight weight)
{
    font.setPointSizeF(font.pointSizeF() * factor);
    font.setWeight(weight);
    return font;
}

QFont fixedPitchFont(const QFont &font)
{
    QFont fixed = QFontDatabase::systemFont(QFontDatabase::FixedFont);
    fixed.setStyleHint(QFont::Monospace);
    fixed.setPointSizeF(font.pointSizeF());
    return fixed;
}

} // namespace jokenpo
