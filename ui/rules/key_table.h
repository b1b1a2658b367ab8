#pragma once

#include <QWidget>

namespace jokenpo {

class MatchSetup;

/// The key for each move of the chosen variant, against a bot and between two people.
class KeyTable : public QWidget
{
    Q_OBJECT

public:
    explicit KeyTable(const MatchSetup &setup, QWidget *parent = nullptr);
};

} // namespace jokenpo
