#pragma once

#include <QString>

#include <stdexcept>

namespace coin {

/// Something could not be done. The message is a sentence for the user that names the cause.
class Failure : public std::runtime_error {
public:
    explicit Failure(const QString& message) : std::runtime_error(message.toStdString()) {}
    [[nodiscard]] QString message() const { return QString::fromUtf8(what()); }
};

/// A failure that the user can mend by typing something else.
class BadInput : public Failure {
public:
    using Failure::Failure;
};

/// The message of the Failure that `work` throws. Empty if it throws none.
template <typename Work>
QString failureIn(Work work) {
    try {
        work();
        return {};
    } catch (const Failure& failure) {
        return failure.message();
    }
}

} // namespace coin
