#pragma once

#include "players/submissions/unknown_layout.h"

#include <QDialog>

namespace jokenpo {

/// Asks whose each file of a download is. It deletes itself when it closes.
class OwnersDialog : public QDialog
{
    Q_OBJECT

public:
    OwnersDialog(const UnknownLayout &layout, QWidget *parent);

signals:
    void answered(const jokenpo::Owners &owners);
};

} // namespace jokenpo
