#pragma once

#include <QWidget>

class QFormLayout;

namespace jokenpo {

class ChoiceBox;
class Importer;
class ToggleSwitch;

/// A choice of meaning for each of a game file's codes. It is hidden while there is none.
class CodeList : public QWidget
{
    Q_OBJECT

public:
    explicit CodeList(Importer &importer, QWidget *parent = nullptr);

private:
    void refresh();
    void addRow();

    Importer &m_importer;
    QFormLayout *m_form;
    ToggleSwitch *m_skip;
    QList<ChoiceBox *> m_boxes;
};

} // namespace jokenpo
