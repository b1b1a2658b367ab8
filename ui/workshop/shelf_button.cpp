#include "ui/workshop/shelf_button.h"

#include "model/workshop/workshop_model.h"
#include "ui/widgets/parts.h"
#include "ui/widgets/translated.h"

#include <QFileInfo>
#include <QMenu>

using namespace Qt::StringLiterals;

namespace jokenpo {

ShelfButton::ShelfButton(const WorkshopModel &model)
    : DropDownButton(u"shelf"_s, "dropDown")
    , m_model(model)
{
    auto *menu = new QMenu(this);
    // With setMenu() the button would run an event loop of its own.
    connect(this, &QPushButton::clicked, menu, [this, menu] {
        fill(*menu);
        menu->popup(mapToGlobal(rect().bottomLeft()));
    });
    keepTranslated(this, [this] { setText(tr("My bots")); });
}

void ShelfButton::fill(QMenu &menu)
{
    menu.clear();
    for (const PlayerRef &bot : m_model.shelf().bots()) {
        const QString path = bot.location();
        QAction *item = menu.addAction(plainButtonText(QFileInfo(path).completeBaseName()), this,
                                       [this, path] { emit botChosen(path); });
        item->setObjectName("shelf-"_L1 + QFileInfo(path).completeBaseName());
        item->setCheckable(true);
        item->setChecked(path == m_model.path());
    }
    if (menu.isEmpty())
        menu.addAction(tr("The bots that you save line up here"))->setEnabled(false);
    menu.addSeparator();
    const auto add = [&](const QString &name, const QString &text, void (ShelfButton::*signal)()) {
        QAction *item = menu.addAction(text, this, signal);
        item->setObjectName(name);
        return item;
    };
    add(u"newTableBot"_s, tr("New bot"), &ShelfButton::newRequested);
    add(u"openTableBot"_s, tr("Open a file…"), &ShelfButton::openRequested);
    add(u"saveTableBotAs"_s, tr("Save to a file…"), &ShelfButton::exportRequested);
    add(u"removeTableBot"_s, tr("Remove this bot from the list"), &ShelfButton::removeRequested)
        ->setVisible(m_model.shelf().holds(m_model.path()));
}

} // namespace jokenpo
