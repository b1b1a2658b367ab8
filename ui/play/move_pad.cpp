#include "ui/play/move_pad.h"

#include "model/play/match_text.h"
#include "model/play/play_session.h"
#include "ui/keyboard/keyboard_layout.h"
#include "ui/play/move_button.h"
#include "ui/theme/theme.h"
#include "ui/widgets/parts.h"
#include "ui/widgets/translated.h"

using namespace Qt::StringLiterals;

namespace jokenpo {

MovePad::MovePad(PlaySession &session, QWidget *parent)
    : QWidget(parent)
    , m_session(session)
    , m_buttonRow(new QWidget(this))
    , m_turn(makeParagraph(u"turn"_s, "muted"))
    , m_pass(makeButton(u"pass"_s, "hero"))
    , m_passRow(makeCard(new QHBoxLayout))
{
    m_buttonRow->setLayout(makeRow(10));
    for (const Move move : allMoves) {
        m_buttons[move] = new MoveButton(move, m_buttonRow);
        m_buttonRow->layout()->addWidget(m_buttons[move]);
        connect(m_buttons[move], &MoveButton::clicked, this, [this, move] { throwByButton(move); });
    }
    m_passRow->layout()->addWidget(m_pass);
    m_passRow->layout()->setAlignment(m_pass, Qt::AlignCenter);
    m_turn->setAlignment(Qt::AlignCenter);

    setLayout(makeColumn(5, {m_turn, {m_buttonRow, 1}, {m_passRow, 1}}));
    setPassing(false);

    ignoreDoubleClicks(m_pass);
    connect(m_pass, &QPushButton::clicked, this, &MovePad::onStepClicked);
    connect(&Theme::instance(), &Theme::changed, this, &MovePad::refresh);
    connect(&KeyboardLayout::instance(), &KeyboardLayout::changed, this, &MovePad::refresh);
    for (const auto signal : {&PlaySession::started, &PlaySession::advanced})
        connect(&session, signal, this, [this] { setPassing(false); });
    for (const auto signal : {&PlaySession::locked, &PlaySession::relabelled})
        connect(&session, signal, this, &MovePad::refresh);
    keepTranslated(this, [this] { refresh(); });
}

int MovePad::heightOn(const QWidget &page)
{
    // A page that scrolls is taller than the window.
    const int fifth = std::min(page.height(), page.window()->height()) / 5;
    return std::clamp(fifth, heightOfLines(5.5), heightOfLines(12));
}

void MovePad::takeFocus()
{
    QWidget *entry = m_isPassing ? static_cast<QWidget *>(m_pass) : m_buttons[Move::Rock];
    entry->setFocus(Qt::OtherFocusReason);
}

void MovePad::throwByKey(Seat seat, Move move)
{
    if (m_session.config().players.mode() == PlayMode::Solo && m_session.canCommit(seat))
        m_buttons[move]->flash();
    if (isAncestorOf(window()->focusWidget()))
        setFocusRingsShown(this, false); // A focus ring could be mistaken for the chosen move.
    m_session.commit(seat, move);
}

void MovePad::throwByButton(Move move)
{
    const std::optional<Seat> seat = m_session.nextToChoose();
    if (!seat)
        return;
    const bool isByMouse = m_buttons[move]->underMouse();
    if (!isAncestorOf(window()->focusWidget()))
        takeFocus();
    m_session.commitAndWait(*seat, move);
    if (!m_session.hasSealed(*seat))
        return;
    // Move the pointer away, or its position would reveal the chosen move.
    if (isByMouse)
        QCursor::setPos(m_buttonRow->mapToGlobal(m_buttonRow->rect().center()));
    setPassing(true);
}

void MovePad::onStepClicked()
{
    if (m_session.awaitsReveal())
        m_session.reveal();
    else
        setPassing(false);
}

void MovePad::setPassing(bool passing)
{
    const bool movesFocus = m_isPassing != passing && isAncestorOf(window()->focusWidget());
    m_isPassing = passing;

    // The focus always returns to the first button, so that it cannot reveal the chosen move.
    (passing ? m_passRow : m_buttonRow)->show();
    if (movesFocus)
        takeFocus();
    (passing ? m_buttonRow : m_passRow)->hide();
    refresh();
}

void MovePad::refresh()
{
    const MatchConfig &config = m_session.config();
    const Match &match = m_session.match();
    const bool isShared = config.players.mode() == PlayMode::TwoPeople;
    const std::optional<Seat> solo = config.players.soloSeat();

    for (const Move move : allMoves) {
        MoveButton *button = m_buttons[move];
        QString keys = keyLabelFor(config.players.mode(), Seat::One, move);
        if (isShared)
            keys += keyLabelFor(config.players.mode(), Seat::Two, move);
        button->setKeys(keys);
        button->setLook(config.rules.variant, Theme::instance().skinTone(solo.value_or(Seat::One)));
        button->setVisible(isLegal(config.rules.variant, move));
        button->setDimmed(match.isOver());
        button->setThrown(solo && m_session.isInProgress()
                          && match.rounds().back().moves[*solo] == move);
    }

    m_turn->setVisible(isShared);
    if (m_session.awaitsReveal()) {
        m_turn->setText(tr("Both have chosen. Is everybody looking?"));
        m_pass->setText(tr("Reveal"));
        return;
    }
    const std::optional<Seat> next = m_session.nextToChoose();
    if (!isShared || !next) {
        m_turn->clear();
        return;
    }
    const QString chooser = config.players.nameOf(*next);
    const QString other = config.players.nameOf(opponentOf(*next));
    m_turn->setText(m_isPassing
                        ? tr("%1 has chosen.").arg(other)
                        : tr("With the mouse: %1 chooses, and %2 looks away.").arg(chooser, other));
    const QString shortName = fontMetrics().elidedText(chooser, Qt::ElideRight, heightOfLines(14));
    m_pass->setText(plainButtonText(tr("Pass to %1").arg(shortName)));
}

} // namespace jokenpo
