#include "ui/window/header_bar.h"

#include "model/match_controller.h"
#include "ui/widgets/accessibility.h"
#include "ui/widgets/parts.h"
#include "ui/widgets/segmented_control.h"
#include "ui/widgets/translated.h"
#include "ui/widgets/wrapping_row.h"

using namespace Qt::StringLiterals;

namespace jokenpo {

HeaderBar::HeaderBar(MainMenu *menu, MatchController &match, const Preferences &preferences,
                     QWidget *parent)
    : QWidget(parent)
    , m_menu(menu)
    , m_tabs(new SegmentedControl(5, this))
    , m_matchButtons(makeMatchButtons(match))
{
    m_tabs->setObjectName(u"tabs"_s);
    applyOnZoom(this, [this] { m_tabs->setMinimumHeight(heightOfLines(1.8)); });
    keepTranslated(this, [this] {
        m_tabs->setAccessibleName(tr("Pages"));
        m_tabs->setLabels(
            {tr("Play"), tr("Challenges"), tr("Tournament"), tr("History"), tr("Rules")});
    });
    connect(m_menu, &MainMenu::pageChosen, this, &HeaderBar::pageChosen);
    connect(m_tabs, &SegmentedControl::chosen, this, [this](int index) {
        QWidget *const focus = window()->focusWidget();
        emit pageChosen(static_cast<Page>(index));
        // The page takes the focus, unless arrow keys are going through the tabs.
        if (m_tabs->isAncestorOf(focus) && !focus->underMouse()
            && focus->property("checked").toBool())
            focus->setFocus();
    });

    QHBoxLayout *menus = makeRow(4);
    menus->addWidget(m_menu, 0, Qt::AlignVCenter);
    menus->addWidget(makeMuteSign(preferences), 0, Qt::AlignVCenter);
    menus->addStretch();

    QHBoxLayout *buttons = makeRow(0);
    buttons->addStretch();
    buttons->addWidget(m_matchButtons);

    auto *row = new WrappingRow(6);
    setLayout(row);
    row->setContentsMargins(gutter - 4, 6, gutter, 6);
    row->addLayout(menus, 1);
    row->addWidget(m_tabs);
    row->addLayout(buttons, 1);
}

Page HeaderBar::page() const
{
    return static_cast<Page>(m_tabs->current());
}

void HeaderBar::setPage(Page page)
{
    m_tabs->setCurrent(static_cast<int>(page));
    m_matchButtons->setVisible(page == Page::Play);
}

void HeaderBar::hideMatchButtons()
{
    m_matchButtons->hide();
}

QWidget *HeaderBar::makeMuteSign(const Preferences &preferences)
{
    QLabel *sign = makeLabel("key");
    sign->setObjectName(u"muteSign"_s);
    sign->setParent(this);
    sign->setVisible(preferences.isMuted());
    keepTranslated(sign, [sign] { sign->setText(tr("Muted")); });
    connect(&preferences, &Preferences::mutedChanged, sign, [this, sign, &preferences] {
        sign->setVisible(preferences.isMuted());
        announce(this, preferences.isMuted() ? sign->text() : tr("Sounds on"));
    });
    return sign;
}

QWidget *HeaderBar::makeMatchButtons(MatchController &match)
{
    QPushButton *end = makeButton(u"endMatchButton"_s);
    QPushButton *restart = makeButton(u"newMatchButton"_s);
    auto *buttons = new QWidget;
    buttons->setLayout(makeRow(6));
    buttons->layout()->addWidget(end);
    buttons->layout()->addWidget(restart);

    const auto refresh = [&match, end] {
        end->setVisible(match.session().config().rules.length == Length::Free);
        end->setEnabled(match.session().canEnd());
    };
    refresh();
    connect(&match.presenter(), &Presenter::changed, end, refresh);
    connect(end, &QPushButton::clicked, &match.session(), &PlaySession::end);
    connect(restart, &QPushButton::clicked, this, [this, &match] {
        match.newMatch();
        emit pageChosen(Page::Play);
    });
    keepTranslated(buttons, [end, restart] {
        end->setText(tr("End match"));
        restart->setText(tr("New match"));
    });
    return buttons;
}

} // namespace jokenpo
