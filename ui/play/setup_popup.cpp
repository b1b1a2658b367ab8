#include "ui/play/setup_popup.h"

#include "model/play/match_text.h"
#include "model/play/single_bot.h"
#include "model/settings/match_setup.h"
#include "text/player_name.h"
#include "ui/play/bot_chooser.h"
#include "ui/play/length_chooser.h"
#include "ui/play/memory_bar.h"
#include "ui/play/skin_tone_button.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/name_validator.h"
#include "ui/widgets/parts.h"
#include "ui/widgets/translated.h"

#include <QKeyEvent>
#include <QLabel>
#include <QLineEdit>
#include <QScreen>
#include <QScrollArea>

using namespace Qt::StringLiterals;

namespace jokenpo {

SetupPopup::SetupPopup(MatchSetup &setup, Preferences &preferences, PlayerMemory &memory,
                       QWidget *anchor)
    : QFrame(anchor, Qt::Popup)
    , m_setup(setup)
    , m_bots(new BotChooser(setup))
    , m_lengths(new LengthChooser(setup))
    , m_savedSetup(makeButton(u"savedSetup"_s, "link"))
{
    setObjectName(u"setupPopup"_s);
    setStyleRole(this, "popup");
    setAttribute(Qt::WA_NoMouseReplay); // Or a click on the chip would open it again.

    QHBoxLayout *people = makeRow(2 * gutter);
    for (const Seat seat : bothSeats)
        people->addWidget(m_people[seat] = makeNameField(preferences, seat), 1);

    QVBoxLayout *column = makeColumn(10);
    setMargins(column, {14, 14, 14, 14});
    m_area = makeScrolling(column, this);
    addItems(column, {m_bots, {m_savedSetup, 0, Qt::AlignLeft}, m_lengths, people});
    // Tab follows the order in which the widgets got their parent.
    column->addWidget(new MemoryBar(memory, m_area->widget()));
    m_area->widget()->installEventFilter(this);
    setLayout(makeColumn(0, {m_area}));

    connect(m_bots, &BotChooser::opponentChosen, this, &QWidget::close);
    connect(m_bots, &BotChooser::fileRequested, this, &SetupPopup::chooseFile);
    connect(m_savedSetup, &QPushButton::clicked, this, [this] {
        m_setup.setBet(false);
        close();
    });
    connect(&setup, &MatchSetup::changed, this, &SetupPopup::refresh);
    keepTranslated(this, [this] {
        setAccessibleName(tr("Match set-up"));
        refresh();
    });
}

void SetupPopup::open()
{
    place();
    show();
    // Otherwise the letters of a name would do nothing.
    if (m_bots->isHidden())
        m_names[Seat::One]->setFocus();
    else
        m_bots->focusChosen();
}

bool SetupPopup::eventFilter(QObject * /*watched*/, QEvent *event)
{
    if (event->type() == QEvent::LayoutRequest && isVisible())
        place();
    return false;
}

void SetupPopup::keyPressEvent(QKeyEvent *event)
{
    if (isEnter(*event))
        close();
    else
        QFrame::keyPressEvent(event);
}

void SetupPopup::hideEvent(QHideEvent * /*event*/)
{
    emit closed();
}

QWidget *SetupPopup::makeNameField(Preferences &preferences, Seat seat)
{
    QLabel *label = makeLabel();
    QLineEdit *name = m_names[seat] = new QLineEdit;
    name->setObjectName(u"name%1"_s.arg(numberOf(seat)));
    name->setValidator(new NameValidator(name));
    connect(name, &QLineEdit::textChanged, this,
            [this, seat](const QString &text) { m_setup.setName(seat, text); });
    keepTranslated(name, [=] {
        label->setText(tr("Name"));
        name->setAccessibleName(tr("Name in seat %1").arg(numberOf(seat)));
    });

    return makeGroup(makeRow(8, {label, {name, 1}, new SkinToneButton(preferences, seat)}));
}

void SetupPopup::chooseFile(Seat seat)
{
    close();
    Dialogs::openBot(parentWidget(), [this, seat](const QString &path) {
        if (const Result<PlayerRef> bot = singleBotIn(path))
            m_setup.setPlayer(seat, *bot);
        else
            Dialogs::inform(parentWidget(), bot.error().message);
    });
}

/// As large as its content, and on the screen. What does not fit scrolls.
void SetupPopup::place()
{
    const QWidget *anchor = parentWidget();
    const QRect room = anchor->screen()->availableGeometry();
    QLayout *content = m_area->widget()->layout();
    content->activate();
    const int frame = 2 * frameWidth();
    const int width = std::min(
        std::max(heightOfLines(40), m_area->minimumSizeHint().width() + frame), room.width());
    const int needed = content->hasHeightForWidth() ? content->totalHeightForWidth(width - frame)
                                                    : content->totalSizeHint().height();
    const int height = std::min(needed + frame, room.height());
    const QPoint below = anchor->mapToGlobal(QPoint(0, anchor->height() + 4));
    const int left = below.x() + std::min(0, (anchor->width() - width) / 2);
    const int leftmost = std::max(room.left(), anchor->window()->geometry().left() + gutter);
    setGeometry(std::min(std::max(left, leftmost), room.right() + 1 - width),
                std::min(below.y(), room.bottom() + 1 - height), width, height);
}

void SetupPopup::refresh()
{
    const MatchConfig config = m_setup.config();
    m_bots->setVisible(config.players.mode() != PlayMode::TwoPeople);
    m_lengths->setVisible(!config.isBet());

    // The Reaction Matrix's own tile leads to the set-up that a new player has.
    const MatchConfig saved = m_setup.configBehindBet();
    const bool isUsual = saved.players.soloSeat() == Seat::One && saved.rules.length == Length::Free
                         && saved.players[Seat::Two].botInfo();
    m_savedSetup->setVisible(config.isBet() && !isUsual);
    m_savedSetup->setText(plainButtonText(tr("Back to %1 ›").arg(MatchText::setup(saved))));

    for (const Seat seat : bothSeats) {
        const PlayerRef &player = config.players[seat];
        m_people[seat]->setVisible(player.isPerson());
        m_names[seat]->setPlaceholderText(config.players.defaultNameOf(seat));
        if (player.isPerson() && tidyName(m_names[seat]->text()) != player.name())
            m_names[seat]->setText(player.name());
    }
}

} // namespace jokenpo
