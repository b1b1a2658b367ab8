#pragma once

#include <QFrame>

class QPlainTextEdit;

namespace jokenpo {

class PlaySession;
class Presenter;

/// What the match's external bots have printed, up to the round on the screen.
class BotLogPanel : public QFrame
{
    Q_OBJECT

public:
    BotLogPanel(PlaySession &session, const Presenter &presenter, QWidget *parent = nullptr);

signals:
    void closed();

protected:
    void showEvent(QShowEvent *event) override;

private:
    void refresh();

    PlaySession &m_session;
    QPlainTextEdit *m_log;
};

} // namespace jokenpo
