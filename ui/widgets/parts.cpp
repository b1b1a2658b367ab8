#include "ui/widgets/parts.h"

#include "ui/theme/theme.h"
#include "ui/widgets/translated.h"

#include <QApplication>
#include <QKeyEvent>
#include <QPlainTextEdit>
#include <QScrollArea>
#include <QScrollBar>
#include <QShortcut>
#include <QSpinBox>
#include <QStyle>
#include <QTextDocument>
#include <QtMath>

using namespace Qt::StringLiterals;

namespace jokenpo {
namespace {

class DoubleClickFilter : public QObject
{
public:
    using QObject::QObject;

    bool eventFilter(QObject * /*watched*/, QEvent *event) override
    {
        return event->type() == QEvent::MouseButtonDblClick;
    }
};

/// It never scrolls sideways, so it asks for all the width that its content needs.
class VerticalScrollArea : public QScrollArea
{
public:
    using QScrollArea::QScrollArea;

    [[nodiscard]] QSize minimumSizeHint() const override
    {
        return {widget()->minimumSizeHint().width() + verticalScrollBar()->sizeHint().width(),
                QScrollArea::minimumSizeHint().height()};
    }

protected:
    bool viewportEvent(QEvent *event) override
    {
        if (event->type() == QEvent::LayoutRequest)
            updateGeometry();
        return QScrollArea::viewportEvent(event);
    }
};

} // namespace

void setStyleRole(QWidget *widget, const char *role)
{
    if (widget->property("role") == QLatin1StringView(role))
        return;
    widget->setProperty("role", QString::fromLatin1(role));
    if (widget->testAttribute(Qt::WA_WState_Polished)) {
        widget->style()->unpolish(widget);
        widget->style()->polish(widget);
    }
}

void applyOnZoom(QObject *owner, const std::function<void()> &setSizes)
{
    setSizes();
    QObject::connect(&Theme::instance(), &Theme::zoomChanged, owner, setSizes);
}

void setTextScale(QWidget *widget, double factor, QFont::Weight weight)
{
    applyOnZoom(widget, [=] { widget->setFont(scaledFont(QApplication::font(), factor, weight)); });
}

int heightOfLines(double count)
{
    constexpr double usualLineHeight = 1.15; // In ems.
    return qRound(count * qCeil(usualLineHeight * QFontInfo(QApplication::font()).pixelSize()));
}

QLabel *makeLabel(const char *role)
{
    return makeLabel(QString(), role);
}

QLabel *makeLabel(const QString &objectName, const char *role)
{
    auto *label = new QLabel;
    label->setObjectName(objectName);
    label->setTextFormat(Qt::PlainText);
    setStyleRole(label, role);
    return label;
}

QLabel *makeParagraph(const char *role)
{
    return makeParagraph(QString(), role);
}

QLabel *makeParagraph(const QString &objectName, const char *role)
{
    QLabel *label = makeLabel(objectName, role);
    label->setWordWrap(true);
    return label;
}

void showText(QLabel *label, const QString &text)
{
    label->setText(text);
    label->setHidden(text.isEmpty());
}

QLabel *makeTitle(const std::function<QString()> &text)
{
    QLabel *label = makeLabel("heading");
    setTextScale(label, 1.15, QFont::Bold);
    keepTranslated(label, [label, text] { label->setText(text()); });
    return label;
}

QPushButton *makeButton(const QString &objectName, const char *role)
{
    auto *button = new QPushButton;
    setUpButton(button, objectName, role);
    return button;
}

void setUpButton(QPushButton *button, const QString &objectName, const char *role)
{
    button->setObjectName(objectName);
    button->setFocusPolicy(Qt::TabFocus);
    button->setAutoDefault(true); // Outside a dialog, this only lets Enter press the button.
    button->setCursor(Qt::PointingHandCursor);
    setStyleRole(button, role);
}

QPushButton *makeEscapeButton(const QString &objectName, const char *role)
{
    QPushButton *button = makeButton(objectName, role);
    QObject::connect(new QShortcut(Qt::Key_Escape, button), &QShortcut::activated, button,
                     &QPushButton::click);
    return button;
}

void ignoreDoubleClicks(QWidget *button)
{
    button->installEventFilter(new DoubleClickFilter(button));
}

QSpinBox *makeNumberBox(const QString &objectName, int maximum)
{
    auto *box = new QSpinBox;
    box->setObjectName(objectName);
    box->setRange(1, maximum);
    box->setButtonSymbols(QSpinBox::NoButtons);
    box->setAlignment(Qt::AlignCenter);
    box->setKeyboardTracking(false);
    box->setCorrectionMode(QSpinBox::CorrectToNearestValue);
    return box;
}

QPlainTextEdit *makeTextPane(const QString &objectName)
{
    auto *pane = new QPlainTextEdit;
    pane->setObjectName(objectName);
    pane->setReadOnly(true);
    pane->setTabChangesFocus(true);
    return pane;
}

QFrame *makeCard(QLayout *layout)
{
    auto *card = new QFrame;
    setStyleRole(card, "card");
    card->setLayout(setMargins(layout, {16, gutter, 16, gutter}));
    return card;
}

QScrollArea *makeScrolling(QLayout *layout, QWidget *parent)
{
    // Built from the outside in, because Qt styles every widget again when an ancestor gets a
    // parent.
    auto *area = new VerticalScrollArea(parent);
    auto *content = new QWidget(area->viewport());
    content->setLayout(layout);
    area->setWidget(content);
    area->setWidgetResizable(true);
    area->setFocusPolicy(Qt::NoFocus);
    area->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    content->setAutoFillBackground(false);
    return area;
}

void scrollIntoView(QWidget *widget)
{
    for (QWidget *parent = widget->parentWidget(); parent; parent = parent->parentWidget()) {
        if (auto *area = qobject_cast<QScrollArea *>(parent))
            area->ensureWidgetVisible(widget, 0, 0);
    }
}

QFrame *makeScrollingCard(QFrame *card, QLayout *layout)
{
    // The side margins go inside the scroll area, to leave room for focus rings and the scroll bar.
    setStyleRole(card, "card");
    setMargins(layout, {14, 2, 14, 2});
    card->setLayout(setMargins(makeColumn(0, {makeScrolling(layout, card)}), {0, 8, 0, 6}));
    return card;
}

QString plainToolTip(const QString &text)
{
    return text.isEmpty() ? text : Qt::convertFromPlainText(text, Qt::WhiteSpacePre);
}

QString plainButtonText(QString text)
{
    return text.replace(u'&', "&&"_L1);
}

void setFocusRingsShown(const QWidget *inWindow, bool shown)
{
    inWindow->window()->setAttribute(Qt::WA_KeyboardFocusChange, shown);
    if (QWidget *focus = inWindow->window()->focusWidget())
        focus->update();
}

bool isEnter(const QKeyEvent &event)
{
    return event.key() == Qt::Key_Return || event.key() == Qt::Key_Enter;
}

bool showsFocus(const QWidget *widget)
{
    return widget->hasFocus() && widget->window()->testAttribute(Qt::WA_KeyboardFocusChange);
}

} // namespace jokenpo
