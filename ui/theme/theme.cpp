#include "theme/theme.h"

#include <QApplication>
#include <QFile>
#include <QJSEngine>
#include <QMetaProperty>
#include <QPalette>
#include <QPointer>

using namespace Qt::StringLiterals;

namespace jokenpo {
namespace {

QPalette paletteFor(const Colors &colors)
{
    QPalette palette(colors.raised, colors.window);
    for (const auto role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText,
                            QPalette::ToolTipText, QPalette::PlaceholderText}) {
        palette.setColor(role, colors.text);
        palette.setColor(QPalette::Disabled, role, blend(colors.muted, colors.card, 0.4));
    }
    palette.setColor(QPalette::Base, colors.card);
    palette.setColor(QPalette::AlternateBase, colors.raised);
    palette.setColor(QPalette::ToolTipBase, colors.raised);
    palette.setColor(QPalette::Highlight, colors.accent);
    palette.setColor(QPalette::HighlightedText, colors.accentText);
    palette.setColor(QPalette::Link, colors.seats[Seat::One]);
    return palette;
}

/// The style sheet, with each `@name@` replaced by the colour of that name.
QString styleSheetFor(const Colors &colors)
{
    QFile file(u":/style.qss"_s);
    if (!file.open(QIODevice::ReadOnly))
        return {};
    QString sheet = QString::fromUtf8(file.readAll());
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
    , m_desktopPaletteIsDark(QApplication::palette().window().color().lightnessF() < 0.5F)
{
    constexpr double smallestPointSize = 10;
    QFont font = QApplication::font();
    font.setPointSizeF(std::max(font.pointSizeF(), smallestPointSize));
    QApplication::setStyle(u"Fusion"_s);
    QApplication::setFont(font);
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
    qApp->setStyleSheet(styleSheetFor(m_colors));
    emit changed();
}

QFont scaledFont(QFont font, double factor, QFont::Weight weight)
{
    font.setPointSizeF(font.pointSizeF() * factor);
    font.setWeight(weight);
    return font;
}

} // namespace jokenpo
