#pragma once

#include <QWidget>

namespace jokenpo {

class MatchSetup;
class Preferences;

/// The mode, the two seats, the length and the variant. It takes two rows where one is too few.
class MatchBar : public QWidget
{
    Q_OBJECT

public:
    MatchBar(MatchSetup &setup, Preferences &preferences, QWidget *parent = nullptr);

signals:
    /// The user has finished typing a name.
    void entryFinished();

private:
    static QWidget *makeModes(MatchSetup &setup);
};

} // namespace jokenpo
