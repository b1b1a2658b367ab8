#pragma once

#include "tournament/checking/bot_check.h"
#include "tournament/grade_sheet.h"

#include <QAbstractListModel>

namespace jokenpo {

/// The bots that may enter a tournament, each with a tick: added ones first, then the built-in
/// ones.
class EntrantListModel : public QAbstractListModel
{
    Q_OBJECT

public:
    /// What is known of an entrant. Built-in bots, and tables that are sound, have None.
    enum class Finding : std::uint8_t { None, Untried, Plays, Flagged, Fails };

    /// The file that plays for a student. Empty for other entrants.
    static constexpr int fileRole = Qt::UserRole;
    /// Why the entrant would forfeit or, failing that, why it is flagged. Otherwise empty.
    static constexpr int problemRole = Qt::UserRole + 1;
    /// The files of a student that pickFile() takes.
    static constexpr int candidatesRole = Qt::UserRole + 2;
    /// A Finding, as a number.
    static constexpr int findingRole = Qt::UserRole + 3;
    /// The paragraphs of all that was found.
    static constexpr int detailsRole = Qt::UserRole + 4;
    /// Its grade in the tournament that is shown, as text. Empty once its work has changed.
    static constexpr int gradeRole = Qt::UserRole + 5;

    explicit EntrantListModel(QObject *parent = nullptr);

    [[nodiscard]] int rowCount(const QModelIndex &parent = {}) const override;
    [[nodiscard]] QVariant data(const QModelIndex &index, int role) const override;
    [[nodiscard]] Qt::ItemFlags flags(const QModelIndex &index) const override;
    bool setData(const QModelIndex &index, const QVariant &value, int role) override;

    /// Ticks the bots, each in the place of an earlier entry of the same file or student. Other
    /// ticks stay, except those that the built-in bots have at first, or while a bot would be
    /// alone. Returns the students whose files it has replaced with others.
    QStringList add(const QList<PlayerRef> &bots);

    /// Whether any bot is ticked that was not in the last add(), unless that was a single student,
    /// who is surely meant to join them.
    [[nodiscard]] bool hasEarlierTicks() const;
    void untickEarlier();

    /// The row of the first bot of the last add() that has a problem, or else of its first bot.
    [[nodiscard]] int rowToShow() const;

    /// It is the teacher's decision, so even a starter is then graded.
    void pickFile(int row, const QString &candidate);
    /// Whether picking the file that it has would give it a grade.
    [[nodiscard]] bool awaitsDecision(int row) const;
    /// A student's work that a later submission replaced can be put back.
    [[nodiscard]] bool canTakeBack(int row) const { return m_entries[row].earlier.has_value(); }
    void takeBack(int row);
    /// The student, and a classmate with the same work if there is one. Empty if there are no
    /// files.
    [[nodiscard]] QList<PlayerRef> toRead(int row) const;

    [[nodiscard]] bool isRemovable(int row) const;
    void remove(int row);

    [[nodiscard]] QList<PlayerRef> all() const;
    [[nodiscard]] QList<PlayerRef> chosen() const;
    /// Those that a check would tell something about.
    [[nodiscard]] QList<PlayerRef> chosenPrograms(bool onlyUntried) const;
    [[nodiscard]] int countChosen(Finding finding) const;

    /// Ticks these and no others. A single file that is gone is left out, but a student never is.
    void choose(const QList<PlayerRef> &bots);

    /// Gives the students of a stored tournament their files back, from a new reading of their zip
    /// or folder. Those in it who did not play are listed with no tick.
    void restoreFiles(const QList<PlayerRef> &students);

    void setVariant(Variant variant);
    /// Does nothing if that entrant has changed or left since.
    void setChecked(const PlayerRef &entrant, const CheckedBot &result);
    /// What the tournament that is shown has found.
    void setResults(std::span<const GradeRow> rows);

signals:
    /// The user has changed who plays. choose() and restoreFiles() do not emit it.
    void edited();

private:
    struct Entry
    {
        PlayerRef bot;
        bool isChosen = true;
        bool isLatest = false;
        std::optional<BotStatus> status; ///< From its last check or tournament.
        QString grade;
        std::optional<PlayerRef> earlier;
    };

    [[nodiscard]] std::optional<Fault> faultOf(const Entry &entry) const;
    [[nodiscard]] QStringList problemsOf(const Entry &entry) const;
    [[nodiscard]] Finding findingOf(const Entry &entry) const;
    void replaceBot(int row, const PlayerRef &bot);
    Entry *find(const PlayerRef &bot);
    Entry &insert(const PlayerRef &bot);
    void tellNamesakesApart();
    void emitAllChanged();
    void finishEdit();

    QList<Entry> m_entries;
    /// The ticked students by their fingerprints, since every row asks for its copies when painted.
    QHash<QByteArray, QList<PlayerRef>> m_chosenByWork;
    Variant m_variant = Variant::Classic;
    bool m_hasDefaultTicks = true;
};

} // namespace jokenpo
