#include "ui/play/seat_picker.h"

#include "model/play/single_bot.h"
#include "model/settings/match_setup.h"
#include "text/player_name.h"
#include "text/words.h"
#include "ui/art/face_painter.h"
#include "ui/art/hand_painter.h"
#include "ui/play/skin_tone_button.h"
#include "ui/theme/theme.h"
#include "ui/widgets/choice_box.h"
#include "ui/widgets/described_item_delegate.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/name_validator.h"
#include "ui/widgets/parts.h"
#include "ui/widgets/translated.h"

#include <QLineEdit>

using namespace Qt::StringLiterals;

namespace jokenpo {
namespace {

/// The list has a person first, then the built-in bots, and last a bot from a file.
constexpr int personIndex = 0;

int fileIndex()
{
    return static_cast<int>(builtInBots().size()) + 1;
}

int indexOf(const PlayerRef &player)
{
    if (const BotInfo *bot = player.botInfo())
        return static_cast<int>(bot - builtInBots().data()) + 1;
    return player.isPerson() ? personIndex : fileIndex();
}

/// Puts each built-in bot's face before its name in the list.
class FaceDelegate : public DescribedItemDelegate
{
public:
    using DescribedItemDelegate::DescribedItemDelegate;

    void paint(QPainter *painter, const QStyleOptionViewItem &option,
               const QModelIndex &index) const override
    {
        const int side = option.rect.height();
        QStyleOptionViewItem rest = option;
        rest.rect.setLeft(option.rect.left() + side);
        DescribedItemDelegate::paint(painter, rest, index);

        const QRectF box(option.rect.left() + 1, option.rect.top() + 2, side - 4, side - 4);
        if (index.row() == personIndex) {
            paintMoveIcon(*painter, Move::Paper, Theme::instance().skinTone(Seat::One), box);
        } else if (index.row() != fileIndex()) {
            const bool isSelected = option.state.testFlag(QStyle::State_Selected);
            paintFace(*painter, Face::of(PlayerRef::builtIn(builtInBots()[index.row() - 1].id)),
                      isSelected ? Mood::Happy : Mood::Calm, box);
        }
    }

    [[nodiscard]] QSize sizeHint(const QStyleOptionViewItem &option,
                                 const QModelIndex &index) const override
    {
        const QSize text = DescribedItemDelegate::sizeHint(option, index);
        return {text.width() + text.height(), text.height()};
    }
};

} // namespace

SeatPicker::SeatPicker(MatchSetup &setup, Preferences &preferences, Seat seat, QWidget *parent)
    : QWidget(parent)
    , m_setup(setup)
    , m_seat(seat)
    , m_occupant(new ChoiceBox(u"seat%1"_s.arg(numberOf(seat)), this))
    , m_skinTone(new SkinToneButton(preferences, seat, this))
    , m_name(new QLineEdit(this))
{
    m_occupant->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_occupant->setItemDelegate(new FaceDelegate(m_occupant));
    m_name->setObjectName(u"name%1"_s.arg(numberOf(seat)));
    setStyleRole(m_name, "inset");
    m_name->setValidator(new NameValidator(this));
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
    arrange();

    connect(m_occupant, &QComboBox::activated, this, &SeatPicker::onActivated);
    connect(m_name, &QLineEdit::textChanged, this,
            [this](const QString &text) { m_setup.setName(m_seat, text); });
    connect(m_name, &QLineEdit::editingFinished, m_name, [this] { m_name->home(false); });
    connect(m_name, &QLineEdit::returnPressed, this, &SeatPicker::nameEntered,
            Qt::QueuedConnection);
    connect(&setup, &MatchSetup::changed, this, &SeatPicker::refresh);
    keepTranslated(this, [this] { retranslate(); });
}

QSize SeatPicker::sizeHint() const
{
    return {minimumSizeHint().width() + 8, m_occupant->sizeHint().height()};
}

QSize SeatPicker::minimumSizeHint() const
{
    int widest = 0;
    for (int index = 0; index < fileIndex(); ++index)
        widest = std::max(widest, fontMetrics().horizontalAdvance(m_occupant->itemText(index)));
    return {widest + qRound(zoomed(40)), m_occupant->sizeHint().height()};
}

void SeatPicker::arrange()
{
    // The name and the skin tone lie over the combo box, and leave only its arrow showing.
    QHBoxLayout *inset = makeRow(0);
    setMargins(inset, {2, 2, 24, 2});
    inset->addWidget(m_name, 1);
    inset->addWidget(m_skinTone);
    inset->addStretch(); // Keeps the cell wide while those two are hidden.
    m_name->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    m_occupant->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);

    auto *cell = new QGridLayout(this);
    cell->setContentsMargins({});
    cell->addWidget(m_occupant, 0, 0);
    cell->addLayout(inset, 0, 0);
}

void SeatPicker::onActivated(int index)
{
    if (index == personIndex) {
        m_setup.setPlayer(m_seat, PlayerRef::person());
        // Otherwise the letters of a name would throw, or pick from the list.
        m_name->setFocus();
        m_name->selectAll();
        return;
    }
    if (index != fileIndex()) {
        m_setup.setPlayer(m_seat, PlayerRef::builtIn(builtInBots()[index - 1].id));
        return;
    }
    refresh();
    Dialogs::openBot(this, [this](const QString &path) {
        if (const Result<PlayerRef> bot = singleBotIn(path))
            m_setup.setPlayer(m_seat, *bot);
        else
            Dialogs::inform(this, bot.error().message);
    });
}

void SeatPicker::retranslate()
{
    QStringList names{tr("Person")};
    QStringList descriptions{tr("Plays by mouse or keyboard. Type a name if you like.")};
    for (const BotInfo &bot : builtInBots()) {
        names << Words::translated(bot.name);
        descriptions << Words::translated(bot.description);
    }
    names << tr("Your own bot…");
    descriptions << tr("A .py, .js, .c, .cpp, .java, .jar or .jokenpo file, or a program.");
    m_occupant->setLabels(names, descriptions);
    for (int index = 1; const BotInfo &bot : builtInBots()) {
        const QString other = bot.id == championId ? tr("For programs") : tr("Practice");
        const QString level = bot.level > 0 ? tr("Level %1").arg(bot.level) : other;
        m_occupant->setItemData(index, level, DescribedItemDelegate::TagRole);
        m_occupant->setItemData(index, bot.level, DescribedItemDelegate::StarsRole);
        m_occupant->setItemData(index, names[index] + ", "_L1 + level, Qt::AccessibleTextRole);
        ++index;
    }
    m_occupant->setMaxVisibleItems(m_occupant->count());
    m_occupant->setPurpose(tr("Seat %1").arg(numberOf(m_seat)));
    m_name->setAccessibleName(tr("Name in seat %1").arg(numberOf(m_seat)));
    m_name->setToolTip(tr("Type a name"));
    updateGeometry();
    refresh();
}

void SeatPicker::refresh()
{
    const MatchConfig config = m_setup.config();
    const PlayerRef &player = config.players[m_seat];
    m_occupant->setItemText(fileIndex(), indexOf(player) == fileIndex() ? player.displayName()
                                                                        : tr("Your own bot…"));
    m_occupant->setCurrentIndex(indexOf(player));
    m_occupant->setToolTip(plainToolTip(player.description()));
    m_name->setVisible(player.isPerson());
    m_skinTone->setVisible(player.isPerson());
    m_name->setPlaceholderText(config.players.defaultNameOf(m_seat));
    if (player.isPerson() && tidyName(m_name->text()) != player.name()) {
        m_name->setText(player.name());
        m_name->home(false);
    }
}

} // namespace jokenpo
