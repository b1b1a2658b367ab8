#pragma once

#include <QWidget>

class QLabel;
class QPushButton;

namespace jokenpo {

class ChallengeMatch;

/// The foot of a mystery's panel: what the bot has given away, and the buttons for a hint and for
/// the call.
class CallBar : public QWidget
{
    Q_OBJECT

public:
    explicit CallBar(ChallengeMatch &match, QWidget *parent = nullptr);

    /// The hints that were taken, and why the latest call was wrong. Either may be empty.
    void display(const QString &hints, const QString &objection);
    /// Says why there can be no call now, until the next display().
    void refuse(const QString &reason);

signals:
    void called();

private:
    ChallengeMatch &m_match;
    QLabel *m_hints;
    QLabel *m_objection;
    QLabel *m_cost;
    QPushButton *m_hint;
    QPushButton *m_call;
};

} // namespace jokenpo
