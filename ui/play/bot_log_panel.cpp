#include "ui/play/bot_log_panel.h"

#include "model/play/play_session.h"
#include "model/play/presenter.h"
#include "ui/theme/theme.h"
#include "ui/widgets/parts.h"
#include "ui/widgets/translated.h"

#include <QApplication>
#include <QPlainTextEdit>
#include <QPushButton>

using namespace Qt::StringLiterals;

namespace jokenpo {

BotLogPanel::BotLogPanel(PlaySession &session, const Presenter &presenter, QWidget *parent)
    : QFrame(parent)
    , m_session(session)
    , m_log(makeTextPane(u"botLog"_s))
{
    setObjectName(u"botLogPanel"_s);
    setStyleRole(this, "card");
    applyOnZoom(this, [this] { m_log->setFont(fixedPitchFont(QApplication::font())); });
    QPushButton *close = makeEscapeButton(u"closeBotLog"_s, "small");
    QHBoxLayout *header =
        makeRow(gutter, {{makeTitle([] { return tr("What the bot printed"); }), 1}, close});
    setLayout(setMargins(makeColumn(8, {header, {m_log, 1}}), {14, 10, 14, 14}));

    connect(close, &QPushButton::clicked, this, &BotLogPanel::closed);
    connect(&session, &PlaySession::logChanged, this, &BotLogPanel::refresh);
    connect(&session, &PlaySession::started, this, &BotLogPanel::refresh);
    connect(&presenter, &Presenter::roundsShown, this, [this] {
        if (isVisible())
            m_session.requestLogs();
    });
    keepTranslated(this, [this, close] {
        close->setText(tr("Close"));
        m_log->setAccessibleName(tr("What the bot printed"));
        m_log->setPlaceholderText(tr("Nothing yet. What it prints to standard error shows here."));
    });
}

void BotLogPanel::showEvent(QShowEvent * /*event*/)
{
    refresh();
    m_session.requestLogs();
}

void BotLogPanel::refresh()
{
    if (!isVisible())
        return;
    const Players &players = m_session.config().players;
    QStringList logs;
    for (const Seat seat : bothSeats) {
        if (const QString log = m_session.log(seat); !log.isEmpty())
            logs << (players.soloSeat() ? log : players.nameOf(seat) + u":\n"_s + log);
    }
    m_log->setPlainText(logs.join(u'\n'));
    m_log->moveCursor(QTextCursor::End);
    // A program has chosen its next move before the person throws, and may have printed it.
    if (players.soloSeat() && !logs.isEmpty())
        m_session.notePeek();
}

} // namespace jokenpo
