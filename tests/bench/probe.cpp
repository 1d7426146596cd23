#include <QCoreApplication>
#include <QGenericPlugin>
#include <QTimer>
#include <QWidget>
#include <QWindow>

#include <cstdio>
#include <ctime>

/// A plugin that lets the shipped program be timed as it is. It prints a window's size once that is
/// painted. With a number as its option, it then resizes the window so many times, and prints the
/// milliseconds of processor time that a step took.
class Probe : public QGenericPlugin {
    Q_OBJECT
    Q_PLUGIN_METADATA(IID QGenericPluginFactoryInterface_iid FILE "probe.json")

    QObject* create(const QString& /*name*/, const QString& option) override {
        steps_ = option.toInt();
        QCoreApplication::instance()->installEventFilter(this);
        return new QObject;
    }

    bool eventFilter(QObject* object, QEvent* event) override {
        auto* widget = event->type() == QEvent::Paint ? qobject_cast<QWidget*>(object) : nullptr;
        if (widget == nullptr) {
            return false;
        }
        if (window_ == nullptr) {
            window_ = widget->window();
            QTimer::singleShot(0, this, &Probe::reportFirstPaint);
        } else if (window_->size() == awaited_) {
            awaited_ = {};
            QTimer::singleShot(frameTime, this, &Probe::step);
        }
        return false;
    }

    void reportFirstPaint() {
        usual_ = window_->size();
        std::printf("%d %d\n", usual_.width(), usual_.height());
        std::fflush(stdout);
        if (steps_ > 0) {
            QTimer::singleShot(std::chrono::seconds(1), this, [this] {
                began_ = std::clock();
                step();
            });
        }
    }

    /// The corner goes out, then in as far, and back, by six pixels across and four down.
    void step() {
        if (done_ == steps_) {
            std::printf("%f\n", 1000.0 * double(std::clock() - began_) / CLOCKS_PER_SEC / steps_);
            std::fflush(stdout);
            return;
        }
        constexpr int reach = 60;
        ++done_;
        const int out = std::abs((done_ + 3 * reach) % (4 * reach) - 2 * reach) - reach;
        // Each lap is a pixel off the last, as a hand would be.
        const int lap = done_ / (2 * reach);
        awaited_ = usual_ + QSize(6, 4) * out + QSize(lap, lap);
        window_->windowHandle()->resize(awaited_); // So that the widget hears of it from outside.
    }

    static constexpr std::chrono::milliseconds frameTime{16};
    QWidget* window_ = nullptr;
    QSize usual_;
    QSize awaited_;
    int steps_ = 0;
    int done_ = 0;
    std::clock_t began_ = 0;
};

#include "probe.moc"
