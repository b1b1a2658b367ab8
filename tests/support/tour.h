#pragma once

#include "support/window_driver.h"

namespace jokenpo::test {

/// Opens a window with these settings and takes it through every screen, with something on each.
/// `inspect` returns what is wrong with the one on show, which is printed and counted.
int tourEveryScreen(const QByteArray &settings, Language language,
                    const std::function<QStringList(WindowDriver &)> &inspect);

} // namespace jokenpo::test
