#include "widgets/parts.h"

#include "theme/theme.h"
#include "widgets/translated.h"

#include <QPlainTextEdit>
#include <QScrollArea>
#include <QSpinBox>
#include <QTextDocument>

using namespace Qt::StringLiterals;

namespace jokenpo {
namespace {

template <typename Layout>
Layout *makeBox(int spacing)
{
    auto *layout = new Layout;
    layout->setContentsMargins({});
    layout->setSpacing(spacing);
    return layout;
}

} // namespace

void setRole(QWidget *widget, const char *role)
{
    widget->setProperty("role", QString::fromLatin1(role));
}

QLabel *makeLabel(const char *role)
{
    auto *label = new QLabel;
    label->setTextFormat(Qt::PlainText);
    setRole(label, role);
    return label;
}

QLabel *makeParagraph(const char *role)
{
    QLabel *label = makeLabel(role);
    label->setWordWrap(true);
    return label;
}

QLabel *makeTitle(const std::function<QString()> &text)
{
    QLabel *label = makeLabel("heading");
    label->setFont(scaledFont(label->font(), 1.15));
    keepTranslated(label, [label, text] { label->setText(text()); });
    return label;
}

QPushButton *makeButton(const QString &objectName, const char *role)
{
    auto *button = new QPushButton;
    button->setObjectName(objectName);
    button->setFocusPolicy(Qt::TabFocus);
    button->setAutoDefault(true); // Outside a dialog this only makes Enter press it too.
    button->setCursor(Qt::PointingHandCursor);
    setRole(button, role);
    return button;
}

QSpinBox *makeNumberBox(const QString &objectName, int most)
{
    auto *box = new QSpinBox;
    box->setObjectName(objectName);
    box->setRange(1, most);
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
    setRole(card, "card");
    card->setLayout(layout);
    layout->setContentsMargins(16, gutter, 16, gutter);
    return card;
}

QScrollArea *makeScrolling(QLayout *layout)
{
    auto *content = new QWidget;
    content->setLayout(layout);
    auto *area = new QScrollArea;
    area->setWidget(content);
    area->setWidgetResizable(true);
    area->setFocusPolicy(Qt::NoFocus);
    area->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    content->setAutoFillBackground(false);
    return area;
}

QHBoxLayout *makeRow(int spacing)
{
    return makeBox<QHBoxLayout>(spacing);
}

QVBoxLayout *makeColumn(int spacing)
{
    return makeBox<QVBoxLayout>(spacing);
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

bool showsFocus(const QWidget *widget)
{
    return widget->hasFocus() && widget->window()->testAttribute(Qt::WA_KeyboardFocusChange);
}

} // namespace jokenpo
