#pragma once

#include "players/bot_lookup.h"
#include "players/submissions/class_split.h"

namespace jokenpo {

/// Reads an archive or a folder that holds a class's submissions, or one student's, sorted by
/// student. It finds none in a folder that has no bot and no site's naming. Throws Error if the
/// whole is refused.
BotLookup readClass(const SourceContext &context, const Progress &progress);

/// Reads one file as all that its owner handed in.
BotLookup readSingleFile(const QString &path, const Place &owner, const Progress &progress);

} // namespace jokenpo
