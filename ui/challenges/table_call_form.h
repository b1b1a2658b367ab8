#pragma once

#include "challenges/table_call.h"

#include <QWidget>

class QLabel;

namespace jokenpo {

class ChoiceBox;

/// For each row of a cue, what the player says that the bot usually throws.
class TableCallForm : public QWidget
{
    Q_OBJECT

public:
    explicit TableCallForm(QWidget *parent = nullptr);

    /// Another cue empties it.
    void display(Cue cue, const QStringList &rowNames);
    void clear();

    /// Empty until every row has a choice.
    [[nodiscard]] std::optional<TableCall> call() const;

private:
    struct Row
    {
        QLabel *name = nullptr;
        ChoiceBox *choice = nullptr;
    };

    Cue m_cue = Cue::None;
    std::array<Row, std::tuple_size_v<decltype(TableCall::columns)>> m_rows;
};

} // namespace jokenpo
