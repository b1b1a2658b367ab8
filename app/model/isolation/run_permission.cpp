#include "model/isolation/run_permission.h"

#include "players/submissions/file_names.h"
#include "tournament/earlier_matches.h"

using namespace Qt::StringLiterals;

namespace jokenpo {

RunPermission::RunPermission(Isolation &isolation, QObject *parent)
    : QObject(parent)
    , m_isolation(isolation)
{
    connect(&isolation, &Isolation::checked, this, &RunPermission::decide);
}

void RunPermission::request(const QList<PlayerRef> &bots)
{
    begin(bots, true);
}

void RunPermission::requestWithoutIsolation(const QList<PlayerRef> &bots)
{
    begin(bots, false);
}

void RunPermission::cancel()
{
    m_request.reset();
    m_hashing.abandon();
}

void RunPermission::begin(QList<PlayerRef> bots, bool wantsIsolation)
{
    cancel();
    bots.removeIf([](const PlayerRef &bot) { return !bot.program(); });
    if (bots.isEmpty()) {
        emit granted(true);
        return;
    }

    m_request = std::make_shared<Request>(Request{.wantsIsolation = wantsIsolation});
    for (const PlayerRef &bot : std::as_const(bots))
        m_request->names << bot.displayName();
    m_request->names.removeDuplicates();
    m_isolation.check();
    m_hashing.start(
        {},
        [bots](const Progress & /*progress*/) {
            QSet<QByteArray> digests;
            for (const PlayerRef &bot : bots)
                digests << digestOfBot(bot);
            return digests;
        },
        [this](const Result<QSet<QByteArray>> &digests) {
            if (digests) {
                m_request->digests = *digests;
                decide();
            } else {
                cancel();
                emit refused();
            }
        });
}

void RunPermission::decide()
{
    if (!m_request || m_request->isAsked || m_isolation.isChecking())
        return;
    const std::optional<QSet<QByteArray>> digests = m_request->digests;
    if (!digests)
        return;
    const bool isTrusted = m_isolation.trusts(*digests);
    if (isTrusted || (m_request->wantsIsolation && m_isolation.obstacle().isEmpty())) {
        cancel();
        emit granted(!isTrusted);
    } else {
        ask(*digests);
    }
}

void RunPermission::ask(const QSet<QByteArray> &digests)
{
    m_request->isAsked = true;
    const QString risk = tr("Without isolation a bot runs with your rights: it can read and change "
                            "your files, and use the network. Do you trust %1?")
                             .arg(shortList(m_request->names));
    const auto answer = [this, digests, request = std::weak_ptr(m_request)](bool agrees) {
        // The request ends with this object too.
        if (request.expired())
            return;
        cancel();
        if (agrees) {
            m_isolation.trust(digests);
            emit granted(false);
        } else {
            emit refused();
        }
    };
    emit m_isolation.consentNeeded((m_isolation.obstacle() + u"\n\n"_s + risk).trimmed(), answer);
}

} // namespace jokenpo
