#include "ui/model/files/json_field.h"

#include "ui/model/text/fill.h"
#include "ui/model/text/input.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QSet>
#include <QTextStream>

namespace coin {
namespace {

Count lineAt(const QByteArray& json, qsizetype offset) {
    return json.left(offset).count('\n') + 1;
}

/// The offset of the quote that closes the string opened at `start`, or the end of the text.
qsizetype endOfString(const QByteArray& json, qsizetype start) {
    qsizetype end = start + 1;
    while (end < json.size() && json[end] != '"') {
        end += json[end] == '\\' ? 2 : 1;
    }
    return std::min(end, json.size());
}

} // namespace

JsonField::JsonField(QJsonValue value, QString place)
    : value_(std::move(value)), place_(std::move(place)) {}

JsonField JsonField::parse(const QByteArray& bytes) {
    const QByteArray json = QTextStream(bytes).readAll().toUtf8();
    // Bytes that are not text come out as replacement characters. A file may also hold real ones.
    const QByteArray unreadable = QString(QChar::ReplacementCharacter).toUtf8();
    const bool hasZero = json.contains('\0');
    if (hasZero || json.count(unreadable) > bytes.count(unreadable)) {
        const qsizetype fault = hasZero ? json.indexOf('\0') : json.indexOf(unreadable);
        throw BadInput(
            fill(tr("Line %1 is not UTF-8 text. Save the file as UTF-8."), lineAt(json, fault)));
    }
    if (json.trimmed().isEmpty()) {
        throw BadInput(tr("The file is empty."));
    }
    QJsonParseError error{};
    const QJsonDocument document = QJsonDocument::fromJson(json, &error);
    if (document.isNull()) {
        throw BadInput(fill(tr("Line %1 is not valid JSON: %2."), lineAt(json, error.offset - 1),
                            error.errorString()));
    }
    checkKeysAreUnique(json);
    return {document.isObject() ? QJsonValue(document.object()) : QJsonValue(), {}};
}

/// Qt's parser silently keeps one of two equal keys.
void JsonField::checkKeysAreUnique(const QByteArray& json) {
    std::vector<QSet<QByteArray>> objects; // The keys of each object that is still open.
    QByteArrayView lastString;
    for (qsizetype at = 0; at < json.size(); ++at) {
        if (json[at] == '"') {
            const qsizetype start = at + 1;
            at = endOfString(json, at);
            lastString = QByteArrayView(json).sliced(start, at - start);
        } else if (json[at] == '{') {
            objects.emplace_back();
        } else if (json[at] == '}' && !objects.empty()) {
            objects.pop_back();
        } else if (json[at] == ':' && !objects.empty()) {
            const QByteArray key = lastString.toByteArray();
            if (objects.back().contains(key.toLower())) {
                throw BadInput(fill(tr("Line %1 repeats the key “%2”."), lineAt(json, at),
                                    Input::excerpt(QString::fromUtf8(key))));
            }
            objects.back().insert(key.toLower());
        }
    }
}

JsonField JsonField::operator[](const QString& key) const {
    const QString place = place_.isEmpty() ? key : place_ + u'.' + key;
    const QJsonObject members = object();
    for (auto member = members.begin(); member != members.end(); ++member) {
        if (member.key().compare(key, Qt::CaseInsensitive) == 0) {
            return {member.value(), place};
        }
    }
    return {QJsonValue::Undefined, place};
}

void JsonField::allowOnly(const QStringList& keys) const {
    for (const QString& key : object().keys()) {
        if (!keys.contains(key, Qt::CaseInsensitive)) {
            refuse(fill(tr("The key “%1” is unknown. The keys are: %2."), Input::excerpt(key),
                        keys.join(", ")));
        }
    }
}

void JsonField::checkFormat(const QString& format, Count version) const {
    if (const JsonField named = (*this)["format"]) {
        std::ignore = named.indexIn({format});
    }
    const JsonField field = (*this)["version"];
    if (field && field.count(1, maxPile) > version) {
        field.refuse(fill(tr("Version %1 is from a newer Coin Game. This one reads version %2."),
                          field.count(1, maxPile), version));
    }
}

Count JsonField::count(Count least, Count most) const {
    if (const Count whole = value_.toInteger(-1); whole >= least && whole <= most) {
        return whole;
    }
    if (!value_.isDouble()) {
        expect(QJsonValue::String, tr("A number belongs here."));
    }
    const QString typed =
        value_.isString() ? value_.toString()
                          : QString::number(value_.toDouble(), 'f', QLocale::FloatingPointShortest);
    return located([&] { return Input::count(typed, least, most); });
}

Coins JsonField::pair(Count least, Count most) const {
    if (*this && value_.toArray().size() != 2) {
        refuse(tr("Two numbers belong here, like [5, 16]."));
    }
    const auto number = [&](Count index, const QString& place) {
        return JsonField(at(index).value_, fill(place, place_)).count(least, most);
    };
    return {number(0, tr("%1, first number")), number(1, tr("%1, second number"))};
}

bool JsonField::flag() const {
    expect(QJsonValue::Bool, tr("Either true or false belongs here."));
    return value_.toBool();
}

QString JsonField::name() const {
    return line(Input::longestName);
}

QString JsonField::line(int longest) const {
    const QString typed = text();
    return located([&] { return Input::text(typed, longest); });
}

Count JsonField::size() const {
    expect(QJsonValue::Array, tr("A list in [ ] belongs here."));
    return value_.toArray().size();
}

JsonField JsonField::at(Count index) const {
    return {size() > index ? value_[index] : QJsonValue(),
            fill(tr("%1, item %2"), place_, index + 1)};
}

void JsonField::refuse(const QString& cause) const {
    throw BadInput(place_.isEmpty() ? cause : fill(tr("At %1: %2"), place_, cause));
}

void JsonField::expect(QJsonValue::Type type, const QString& otherwise) const {
    if (value_.type() != type) {
        refuse(*this ? otherwise : tr("This key is missing."));
    }
}

QJsonObject JsonField::object() const {
    expect(QJsonValue::Object, tr("Keys and values in { } belong here."));
    return value_.toObject();
}

QString JsonField::text() const {
    expect(QJsonValue::String, tr("Text in quotes belongs here."));
    return value_.toString();
}

int JsonField::indexIn(const QStringList& words) const {
    const QString typed = text();
    return located([&] { return Input::word(typed, words); });
}

} // namespace coin
