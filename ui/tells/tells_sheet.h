#pragma once

#include "model/dossier.h"

#include <QWidget>

namespace jokenpo {

class TellsText;

/// A dossier laid out in three cards: the tells, the transitions and the small charts. It is in the
/// language in which it was made.
class TellsSheet : public QWidget
{
    Q_OBJECT

public:
    /// `dossier` must outlive it.
    explicit TellsSheet(const Dossier &dossier, QWidget *parent = nullptr);

    /// The sheet under its title, at a fixed size that suits a slide.
    static QImage picture(const Dossier &dossier);

    /// "Your tells · 300 rounds in 1 game".
    static QString heading(const Dossier &dossier);

private:
    static QWidget *makeFindings(const Dossier &dossier, const TellsText &text);
};

} // namespace jokenpo
