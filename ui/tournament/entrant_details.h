#pragma once

#include <QModelIndex>
#include <QWidget>

class QLabel;
class QPlainTextEdit;
class QPushButton;

namespace jokenpo {

class ChoiceBox;
class EntrantListModel;

/// What was found about one entrant, and what the teacher can do about it.
class EntrantDetails : public QWidget
{
    Q_OBJECT

public:
    explicit EntrantDetails(EntrantListModel &entrants, QWidget *parent = nullptr);

    /// It hides if there is nothing to say or do.
    void display(const QModelIndex &entrant);

signals:
    /// The user has changed which file plays.
    void fileChanged();

private:
    EntrantListModel &m_entrants;
    int m_row = -1;
    QPlainTextEdit *m_findings;
    QLabel *m_fileLabel;
    ChoiceBox *m_file;
    QPushButton *m_read;
    QPushButton *m_accept;
    QPushButton *m_takeBack;
};

} // namespace jokenpo
