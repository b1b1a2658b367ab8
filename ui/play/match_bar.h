#pragma once

#include <QWidget>

class QBoxLayout;
class QLabel;
class QSpinBox;

namespace jokenpo {

class ChoiceBox;
class MatchSetup;

/// The two seats, the length, the scoring and the variant. It takes two rows where one is too few.
class MatchBar : public QWidget
{
    Q_OBJECT

public:
    explicit MatchBar(MatchSetup &setup, QWidget *parent = nullptr);

signals:
    /// The user has finished typing a name or a number.
    void entryFinished();

protected:
    bool event(QEvent *event) override;

private:
    void arrange();
    void wrapIfNarrow();
    void retranslate();
    void refresh();

    MatchSetup &m_setup;
    QBoxLayout *m_seats;
    QBoxLayout *m_rules;
    QBoxLayout *m_rows;
    QLabel *m_versus;
    ChoiceBox *m_length;
    QSpinBox *m_count;
    ChoiceBox *m_scoring;
};

} // namespace jokenpo
