#include "model/play/seal.h"

#include "platform/system.h"

#include <QCryptographicHash>
#include <QRandomGenerator>

using namespace Qt::StringLiterals;

namespace jokenpo {

Seal::Seal(Move move, std::optional<Move> guess)
    : m_move(move)
    , m_guess(guess)
{
    std::array<quint32, 4> salt{};
    QRandomGenerator::system()->generate(salt.begin(), salt.end());
    m_content = QByteArray(moveId(move)) + ':';
    if (guess)
        m_content += QByteArray(moveId(*guess)) + ':';
    for (const quint32 word : salt)
        m_content += QByteArray::number(word, 16).rightJustified(8, '0');
}

QString Seal::code() const
{
    return QString::fromLatin1(
        QCryptographicHash::hash(m_content, QCryptographicHash::Sha256).first(8).toHex());
}

QString Seal::proof() const
{
    return commandToHash(QString::fromLatin1(m_content));
}

} // namespace jokenpo
