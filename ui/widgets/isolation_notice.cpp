#include "ui/widgets/isolation_notice.h"

#include "ui/widgets/translated.h"

#include <QPushButton>

using namespace Qt::StringLiterals;

namespace jokenpo {

IsolationNotice::IsolationNotice(QWidget *parent)
    : Notice(u"isolationNotice"_s, parent)
{
    QPushButton *run = addButton(u"runWithoutIsolation"_s);
    connect(run, &QPushButton::clicked, this, &IsolationNotice::runWithoutIsolationRequested);
    keepTranslated(this, [this, run] {
        run->setText(tr("Run without isolation…"));
        setMessage(m_fault.barrierText());
    });
}

void IsolationNotice::display(const std::optional<Fault> &fault)
{
    m_fault = fault.value_or(Fault{});
    setMessage(m_fault.barrierText());
    setHidden(m_fault.barrier == Fault::Barrier::None);
}

} // namespace jokenpo
