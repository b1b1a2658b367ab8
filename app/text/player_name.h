#pragma once

#include <QString>

namespace jokenpo {

/// In characters as a reader counts them: an emoji is one.
inline constexpr int maxNameLength = 40;

/// Makes typed text fit to show as a name: one trimmed line of at most maxNameLength characters,
/// with nothing that could reorder the sentence around it. It may come back empty.
QString tidyName(const QString &typed);

} // namespace jokenpo
