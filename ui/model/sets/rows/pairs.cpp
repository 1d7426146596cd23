#include "ui/model/sets/rows/pairs.h"

#include <QRegularExpression>

#include <algorithm>
#include <array>

namespace coin {
namespace {

/// A # stands for a pile. Spaces may stand anywhere.
constexpr std::array<QStringView, 9> pairForms{u"(#,#)",  u"[#,#]",         u"x=#,y=#",
                                               u"x=#y=#", u"input:x=#,y=#", u"input:x=#y=#",
                                               u"#and#",  u"#&#",           u"#和#"};

/// As the forms spell it: in lower case, not full-width, and with one kind of comma.
QChar plainCharacter(QChar typed) {
    if (typed >= u'！' && typed <= u'～') {
        typed = QChar(typed.unicode() - u'！' + u'!');
    }
    if (typed == u'、' || typed == u';') {
        return u',';
    }
    return typed.toLower();
}

bool belongsToPile(QChar character) {
    const bool latinLetter = character.isLetter() && character.script() == QChar::Script_Latin;
    return character.isDigit() || latinLetter || QStringView(u".-−+^/").contains(character);
}

std::optional<WrittenPair> pairInForm(QStringView text, QStringView form) {
    WrittenPair pair;
    qsizetype at = 0;
    for (const QChar wanted : form) {
        while (at < text.size() && text[at].isSpace()) {
            ++at;
        }
        const qsizetype start = at;
        if (wanted == u'#') {
            while (at < text.size() && belongsToPile(text[at])) {
                ++at;
            }
            QStringView& pile = pair.first.isEmpty() ? pair.first : pair.second;
            pile = text.sliced(start, at - start);
        } else if (at < text.size() && plainCharacter(text[at]) == wanted) {
            ++at;
        }
        if (at == start) {
            return std::nullopt;
        }
    }
    pair.length = at;
    return pair;
}

} // namespace

std::optional<WrittenPair> pairAtStartOf(QStringView text) {
    for (const QStringView form : pairForms) {
        const std::optional<WrittenPair> pair = pairInForm(text, form);
        if (pair && (looksLikeNumber(pair->first) || looksLikeNumber(pair->second))) {
            return pair;
        }
    }
    return std::nullopt;
}

bool looksLikeNumber(QStringView cell) {
    // Nearly every cell is plain digits or starts with a letter, and a pattern is slow.
    if (cell.isEmpty() || cell.front().isLetter()) {
        return false;
    }
    if (std::ranges::all_of(cell, [](QChar each) { return each.isDigit(); })) {
        return true;
    }
    // A space may group thousands, as in 1 000. A spreadsheet shortens a large number to 1E+18.
    static const QRegularExpression number(
        R"(^[-+−]?\d(?:[\d.,']|\p{Zs}*\^\p{Zs}*|(?<=\d)\p{Zs}\d{3})*+(?<!,)(?:[eE][-+]?\d+)?$)",
        QRegularExpression::UseUnicodePropertiesOption);
    return cell.contains(number);
}

} // namespace coin
