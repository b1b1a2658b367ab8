#pragma once

#include <QList>

namespace jokenpo {

/// The SQL statements that turn one format of the history file into the next.
using Migration = QList<const char *>;

/// The first makes format 1 from an empty file, the second makes format 2 from that, and so
/// on. A file's format is its `user_version`. Never change a released migration: add one, and put a
/// file of the new format in tests/data.
const QList<Migration> &historyMigrations();

} // namespace jokenpo
