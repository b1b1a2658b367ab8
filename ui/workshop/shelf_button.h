#pragma once

#include "ui/widgets/drop_down_button.h"

class QMenu;

namespace jokenpo {

class WorkshopModel;

/// Opens a menu of the player's bots, followed by the commands that concern files.
class ShelfButton : public DropDownButton
{
    Q_OBJECT

public:
    explicit ShelfButton(const WorkshopModel &model);

signals:
    void botChosen(const QString &path);
    void newRequested();
    void openRequested();
    void exportRequested();
    void removeRequested();

private:
    void fill(QMenu &menu);

    const WorkshopModel &m_model;
};

} // namespace jokenpo
