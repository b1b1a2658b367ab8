#pragma once

#include <QByteArray>
#include <QString>

namespace jokenpo {

/// A hash of a bot and its helpers that ignores comments, white space, the names that its author
/// chose and the name that it announces. A program or a jar is hashed as it is.
QByteArray fingerprintOf(const QString &path);

/// Whether it is that of a bot from the students' kit, the examples or the guide.
bool isKnownStarter(const QByteArray &fingerprint);

} // namespace jokenpo
