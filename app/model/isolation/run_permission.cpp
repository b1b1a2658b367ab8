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

    m_request = std::make_shared<Request>(Request{bots, wantsIsolation});
    m_isolation.check();
    m_hashing.start(
        {},
        [bots](const Progress & /*progress*/) {
            QByteArrayList digests;
            for (const PlayerRef &bot : bots)
                digests << (bot.submission() ? bot.submission()->digest : digestOfBot(bot));
            return digests;
        },
        [this](const Result<QByteArrayList> &digests) {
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
    if (!m_request || m_request->isAsked || m_request->digests.isEmpty()
        || m_isolation.isChecking())
        return;

    const bool isTrusted =
        std::ranges::all_of(m_request->digests, std::bind_front(&Isolation::trusts, &m_isolation));
    if (isTrusted || (m_request->wantsIsolation && m_isolation.obstacle().isEmpty())) {
        cancel();
        emit granted(!isTrusted);
    } else {
        ask();
    }
}

void RunPermission::ask()
{
    m_request->isAsked = true;
    const auto answer = [this, asked = std::weak_ptr(m_request)](bool agrees) {
        // It has expired if it was cancelled or replaced, or if this object is gone.
        const std::shared_ptr<Request> pending = asked.lock();
        if (!pending)
            return;
        cancel();
        if (!agrees) {
            emit refused();
            return;
        }
        for (qsizetype index = 0; index < pending->bots.size(); ++index)
            m_isolation.trust(pending->bots[index].id(), pending->digests[index]);
        emit granted(false);
    };
    emit m_isolation.consentNeeded(question(), answer);
}

QString RunPermission::question() const
{
    QStringList names;
    QStringList changed;
    for (qsizetype index = 0; index < m_request->bots.size(); ++index) {
        const PlayerRef &bot = m_request->bots[index];
        names << bot.displayName();
        if (m_isolation.trustsAnyVersionOf(bot.id())
            && !m_isolation.trusts(m_request->digests[index]))
            changed << bot.displayName();
    }
    names.removeDuplicates();
    changed.removeDuplicates();

    QStringList paragraphs;
    if (!changed.isEmpty())
        paragraphs
            << tr("The files of %1 have changed since you last agreed.").arg(shortList(changed));
    paragraphs << m_isolation.obstacle()
               << tr("Without isolation a bot runs with your rights: it can read and change "
                     "your files, and use the network. Do you trust %1?")
                      .arg(shortList(names));
    paragraphs.removeAll(QString());
    return paragraphs.join("\n\n"_L1);
}

} // namespace jokenpo
