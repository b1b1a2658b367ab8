#pragma once

#include <QBoxLayout>
#include <QFrame>
#include <QLabel>
#include <QPushButton>

#include <functional>

class QPlainTextEdit;
class QScrollArea;
class QSpinBox;

namespace jokenpo {

/// The space between cards, and around them.
inline constexpr int gutter = 12;

/// Gives `widget` one of the looks in the style sheet.
void setRole(QWidget *widget, const char *role);

/// Calls `setSizes` now, and again whenever the text is zoomed while `owner` lives.
void keepSized(QObject *owner, const std::function<void()> &setSizes);

/// Keeps the widget's font at `factor` times the application's.
void setTextScale(QWidget *widget, double factor, QFont::Weight weight = QFont::Normal);

/// Margins that grow with the text.
void setMargins(QLayout *layout, const QMargins &margins);

/// The height of `count` lines of ordinary text.
int heightOfLines(double count);

/// Every label comes from here, so that none can mistake a name for markup.
QLabel *makeLabel(const char *role = "");
QLabel *makeParagraph(const char *role = "");

/// A card's title. `text` is asked again whenever the language changes.
QLabel *makeTitle(const std::function<QString()> &text);

/// A click does not take the keyboard focus away from play.
QPushButton *makeButton(const QString &objectName, const char *role = "");

/// A way out of a view, which Escape presses too.
QPushButton *makeEscapeButton(const QString &objectName, const char *role = "");

/// Takes a whole number from 1 to `most`, when typing is finished.
QSpinBox *makeNumberBox(const QString &objectName, int most);

/// Read-only plain text that scrolls and can be copied.
QPlainTextEdit *makeTextPane(const QString &objectName);

/// A rounded panel that holds `layout`.
QFrame *makeCard(QLayout *layout);

/// Shows `layout`, with a vertical scroll bar when a large font leaves too little room.
QScrollArea *makeScrolling(QLayout *layout);

/// Makes `card` a rounded panel in which `layout` scrolls.
void makeScrollingCard(QFrame *card, QLayout *layout);

/// A layout with no margins.
QHBoxLayout *makeRow(int spacing);
QVBoxLayout *makeColumn(int spacing);

/// Plain text as a tooltip, which would otherwise read markup.
QString plainToolTip(const QString &text);

/// Plain text as a button's label, which would otherwise read & as a mnemonic.
QString plainButtonText(QString text);

/// Whether `widget` has the focus and the keyboard has been used to move the focus.
bool showsFocus(const QWidget *widget);
void setFocusRingsShown(const QWidget *inWindow, bool shown);

} // namespace jokenpo
