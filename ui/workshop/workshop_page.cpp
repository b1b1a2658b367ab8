#include "ui/workshop/workshop_page.h"

#include "model/workshop/workshop_model.h"
#include "text/player_name.h"
#include "ui/widgets/accessibility.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/drop_down_button.h"
#include "ui/widgets/elided_label.h"
#include "ui/widgets/isolation_notice.h"
#include "ui/widgets/notice.h"
#include "ui/widgets/parts.h"
#include "ui/widgets/toggle_switch.h"
#include "ui/widgets/translated.h"
#include "ui/workshop/table_editor.h"
#include "ui/workshop/trial_panel.h"

#include <QLineEdit>
#include <QMenu>
#include <QShortcut>

using namespace Qt::StringLiterals;

namespace jokenpo {

WorkshopPage::WorkshopPage(WorkshopModel &model, QWidget *parent)
    : QWidget(parent)
    , m_model(model)
    , m_name(new QLineEdit)
    , m_status(new ElidedLabel(u"workshopStatus"_s, "muted"))
    , m_variant(new ToggleSwitch(u"workshopVariant"_s))
    , m_error(new Notice(u"workshopError"_s))
    , m_waitingDraft(new Notice(u"waitingDraft"_s))
{
    setObjectName(u"workshopPage"_s);
    QPushButton *dismiss = m_error->addButton(u"dismissWorkshopError"_s);
    QPushButton *switchDraft = m_waitingDraft->addButton(u"switchDraft"_s);
    auto *trial = new TrialPanel(model.bench(), this);

    auto *isolation = new IsolationNotice;
    QHBoxLayout *cards = makeCardRow({{makeTableCard(), 4}, {trial, 3}});
    setLayout(makeColumn(8, {makeToolbar(), m_error, m_waitingDraft, isolation, {cards, 1}}));

    connect(dismiss, &QPushButton::clicked, m_error, &QWidget::hide);
    connect(switchDraft, &QPushButton::clicked, this, [this] {
        report(m_model.switchDraft());
        m_waitingDraft->setVisible(m_model.hasWaitingDraft());
    });
    connect(trial, &TrialPanel::watchRequested, this, [this] {
        Trial named = *m_model.bench().trial();
        named.bot = named.bot.withName(m_model.name());
        emit watchRequested(named);
    });
    connect(trial, &TrialPanel::botFileRequested, this, [this] {
        Dialogs::openBot(
            this, [this](const QString &path) { report(m_model.bench().loadOpponent(path)); });
    });
    connect(&model.bench(), &TrialBench::trialChanged, isolation,
            [this, isolation] { isolation->display(m_model.bench().forfeit()); });
    connect(isolation, &IsolationNotice::runWithoutIsolationRequested, &model.bench(),
            &TrialBench::runWithoutIsolation);
    connect(&model, &WorkshopModel::draftNotStored, this, &WorkshopPage::report);
    model.restoreDraft();
    connect(&model, &WorkshopModel::changed, this, &WorkshopPage::refresh);
    keepTranslated(this, [=, this] {
        m_waitingDraft->setMessage(tr("Another unsaved bot is waiting. Switching loses neither."));
        switchDraft->setText(tr("Switch to it"));
        dismiss->setText(tr("Close"));
        refresh();
    });
    model.bench().run();
}

void WorkshopPage::openFile(const QString &path)
{
    confirmDiscard([this, path] { report(m_model.open(path)); });
}

void WorkshopPage::confirmDiscard(const std::function<void()> &then)
{
    if (!m_model.isModified()) {
        then();
        return;
    }
    const QString question =
        m_model.name().isEmpty()
            ? tr("Your bot in the workshop has changes that are not saved.")
            : tr("Your bot '%1' has changes that are not saved.").arg(m_model.name());
    Dialogs::askToSave(this, question, [this, then] { save(then); }, then);
}

void WorkshopPage::showEvent(QShowEvent * /*event*/)
{
    // Another window may have closed since this page was last shown.
    m_waitingDraft->setVisible(m_model.hasWaitingDraft());
}

QLayout *WorkshopPage::makeToolbar()
{
    QPushButton *back = makeEscapeButton(u"closeWorkshop"_s);
    QPushButton *keep = makeButton(u"saveTableBot"_s);
    QPushButton *shelf = makeMenuButton(u"shelf"_s, [this](QMenu &menu) { listBots(menu); });
    QPushButton *play = makeButton(u"playTableBot"_s);
    QPushButton *enter = makeButton(u"enterTableBot"_s, "primary");
    m_name->setObjectName(u"tableBotName"_s);
    m_status->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);

    connect(back, &QPushButton::clicked, this, &WorkshopPage::closed);
    connect(m_name, &QLineEdit::textChanged, &m_model, &WorkshopModel::setName);
    connect(m_name, &QLineEdit::editingFinished, this, [this] {
        m_name->setText(m_model.name());
        m_name->home(false);
    });
    connect(keep, &QPushButton::clicked, this, [this] { save([] {}); });
    new QShortcut(QKeySequence::Save, this, [this] { save([] {}); });
    connect(play, &QPushButton::clicked, this,
            [this] { requestWithFile(&WorkshopPage::playRequested); });
    connect(enter, &QPushButton::clicked, this,
            [this] { requestWithFile(&WorkshopPage::enterRequested); });
    keepTranslated(this, [=, this] {
        back->setText(tr("Back"));
        m_name->setPlaceholderText(tr("Name your bot"));
        m_name->setAccessibleName(tr("Your bot's name"));
        keep->setText(tr("Save"));
        shelf->setText(tr("My bots"));
        play->setText(tr("Play against it"));
        enter->setText(tr("Enter in a tournament"));
    });
    return makeWrappingRow(8, {back, {m_name, 3}, {m_status, 2}, keep, shelf, play, enter});
}

/// The player's bots, followed by the commands that concern files.
void WorkshopPage::listBots(QMenu &menu)
{
    for (const PlayerRef &bot : m_model.shelf().bots()) {
        const QString path = bot.location();
        const QString name = QFileInfo(path).completeBaseName();
        QAction *item = addMenuItem(menu, "shelf-"_L1 + name, plainButtonText(name),
                                    [this, path] { openFile(path); });
        item->setCheckable(true);
        item->setChecked(path == m_model.path());
    }
    if (menu.isEmpty())
        menu.addAction(tr("The bots that you save line up here"))->setEnabled(false);
    menu.addSeparator();

    addMenuItem(menu, u"newTableBot"_s, tr("New bot"), [this] {
        confirmDiscard([this] {
            m_model.startNew();
            m_error->hide();
        });
    });
    addMenuItem(menu, u"openTableBot"_s, tr("Open a file…"), [this] {
        Dialogs::openTableBot(this, QFileInfo(m_model.suggestedPath()).path(),
                              [this](const QString &path) { openFile(path); });
    });
    addMenuItem(menu, u"saveTableBotAs"_s, tr("Save to a file…"), [this] {
        Dialogs::saveTableBot(this, m_model.suggestedPath(), [this](const QString &path) {
            finishSaving(m_model.saveAs(path), [] {});
        });
    });
    if (m_model.shelf().holds(m_model.path()))
        addMenuItem(menu, u"removeTableBot"_s, tr("Remove this bot from the list"),
                    [this] { report(m_model.removeFromShelf()); });
}

QWidget *WorkshopPage::makeTableCard()
{
    QVBoxLayout *column = makeColumn(6);
    QFrame *card = makeCard(column);
    card->setParent(this);
    setMargins(column, {14, 10, 14, 8});
    auto *editor = new TableEditor(m_model.draft(), card);
    setFocusProxy(editor);

    QHBoxLayout *heading = makeRow(
        gutter, {{makeTitle([] { return tr("Workshop: fill in the table"); }), 1}, m_variant});
    addItems(column, {heading, {editor, 1}});

    connect(m_variant, &QCheckBox::clicked, this, [this](bool on) {
        m_model.draft().setVariant(on ? Variant::Spock : Variant::Classic);
    });
    keepTranslated(m_variant, [this] { m_variant->setText(tr("Lizard && Spock")); });
    return card;
}

void WorkshopPage::save(const std::function<void()> &then)
{
    // A renamed bot may be meant as a new one, and its old file may be a classmate's.
    if (m_model.path().isEmpty() || m_model.isRenamed())
        finishSaving(m_model.saveAsNew(), then);
    else if (m_model.fileHasChanged())
        Dialogs::confirm(this,
                         tr("'%1' has been changed outside the workshop. Replace it with this bot?")
                             .arg(QFileInfo(m_model.path()).fileName()),
                         tr("Replace"),
                         [this, then] { finishSaving(m_model.saveAs(m_model.path()), then); });
    else
        finishSaving(m_model.saveAs(m_model.path()), then);
}

void WorkshopPage::finishSaving(const Result<> &saved, const std::function<void()> &then)
{
    report(saved);
    if (!saved)
        return;
    announce(this, m_status->text());
    then();
}

void WorkshopPage::requestWithFile(void (WorkshopPage::*signal)(const QString &))
{
    const auto request = [this, signal] { emit(this->*signal)(m_model.path()); };
    if (m_model.isOnDisk())
        request();
    else if (m_model.isModified())
        save(request);
    else
        finishSaving(m_model.saveAsNew(), request); // It has no file, or that holds another bot.
}

void WorkshopPage::report(const Result<> &result)
{
    m_error->hide();
    if (result)
        return;
    m_error->setMessage(result.error().message);
    m_error->show();
}

void WorkshopPage::refresh()
{
    if (tidyName(m_name->text()) != m_model.name()) {
        m_name->setText(m_model.name());
        m_name->home(false);
    }
    m_variant->setChecked(m_model.draft().table().shape.variant == Variant::Spock);
    const QString &path = m_model.path();
    if (m_model.isModified())
        m_status->setText(tr("Not saved"));
    else if (m_model.shelf().holds(path))
        m_status->setText(tr("Saved in My bots"));
    else
        m_status->setText(path.isEmpty() ? path : tr("Saved: %1").arg(QFileInfo(path).fileName()));
    m_status->setToolTip(plainToolTip(QDir::toNativeSeparators(path)));
}

} // namespace jokenpo
