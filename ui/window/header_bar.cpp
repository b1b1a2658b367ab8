#include "ui/window/header_bar.h"

#include "model/play/play_session.h"
#include "model/settings/preferences.h"
#include "ui/widgets/accessibility.h"
#include "ui/widgets/parts.h"
#include "ui/widgets/segmented_control.h"
#include "ui/widgets/translated.h"
#include "ui/window/main_menu.h"
#include "ui/window/main_window.h"
#include "ui/window/pages.h"

using namespace Qt::StringLiterals;

namespace jokenpo {

HeaderBar::HeaderBar(MainWindow &owner, PlaySession &session, MatchSetup &setup,
                     Preferences &preferences)
    : QWidget(&owner)
    , m_tabs(new SegmentedControl(u"tabs"_s, static_cast<int>(allPages().size()), this))
    , m_matchButtons(makeMatchButtons(owner, session))
{
    applyOnZoom(this, [this] { m_tabs->setMinimumHeight(heightOfLines(1.8)); });
    keepTranslated(this, [this] {
        m_tabs->setAccessibleName(tr("Pages"));
        QStringList labels;
        for (const PageInfo &info : allPages())
            labels << info.tabText();
        m_tabs->setLabels(labels);
    });
    connect(m_tabs, &SegmentedControl::chosen, this, [this, &owner](int index) {
        QWidget *const focus = owner.focusWidget();
        owner.showPageAt(index);
        // The page takes the focus, unless arrow keys are going through the tabs.
        if (m_tabs->isAncestorOf(focus) && !focus->underMouse()
            && focus->property("checked").toBool())
            focus->setFocus();
    });

    QHBoxLayout *menus =
        makeRow(4, {{new MainMenu(owner, session, setup, preferences), 0, Qt::AlignVCenter},
                    {makeMuteSign(preferences), 0, Qt::AlignVCenter},
                    Stretch{}});

    QHBoxLayout *buttons = makeRow(0, {Stretch{}, m_matchButtons});

    QHBoxLayout *row = makeWrappingRow(6, {{menus, 1}, m_tabs, {buttons, 1}});
    setLayout(row);
    row->setContentsMargins(gutter - 4, 6, gutter, 6);
}

QWidget *HeaderBar::makeMuteSign(const Preferences &preferences)
{
    QLabel *sign = makeLabel(u"muteSign"_s, "key");
    sign->setParent(this);
    sign->setVisible(preferences.isMuted());
    keepTranslated(sign, [sign] { sign->setText(tr("Muted")); });
    connect(&preferences, &Preferences::mutedChanged, sign, [this, sign, &preferences] {
        sign->setVisible(preferences.isMuted());
        announce(this, preferences.isMuted() ? sign->text() : tr("Sounds on"));
    });
    return sign;
}

QWidget *HeaderBar::makeMatchButtons(MainWindow &owner, PlaySession &session)
{
    QPushButton *end = makeButton(u"endMatchButton"_s);
    QPushButton *restart = makeButton(u"newMatchButton"_s);
    QWidget *buttons = makeGroup(makeRow(6, {end, restart}));
    keepRoomWhenHidden(restart);

    const auto refresh = [&session, end, restart] {
        end->setVisible(session.canEnd());
        restart->setVisible(session.isInProgress());
    };
    refresh();
    for (const auto signal : {&PlaySession::started, &PlaySession::advanced})
        connect(&session, signal, end, refresh);
    connect(end, &QPushButton::clicked, &session, &PlaySession::end);
    connect(restart, &QPushButton::clicked, &owner, &MainWindow::startNewMatch);
    keepTranslated(buttons, [end, restart] {
        end->setText(tr("End match"));
        restart->setText(tr("New match"));
    });
    return buttons;
}

} // namespace jokenpo
