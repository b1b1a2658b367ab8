#include "game_files/move_words.h"

#include "core/variant.h"
#include "text/error.h"

#include <QRegularExpression>

using namespace Qt::StringLiterals;

namespace jokenpo {
namespace {

constexpr PerMove<QStringView> spellings{
    u"rock stone pedra piedra ✊ 👊 🪨",
    u"paper papel ✋ 🖐 📄",
    u"scissors scissor tesoura tesouras tijera tijeras ✌ ✂",
    u"lizard lagarto lagartixa lagartija 🦎",
    u"spock 🖖",
};

constexpr QStringView noMove = u"|–|—|none|null|nil|na|n/a|#n/a|#n/d|nan|timeout|time-out|time out|"
                               u"nenhum|nenhuma|nada|ninguno|ninguna";

/// Longer cells are no move's name, and are not worth folding.
constexpr qsizetype maxWordLength = 100;

/// Drops quotes, a full stop, a terminal's colours, and the ".0" that a spreadsheet may add. Moves
/// are ASCII, so what could not be decoded at either end is a quote, a dash or a space too.
QString bare(const QString &cell)
{
    static const QRegularExpression wrapping(
        uR"(^["'“”‘’\s\x{FFFD}]+|["'“”‘’\s.!\x{FFFD}]+$|\e\[[\d;]*m|(?<=\d)[.,]0+(?="?$))"_s);
    return folded(cell).remove(wrapping).trimmed();
}

} // namespace

QString folded(const QString &text)
{
    static const QRegularExpression trimmings(uR"([\p{M}\p{Cf}\x{1F3FB}-\x{1F3FF}\x{1A}])"_s);
    return text.normalized(QString::NormalizationForm_KD).remove(trimmings).toLower().simplified();
}

MoveWords::MoveWords()
{
    for (const Move move : allMoves) {
        for (const QStringView word : spellings[move].split(u' '))
            m_words.insert(word.toString(), {move});
    }
    for (const QStringView word : noMove.split(u'|'))
        m_words.insert(word.toString(), {});
}

void MoveWords::define(const QString &code, std::optional<Move> move)
{
    const QString word = bare(code);
    m_hasLetters = m_hasLetters || (move && word.size() == 1 && word.front().isLetter());
    m_words.insert(word, {move});
    m_seen.clear();
}

void MoveWords::defineAll(const QString &list)
{
    const MoveWords names;
    QHash<QString, std::optional<Move>> given;
    for (const QString &pair : list.split(u',')) {
        const QString code = bare(pair.section(u'=', 0, 0));
        const QString meaning = pair.section(u'=', 1).trimmed();
        const MoveCell cell = names.read(meaning.toUtf8());
        if (code.isEmpty() || meaning.isEmpty() || cell.isUnknown)
            throw Error{tr("'%1' should be a code and a move, as in 1=rock.").arg(pair)};
        if (given.value(code, cell.move) != cell.move)
            throw Error{tr("'%1' is given two meanings.").arg(code)};
        given.insert(code, cell.move);
        define(code, cell.move);
    }
}

void MoveWords::allowInitials()
{
    if (m_hasLetters)
        return;
    for (const Move move : movesOf(Variant::Classic)) {
        if (const QString initial = spellings[move].left(1).toString(); !m_words.contains(initial))
            define(initial, move);
    }
}

MoveCell MoveWords::read(QByteArrayView cell) const
{
    constexpr qsizetype maxRemembered = 4096;
    constexpr MoveCell unknown{.isUnknown = true};
    if (cell.size() > maxWordLength)
        return unknown;
    if (const auto seen = m_seen.constFind(QByteArray::fromRawData(cell.data(), cell.size()));
        seen != m_seen.cend())
        return *seen;
    const bool isRuled =
        std::ranges::all_of(cell, [](char mark) { return mark == '-' || mark == ':'; });
    const MoveCell meaning =
        m_words.value(bare(QString::fromUtf8(cell)), isRuled ? MoveCell{} : unknown);
    if (m_seen.size() >= maxRemembered)
        m_seen.clear();
    m_seen.insert(cell.toByteArray(), meaning);
    return meaning;
}

} // namespace jokenpo
