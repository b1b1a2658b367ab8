#pragma once

#include "model/workshop/draft_store.h"
#include "model/workshop/shelf.h"
#include "model/workshop/table_draft.h"
#include "model/workshop/trial_bench.h"
#include "players/table_file.h"

namespace jokenpo {

/// The table bot in the workshop: its draft, name and file. A call that fails changes nothing.
/// Work that the file lacks is stored after every change. The drafts and the shelf are folders in
/// `dataFolder`.
class WorkshopModel : public QObject
{
    Q_OBJECT

public:
    WorkshopModel(Isolation &isolation, const QString &dataFolder, QObject *parent = nullptr);

    /// Brings back the work that an earlier launch left, unless there is some here already.
    void restoreDraft();
    /// Whether there is a draft besides this one, left by a window that has closed.
    [[nodiscard]] bool hasWaitingDraft() const { return !m_store.waiting().isEmpty(); }
    /// Changes to the draft that has waited longest. This one waits in its turn.
    Result<> switchDraft();
    /// Stores the work for the next launch, as every change does.
    Result<> storeDraft();

    [[nodiscard]] TableDraft &draft() { return m_draft; }
    [[nodiscard]] TrialBench &bench() { return m_bench; }
    [[nodiscard]] const Shelf &shelf() const { return m_shelf; }

    [[nodiscard]] const QString &name() const { return m_name; }
    void setName(const QString &typed);

    /// Empty until the bot has been opened or saved.
    [[nodiscard]] const QString &path() const { return m_path; }

    /// Whether there is work to lose. Looking through the cues of a new bot is not work.
    [[nodiscard]] bool isModified() const;

    /// Whether it had a name when it was opened or saved, and has another now.
    [[nodiscard]] bool isRenamed() const
    {
        return !m_saved.name.isEmpty() && m_name != m_saved.name;
    }

    /// Whether the file holds this very bot now. Another program may have changed or removed it.
    [[nodiscard]] bool isOnDisk() const;
    /// Whether something else has been put in its file since it was opened or saved.
    [[nodiscard]] bool fileHasChanged() const;

    /// These two drop unsaved work, so ask first.
    void startNew();
    Result<> open(const QString &path);

    /// Replaces whatever is at `path`.
    Result<> saveAs(const QString &path);

    /// Saves it on the shelf, beside the bots that are there.
    Result<> saveAsNew();
    /// Deletes its file from the shelf. The bot stays in the workshop, as unsaved work.
    Result<> removeFromShelf();

    /// NAME.jokenpo, beside a file that is not on the shelf, or else in the user's documents.
    [[nodiscard]] QString suggestedPath() const;

signals:
    /// The name, the path or isModified() may have changed.
    void changed();
    void draftNotStored(const jokenpo::Error &error);

private:
    [[nodiscard]] TableFile content() const { return {m_name, m_draft.table()}; }
    void load(const StoredDraft &draft);
    void adopt(const QString &draftPath);
    void onChanged();

    TableDraft m_draft;
    TrialBench m_bench;
    DraftStore m_store;
    Shelf m_shelf;
    QString m_name;
    QString m_path;
    TableFile m_saved = content();
    bool m_hasEdits = false; ///< In any of the draft's tables, since m_saved.
};

} // namespace jokenpo
