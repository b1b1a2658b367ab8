#pragma once

#include "ui/widgets/layouts.h"

#include <QFrame>
#include <QLabel>
#include <QPushButton>

#include <functional>

class QKeyEvent;
class QPlainTextEdit;
class QScrollArea;
class QSpinBox;

namespace jokenpo {

/// Sets the "role" property, by which the style sheet chooses the widget's look.
void setStyleRole(QWidget *widget, const char *role);

/// Calls `setSizes` now, and again whenever the text is zoomed while `owner` lives.
void applyOnZoom(QObject *owner, const std::function<void()> &setSizes);

/// Keeps the widget's font at `factor` times the application's.
void setTextScale(QWidget *widget, double factor, QFont::Weight weight = QFont::Normal);

/// The height of `count` lines of ordinary text. It follows the font's size and not its spacing,
/// which in Noto Sans is a sixth wider for letters of the same size.
int heightOfLines(double count);

/// Makes a plain-text label. Use it for every label, so that a player's name is never interpreted
/// as rich text.
QLabel *makeLabel(const char *role = "");
QLabel *makeLabel(const QString &objectName, const char *role = "");
/// The same with wrapped text.
QLabel *makeParagraph(const char *role = "");
QLabel *makeParagraph(const QString &objectName, const char *role = "");

/// Sets the text, and hides the label if that is empty.
void showText(QLabel *label, const QString &text);

/// Makes a card's title. `text` is called again whenever the language changes.
QLabel *makeTitle(const std::function<QString()> &text);

/// Makes a button that does not take the keyboard focus when it is clicked, so that the keyboard
/// keeps controlling the match.
QPushButton *makeButton(const QString &objectName, const char *role = "");
/// The same for a subclass.
void setUpButton(QPushButton *button, const QString &objectName, const char *role);

/// Makes a button for leaving a view. The Escape key presses it too.
QPushButton *makeEscapeButton(const QString &objectName, const char *role = "");

/// Makes a double click on `button` count as one click. A second click that lands on a button which
/// has just appeared under the pointer then does nothing either.
void ignoreDoubleClicks(QWidget *button);

/// Makes a box for a whole number from 1 to `maximum`. Its value changes only when typing ends.
QSpinBox *makeNumberBox(const QString &objectName, int maximum);

/// Read-only plain text that scrolls and can be copied.
QPlainTextEdit *makeTextPane(const QString &objectName);

/// A rounded panel that holds `layout`.
QFrame *makeCard(QLayout *layout);

/// Shows `layout`, with a vertical scroll bar when a large font leaves too little room.
QScrollArea *makeScrolling(QLayout *layout, QWidget *parent = nullptr);

/// Scrolls whatever is around `widget` until it shows.
void scrollIntoView(QWidget *widget);

/// Makes `card` a rounded panel in which `layout` scrolls, and returns it.
QFrame *makeScrollingCard(QFrame *card, QLayout *layout);

/// Escapes `text` for a tooltip, which would otherwise interpret it as rich text.
QString plainToolTip(const QString &text);

/// Escapes `text` for a button, which would otherwise interpret & as a mnemonic.
QString plainButtonText(QString text);

/// Whether the key is Return or the keypad's Enter.
bool isEnter(const QKeyEvent &event);

/// Whether `widget` has the focus and the keyboard has been used to move the focus.
bool showsFocus(const QWidget *widget);
void setFocusRingsShown(const QWidget *inWindow, bool shown);

} // namespace jokenpo
