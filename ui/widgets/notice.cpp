#include "ui/widgets/notice.h"

#include "ui/widgets/accessibility.h"
#include "ui/widgets/parts.h"

using namespace Qt::StringLiterals;

namespace jokenpo {

Notice::Notice(const QString &objectName, QWidget *parent)
    : QFrame(parent)
    , m_message(makeParagraph(objectName + "Text"_L1))
    , m_layout(new QHBoxLayout(this))
{
    setObjectName(objectName);
    setStyleRole(this, "notice");
    m_layout->setContentsMargins(gutter, 5, 8, 5);
    m_layout->addWidget(m_message, 1);
    hide();
}

void Notice::setMessage(const QString &message)
{
    m_message->setText(message);
}

void Notice::showEvent(QShowEvent * /*event*/)
{
    announce(this, m_message->text());
}

QPushButton *Notice::addButton(const QString &objectName)
{
    QPushButton *button = makeButton(objectName, "small");
    m_buttons->addWidget(button);
    return button;
}

void Notice::putButtonsBelow()
{
    m_layout->setDirection(QBoxLayout::TopToBottom);
    m_buttons = makeWrappingRow(6, {Stretch{}});
    m_layout->addLayout(m_buttons);
}

} // namespace jokenpo
