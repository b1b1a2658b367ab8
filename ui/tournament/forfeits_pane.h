#pragma once

#include "tournament/standings.h"

class QPlainTextEdit;

namespace jokenpo {

/// Writes a paragraph for each entrant that has forfeited, with its name in bold. If the text is
/// the same as before, the pane keeps its place and its selection.
void listForfeits(QPlainTextEdit &pane, const std::vector<Standing> &rows,
                  const QStringList &names);

} // namespace jokenpo
