#pragma once

#include "model/isolation/isolation.h"
#include "players/player_ref.h"

namespace jokenpo {

/// Decides how some bots may run, just before they do. Programs are isolated unless the user has
/// agreed to run these very files without isolation. Where there is no isolation, the user is
/// asked.
class RunPermission : public QObject
{
    Q_OBJECT

public:
    explicit RunPermission(Isolation &isolation, QObject *parent = nullptr);

    /// Either granted() or refused() follows, unless another request or cancel() comes first. If
    /// none of the bots is a program, it is granted at once.
    void request(const QList<PlayerRef> &bots);
    /// The same, but it asks to run them without isolation even where there is some.
    void requestWithoutIsolation(const QList<PlayerRef> &bots);
    void cancel();

    [[nodiscard]] bool isPending() const { return m_request != nullptr; }

signals:
    void granted(bool isIsolated);
    void refused();

private:
    struct Request
    {
        QList<PlayerRef> bots;
        bool wantsIsolation = true;
        QByteArrayList digests; ///< One for each bot, once they are known.
        bool isAsked = false;
    };

    void begin(QList<PlayerRef> bots, bool wantsIsolation);
    void decide();
    void ask();
    [[nodiscard]] QString question() const;

    Isolation &m_isolation;
    std::shared_ptr<Request> m_request;
    Task m_hashing;
};

} // namespace jokenpo
