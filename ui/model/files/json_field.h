#pragma once

#include "engine/coins.h"
#include "ui/model/text/failure.h"

#include <QCoreApplication>
#include <QJsonValue>

namespace coin {

/// A value in a JSON file, and its place there. It is lenient about how a value is spelt and
/// strict about what it means: every reader throws BadInput with the place and the cause.
class JsonField {
    Q_DECLARE_TR_FUNCTIONS(JsonField)

public:
    JsonField(QJsonValue value, QString place);
    /// Takes UTF-8, or UTF-16 with a byte-order mark.
    [[nodiscard]] static JsonField parse(const QByteArray& bytes);

    [[nodiscard]] bool hasKeys() const { return value_.isObject(); }
    /// Whether the key was there at all.
    explicit operator bool() const { return !value_.isUndefined(); }
    /// Finds `key` in any letter case.
    [[nodiscard]] JsonField operator[](const QString& key) const;
    void allowOnly(const QStringList& keys) const;
    /// Refuses a "format" other than this one and a "version" after this one.
    void checkFormat(const QString& format, Count version) const;

    [[nodiscard]] Count count(Count least, Count most) const;
    [[nodiscard]] Coins pair(Count least, Count most) const;
    [[nodiscard]] bool flag() const;
    [[nodiscard]] QString name() const;
    /// One line of text, checked and cleaned as a name is.
    [[nodiscard]] QString line(int longest) const;
    /// Exactly as written.
    [[nodiscard]] QString text() const;
    [[nodiscard]] QJsonObject object() const;
    [[nodiscard]] Count size() const;
    /// `index` is less than size().
    [[nodiscard]] JsonField at(Count index) const;
    /// `words` are in the order of the enum.
    template <typename Enum>
    [[nodiscard]] Enum word(const QStringList& words) const {
        return static_cast<Enum>(indexIn(words));
    }

    /// Adds this field's place to any BadInput that `read` throws.
    template <typename Read>
    [[nodiscard]] auto located(Read read) const {
        try {
            return read();
        } catch (const BadInput& error) {
            refuse(error.message());
        }
    }
    [[noreturn]] void refuse(const QString& cause) const;

private:
    static void checkKeysAreUnique(const QByteArray& json);
    void expect(QJsonValue::Type type, const QString& otherwise) const;
    [[nodiscard]] int indexIn(const QStringList& words) const;

    QJsonValue value_;
    QString place_;
};

} // namespace coin
