#pragma once

#include <QObject>

#include <chrono>

namespace coin {

enum class Pace { Slow, Normal, Fast, Instant };

/// How long coins fly.
[[nodiscard]] constexpr std::chrono::milliseconds flightTime(Pace pace) {
    constexpr std::array times{1000, 520, 240, 0};
    return std::chrono::milliseconds(times.at(static_cast<std::size_t>(pace)));
}

struct Preferences {
    bool prediction = true;
    bool grouped = false; ///< In Play, where the piles were not dealt.
    bool whiteTable = false;
    Pace pace = Pace::Normal;
    QString language{};  ///< A language's code. Empty follows the system.
    QByteArray window{}; ///< From QWidget::saveGeometry().

    friend bool operator==(const Preferences&, const Preferences&) = default;
};

/// The preferences that all activities share.
class Settings : public QObject {
    Q_OBJECT

public:
    [[nodiscard]] const Preferences& preferences() const { return preferences_; }

    void set(const Preferences& preferences) {
        preferences_ = preferences;
        emit changed();
    }
    template <typename Value>
    void set(Value Preferences::*field, const Value& value) {
        preferences_.*field = value;
        emit changed();
    }

    /// Only the autosave hears of this, since no activity has a use for it.
    void keepWindow(const QByteArray& geometry) {
        preferences_.window = geometry;
        emit windowChanged();
    }

    /// A press that decides a game or leaves a result is ignored until its button is this old.
    std::chrono::milliseconds pressDelay{500};

signals:
    void changed();
    void windowChanged();

private:
    Preferences preferences_;
};

} // namespace coin
