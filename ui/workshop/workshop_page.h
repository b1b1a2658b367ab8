#pragma once

#include "model/result.h"

#include <QWidget>

#include <functional>

class QLabel;
class QLineEdit;

class QMenu;

namespace jokenpo {

class Notice;
class ToggleSwitch;
struct Trial;
class WorkshopModel;

/// Where a table bot is filled in, tried, named and saved.
class WorkshopPage : public QWidget
{
    Q_OBJECT

public:
    explicit WorkshopPage(WorkshopModel &model, QWidget *parent = nullptr);

    /// Asks about unsaved work first.
    void openFile(const QString &path);

    /// Calls `then` at once if nothing is unsaved, and otherwise once the user has saved or chosen
    /// to discard. It is never called if they cancel, or if saving fails.
    void confirmDiscard(const std::function<void()> &then);

signals:
    void closed();

    void watchRequested(const jokenpo::Trial &trial);
    /// The bot is in this file, and the user wants to play it, or to have it in a tournament.
    void playRequested(const QString &path);
    void enterRequested(const QString &path);

protected:
    void showEvent(QShowEvent *event) override;

private:
    QLayout *makeToolbar();
    QWidget *makeTableCard();

    /// `then` is called once the file is written.
    void save(const std::function<void()> &then);
    void finishSaving(const Result<> &saved, const std::function<void()> &then);
    /// Emits the signal once a file holds this very bot.
    void requestWithFile(void (WorkshopPage::*signal)(const QString &));
    void listBots(QMenu &menu);

    /// Shows the result's error, or hides the last one if it has none.
    void report(const Result<> &result);
    void refresh();

    WorkshopModel &m_model;
    QLineEdit *m_name;
    QLabel *m_status;
    ToggleSwitch *m_variant;
    Notice *m_error;
    Notice *m_waitingDraft;
};

} // namespace jokenpo
