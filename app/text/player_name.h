#pragma once

#include <QString>

namespace jokenpo {

/// Counted in grapheme clusters, so an emoji is one character.
inline constexpr int maxNameLength = 40;

/// Cleans up typed text for use as a name: one trimmed line of at most maxNameLength characters,
/// without control characters or the bidirectional overrides that could reorder the surrounding
/// text. The result may be empty.
QString tidyName(const QString &typed);

} // namespace jokenpo
