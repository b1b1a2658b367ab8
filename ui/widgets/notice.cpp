#include "ui/widgets/notice.h"

#include "ui/widgets/accessibility.h"
#include "ui/widgets/parts.h"

using namespace Qt::StringLiterals;

namespace jokenpo {

Notice::Notice(const QString &objectName, QWidget *parent)
    : QFrame(parent)
    , m_message(makeParagraph())
{
    setObjectName(objectName);
    m_message->setObjectName(objectName + "Text"_L1);
    setStyleRole(this, "notice");
    auto *row = new QHBoxLayout(this);
    row->setContentsMargins(gutter, 5, 8, 5);
    row->addWidget(m_message, 1);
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
    layout()->addWidget(button);
    return button;
}

} // namespace jokenpo
