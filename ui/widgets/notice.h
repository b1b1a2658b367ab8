#pragma once

#include <QFrame>

class QBoxLayout;
class QLabel;
class QPushButton;

namespace jokenpo {

/// A message bar with buttons. Unlike a dialog, it does not interrupt play. It starts hidden.
class Notice : public QFrame
{
    Q_OBJECT

public:
    explicit Notice(const QString &objectName, QWidget *parent = nullptr);

    void setMessage(const QString &message);
    QPushButton *addButton(const QString &objectName);

    /// For a long message or many buttons. Call it before addButton().
    void putButtonsBelow();

protected:
    void showEvent(QShowEvent *event) override;

private:
    QLabel *m_message;
    QBoxLayout *m_layout;
    QBoxLayout *m_buttons = m_layout;
};

} // namespace jokenpo
