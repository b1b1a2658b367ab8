#pragma once

#include <QStandardItemModel>
#include <QWidget>

class QTableView;

namespace jokenpo {

class ChoiceBox;
class Importer;

/// The first rows of a game file as they are, under a choice of role for each column.
class FileRowsView : public QWidget
{
    Q_OBJECT

public:
    explicit FileRowsView(Importer &importer, QWidget *parent = nullptr);

private:
    void showRows();
    void showRoles();
    void addRoleBox();

    Importer &m_importer;
    QStandardItemModel m_rows; ///< Its first row lies under the boxes.
    QTableView *m_table;
    QList<ChoiceBox *> m_roles;
};

} // namespace jokenpo
