#include "ui/fairness/fairness_panel.h"

#include "model/play/play_session.h"
#include "model/play/presenter.h"
#include "platform/system.h"
#include "text/words.h"
#include "ui/tells/luck_chart.h"
#include "ui/theme/theme.h"
#include "ui/widgets/accessibility.h"
#include "ui/widgets/parts.h"
#include "ui/widgets/translated.h"

#include <QApplication>
#include <QClipboard>
#include <QPlainTextEdit>

using namespace Qt::StringLiterals;

namespace jokenpo {

FairnessPanel::FairnessPanel(const PlaySession &session, const Presenter &presenter,
                             Isolation &isolation, QWidget *parent)
    : QFrame(parent)
    , m_session(session)
    , m_presenter(presenter)
    , m_trial(isolation)
    , m_sealed(makeParagraph())
    , m_opened(makeParagraph(u"openedSeal"_s))
    , m_showProof(makeButton(u"showProof"_s, "link"))
    , m_proof(makeTextPane(u"proof"_s))
    , m_copy(makeButton(u"copyProof"_s))
    , m_roll(makeButton(u"rollDice"_s, "primary"))
    , m_record(makeParagraph(u"diceReport"_s))
    , m_chart(new LuckChart(m_trial.log()))
{
    arrange();

    connect(m_showProof, &QPushButton::clicked, this, [this] {
        m_showsProof = !m_showsProof;
        refresh();
    });
    connect(m_copy, &QPushButton::clicked, this, &FairnessPanel::copyProof);
    connect(m_roll, &QPushButton::clicked, this, [this] { m_trial.start(m_session.config()); });
    connect(&session, &PlaySession::started, &m_trial, &DiceTrial::clear);
    connect(&session, &PlaySession::locked, this, &FairnessPanel::refresh);
    connect(&presenter, &Presenter::changed, this, &FairnessPanel::refresh);
    connect(&m_trial, &DiceTrial::changed, this, [this] {
        refreshTrial();
        announce(this, m_trial.report());
    });
    keepTranslated(this, [this] {
        m_proof->setAccessibleName(tr("The line that verifies the last seal"));
        m_roll->setText(tr("Let dice play %L1 rounds").arg(DiceTrial::rounds));
        m_chart->setAccessibleName(tr("The bot's lead over dice"));
        refresh();
    });
}

void FairnessPanel::showEvent(QShowEvent * /*event*/)
{
    refresh();
}

void FairnessPanel::refresh()
{
    // Until the hands open, the session is a round ahead, and its last seal must stay closed.
    if (!isVisible() || m_presenter.shown().roundCount() != m_session.match().roundCount())
        return;
    const int played = m_session.match().roundCount();
    const QString code = m_session.sealCode();
    m_sealed->setText(
        code.isEmpty() ? tr("The bot chooses before you throw, and cannot change its mind.")
                       : tr("The bot has already chosen for round %L1, and cannot change its mind.")
                             .arg(played + 1));
    m_showProof->setText(m_showsProof ? tr("‹ Hide the proof") : tr("Show me the proof ›"));

    const std::optional<Seal> &opened = m_session.openedSeal();
    QStringList proof;
    if (!code.isEmpty())
        proof << tr("Only that choice fits the code %1.").arg(code);
    proof << (opened ? describe(*opened, played)
                     : tr("Note the code and throw. The seal then opens here, for you to check."));
    m_opened->setText(proof.join("\n\n"_L1));
    m_opened->setVisible(m_showsProof);
    m_proof->setPlainText(opened ? opened->proof() : QString());
    m_proof->setVisible(m_showsProof && opened);
    m_copy->setVisible(m_showsProof && opened);
    m_copy->setText(tr("Copy the line"));
    refreshTrial();
}

QString FairnessPanel::describe(const Seal &seal, int round)
{
    const QString move = Words::moveName(seal.move());
    const std::optional<Move> guess = seal.guess();
    const QString held = guess ? tr("Round %L1 held the move %2 and the guess %3.")
                                     .arg(round)
                                     .arg(move, Words::moveName(*guess))
                               : tr("Round %L1 held %2.").arg(round).arg(move);
    return held + u' '
           + tr("In a terminal, this line prints a code that starts with %1:").arg(seal.code());
}

void FairnessPanel::arrange()
{
    setObjectName(u"fairnessPanel"_s);
    // A command that was broken across lines would be retyped wrongly, so it scrolls.
    m_proof->setLineWrapMode(QPlainTextEdit::NoWrap);
    m_proof->setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    applyOnZoom(this, [this] {
        m_proof->setFont(fixedPitchFont(scaledFont(QApplication::font(), 0.9)));
        m_proof->setFixedHeight(m_proof->fontMetrics().lineSpacing() + heightOfLines(1.8));
    });

    QPushButton *close = makeEscapeButton(u"closeFairness"_s, "small");
    QLabel *whyDice = makeParagraph();
    connect(close, &QPushButton::clicked, this, &FairnessPanel::closed);
    keepTranslated(this, [=] {
        close->setText(tr("Close"));
        whyDice->setText(tr("A bot that peeked would beat dice too. One that only reads habits "
                            "cannot, since dice have none."));
    });

    QHBoxLayout *header =
        makeRow(gutter, {{makeTitle([] { return tr("No. It moves first"); }), 1}, close});

    makeScrollingCard(this, makeColumn(4, {header,
                                           m_sealed,
                                           {m_showProof, 0, Qt::AlignLeft},
                                           m_opened,
                                           m_proof,
                                           m_copy,
                                           Spacing{6},
                                           makeTitle([] { return tr("It cannot beat dice"); }),
                                           whyDice,
                                           m_roll,
                                           m_record,
                                           {m_chart, 100},
                                           Stretch{1}}));
}

void FairnessPanel::copyProof()
{
    QApplication::clipboard()->setText(m_proof->toPlainText());
    m_copy->setText(tr("Copied"));
    announce(this, m_copy->text());
}

void FairnessPanel::refreshTrial()
{
    const Seat bot = opponentOf(m_session.config().players.soloSeat().value_or(Seat::One));
    QStringList sentences{DiceTrial::recordAgainstPerson(m_session.match(), bot), m_trial.report()};
    sentences.removeAll(QString());
    m_record->setText(sentences.join(u' '));
    m_chart->setAccessibleDescription(m_trial.report());
    m_chart->setVisible(m_trial.log().rounds() > 0);
    m_chart->update();
}

} // namespace jokenpo
