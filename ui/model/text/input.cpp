#include "ui/model/text/input.h"

#include "ui/model/text/failure.h"
#include "ui/model/text/fill.h"

#include <QRegularExpression>

#include <numeric>
#include <utility>

namespace coin {
namespace {

/// With ASCII digits, spaces and signs. Unicode's own NFKC form would also turn 10² into 102.
QString plainForm(QString text) {
    constexpr char16_t fullWidthOffset = u'！' - u'!';
    for (QChar& character : text) {
        if (character.isDigit()) {
            character = QChar(u'0' + character.digitValue());
        } else if (character.isSpace()) {
            character = u' ';
        } else if (character >= u'！' && character <= u'～') {
            character = QChar(character.unicode() - fullWidthOffset);
        } else if (character == u'−') {
            character = u'-';
        }
    }
    return text.trimmed();
}

bool matches(const QString& text, const char* pattern) {
    return QRegularExpression(QRegularExpression::anchoredPattern(QLatin1String(pattern)))
        .match(text)
        .hasMatch();
}

/// The bare digits of a whole number. Empty if `text` is not one.
QString digitsOf(QString text) {
    // The usual case comes first, since a pattern is slow to compile.
    if (std::ranges::all_of(std::as_const(text), [](QChar c) { return c.isDigit(); })) {
        return text;
    }
    constexpr const char* powerOfTen = R"(10 ?\^ ?\d{1,2})";
    if (matches(text, powerOfTen)) {
        return u'1' + QString(text.section(u'^', 1).toInt(), u'0');
    }

    // A spreadsheet may write 1000 as +1000 or 1000.00.
    static const QRegularExpression signOrZeroDecimals(R"(^\+|\.0+$)");
    text.remove(signOrZeroDecimals);
    constexpr const char* groupedByCommas = R"([1-9]\d{0,2}(,\d{3})+)";
    constexpr const char* groupedBySpaces = R"([1-9]\d{0,2}( \d{3})+)";
    if (matches(text, R"(\d+)") || matches(text, groupedByCommas) ||
        matches(text, groupedBySpaces)) {
        return text.remove(u',').remove(u' ');
    }
    return {};
}

bool isControl(QChar character) {
    const QChar::Category category = character.category();
    return category == QChar::Other_Control || category == QChar::Separator_Line ||
           category == QChar::Separator_Paragraph;
}

bool isInvisible(char32_t code) {
    constexpr std::u32string_view blanks = U"\u034F\u115F\u1160\u2800\u3164\uFFA0";
    return QChar::category(code) == QChar::Other_Format ||
           blanks.find(code) != std::u32string_view::npos;
}

QString visibleForm(const QString& typed) {
    std::u32string kept;
    for (const char32_t code : typed.toStdU32String()) {
        const bool followsLetter = !kept.empty() && !QChar::isSpace(kept.back());
        // Persian, Indian scripts and emoji are spelt with joiners. Latin letters never are.
        const bool joins = (code == U'\u200C' || code == U'\u200D') && followsLetter &&
                           QChar::script(kept.back()) != QChar::Script_Latin;
        const bool isLooseAccent = QChar::isMark(code) && !followsLetter;
        if (joins || (!isInvisible(code) && !isLooseAccent)) {
            kept += code;
        }
    }
    return QString::fromStdU32String(kept).trimmed();
}

} // namespace

Count Input::count(const QString& typed, Count least, Count most) {
    const auto refusal = [&](const QString& sentence) {
        return BadInput(fill(sentence, excerpt(typed), least, most));
    };
    const QString text = plainForm(typed);
    constexpr const char* groupedByPoints = R"(\+?[1-9]\d{0,2}(\.\d{3})+)";
    if (text.contains(u'.') && matches(text, groupedByPoints)) {
        throw refusal(tr(
            "“%1” is ambiguous: the point may mark thousands or decimals. Use a whole number from %2 to %3."));
    }
    const QString digits = digitsOf(text);
    if (digits.isEmpty()) {
        if (matches(text, R"(- ?\.?\d[\d,. ]*)")) {
            throw refusal(tr("“%1” is negative. Use a whole number from %2 to %3."));
        }
        if (matches(text, R"(\+?([\d, ]*[.,/]\d+|\d*[½¼¾]))")) {
            throw refusal(tr("“%1” is a fraction. Use a whole number from %2 to %3."));
        }
        throw refusal(tr("“%1” is not a number. Use a whole number from %2 to %3."));
    }
    bool fitsInCount = false;
    const Count value = digits.toLongLong(&fitsInCount);
    if (!fitsInCount || value < least || value > most) {
        throw refusal(tr("“%1” is out of range. Use a whole number from %2 to %3."));
    }
    return value;
}

Coins Input::coinValues(const QString& typed) {
    const QStringList parts = plainForm(typed).split(u',');
    if (parts.size() == 2) {
        return {count(parts[0], 1, maxValue), count(parts[1], 1, maxValue)};
    }
    // A value may have a comma of its own, as in 1,000,10.
    for (qsizetype split = 1; split < parts.size() && parts.size() <= 4; ++split) {
        const QString first = parts.first(split).join(u',').trimmed();
        const QString second = parts.sliced(split).join(u',').trimmed();
        if (!digitsOf(first).isEmpty() && !digitsOf(second).isEmpty() && !second.startsWith(u'0')) {
            return {count(first, 1, maxValue), count(second, 1, maxValue)};
        }
    }
    throw BadInput(fill(tr("“%1” is not two coin values. Write them like 75,10."), excerpt(typed)));
}

int Input::word(const QString& typed, const QStringList& words) {
    const QString text = plainForm(typed);
    for (int index = 0; index < words.size(); ++index) {
        if (text.compare(words[index], Qt::CaseInsensitive) == 0) {
            return index;
        }
    }
    throw BadInput(
        fill(tr("“%1” is not known here. Use one of: %2."), excerpt(typed), words.join(", ")));
}

QString Input::text(const QString& typed, int longest) {
    QString text = visibleForm(typed);
    const Count length = text.toUcs4().size();
    if (length > longest) {
        throw BadInput(
            fill(tr("“%1” has %2 characters. The limit is %3."), excerpt(text), length, longest));
    }
    if (std::ranges::any_of(std::as_const(text), isControl)) {
        throw BadInput(
            fill(tr("“%1” holds a line break or a control character. Use one plain line."),
                 excerpt(text)));
    }
    return text;
}

QString Input::name(const QString& typed) {
    return text(typed, longestName);
}

Rules Input::rules(Coins values, Count target, Ending ending) {
    if (const std::optional<Rules> rules = Rules::make(values, target, ending)) {
        return *rules;
    }
    const Count common = std::gcd(values.first, values.second);
    if (target % common != 0) {
        throw BadInput(
            fill(tr("Coins of %1 and %2 cannot make %3: they make only multiples of %4."),
                 values.first, values.second, target, common));
    }
    throw BadInput(
        fill(tr("Coins of %1 and %2 cannot make %3: every mix of them is under it or over it."),
             values.first, values.second, target));
}

QString Input::excerpt(const QString& typed) {
    QString shown = typed.size() > longestName ? typed.first(longestName) + u'…' : typed;
    std::ranges::replace_if(
        shown, [](QChar c) { return isControl(c) || isInvisible(c.unicode()); }, QChar(u'?'));
    return shown;
}

} // namespace coin
