#pragma once

#include "external/fault.h"
#include "ui/widgets/notice.h"

namespace jokenpo {

/// Says that a bot failed because it was isolated, and offers to run it without isolation.
class IsolationNotice : public Notice
{
    Q_OBJECT

public:
    explicit IsolationNotice(QWidget *parent = nullptr);

    /// Hides the notice unless isolation caused the fault.
    void display(const std::optional<Fault> &fault);

signals:
    void runWithoutIsolationRequested();

private:
    Fault m_fault;
};

} // namespace jokenpo
