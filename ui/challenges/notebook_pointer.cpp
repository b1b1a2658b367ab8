#include "ui/challenges/notebook_pointer.h"

#include "model/challenges/notebook_page.h"
#include "ui/art/hand_painter.h"
#include "ui/theme/theme.h"
#include "ui/widgets/painting.h"
#include "ui/widgets/parts.h"

using namespace Qt::StringLiterals;

namespace jokenpo {

/// The bot's hand for each move, one over the other, or a question mark if there is none.
class ExpectedHands : public QWidget
{
public:
    void display(const std::vector<Move> &moves)
    {
        m_moves = moves;
        update();
    }

protected:
    void paintEvent(QPaintEvent * /*event*/) override
    {
        CardPainter painter(this);
        if (m_moves.empty()) {
            painter.fittedLabel(rect(), Qt::AlignHCenter, u"?"_s, colors().muted, 2.6, QFont::Bold);
            return;
        }
        QRectF box(0, 0, width(), height() / static_cast<double>(m_moves.size()));
        for (const Move move : m_moves) {
            paintMoveIcon(painter, move, Skin::robotTone, box);
            box.translate(0, box.height());
        }
    }

private:
    std::vector<Move> m_moves;
};

NotebookPointer::NotebookPointer(QWidget *parent)
    : QFrame(parent)
    , m_hands(new ExpectedHands)
    , m_reading(makeParagraph())
    , m_formula(makeParagraph("heading"))
{
    setStyleRole(this, "inset");
    m_reading->setObjectName(u"notebookReading"_s);
    m_formula->setObjectName(u"notebookFormula"_s);
    applyOnZoom(this, [this] { m_hands->setFixedSize(heightOfLines(4.6), heightOfLines(4)); });

    QVBoxLayout *words = makeColumn(2);
    words->addStretch();
    words->addWidget(m_reading);
    words->addWidget(m_formula);
    words->addStretch();
    QHBoxLayout *row = makeRow(8);
    setLayout(row);
    setMargins(row, {8, 4, 8, 4});
    row->addWidget(m_hands);
    row->addLayout(words, 1);
}

void NotebookPointer::display(const NotebookPage &sheet)
{
    m_hands->display(sheet.expectedMoves());
    m_reading->setText(sheet.reading());
    m_formula->setText(sheet.formula());
    m_formula->setVisible(!m_formula->text().isEmpty());
}

} // namespace jokenpo
