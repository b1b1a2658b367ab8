#pragma once

#include <QByteArray>

#include <optional>

namespace jokenpo {

/// A larger JSON file is read line by line, since parsing it takes many times its size in memory.
inline constexpr qsizetype maxJsonBytes = 32 << 20;

/// Whether text that starts like this may be JSON.
bool mayBeJson(QByteArrayView start);

/// Rewrites a JSON document as CSV with a header. Each object in a list becomes a row, which also
/// has the values of the objects around it. Empty if the text is not one JSON document.
std::optional<QByteArray> tableOfJson(QByteArrayView text);

} // namespace jokenpo
