#pragma once

#include <QtGlobal>

namespace jokenpo {

inline constexpr qint64 bytesPerMiB = 1 << 20;

// The limits of one student's submission. Their archives count, as well as what those hold.
inline constexpr int maxSubmissionMiB = 100;
inline constexpr int maxSubmissionFiles = 2000;
inline constexpr int maxArchiveNesting = 3;
inline constexpr int maxPathLevels = 32;
inline constexpr int maxTriedFiles = 20; ///< Any other file plays only if the teacher picks it.

// The limits of a whole class, and of any one archive.
inline constexpr int maxClassMiB = 1024;
inline constexpr int maxClassFiles = 100'000;
inline constexpr int maxSubmissions = 1000;

} // namespace jokenpo
