#pragma once

#include <QTemporaryDir>

#include <memory>

namespace jokenpo {

/// A private folder for copies of bots, which may not be valid. If the program is killed, the next
/// run that makes such a folder removes this one. That takes time, so call it on a worker thread.
std::shared_ptr<const QTemporaryDir> makeTemporaryFolder();

} // namespace jokenpo
