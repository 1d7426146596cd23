#pragma once

#include "ui/model/files/files.h"
#include "ui/model/text/failure.h"

#include <QTemporaryDir>

/// A folder that lasts as long as a test.
struct Scratch : QTemporaryDir {
    [[nodiscard]] QString file(const QString& name, const QByteArray& bytes) const {
        coin::Files::write(filePath(name), bytes);
        return filePath(name);
    }
};

inline QByteArray fixture(const QString& name) {
    return coin::Files::read(COIN_SOURCE "/tests/fixtures/" + name);
}

/// The message with which `attempt` fails, or an empty one.
template <typename Attempt>
QString failureOf(Attempt attempt) {
    try {
        attempt();
        return {};
    } catch (const coin::Failure& failure) {
        return failure.message();
    }
}
