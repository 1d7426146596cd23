#include <QCoreApplication>
#include <QGenericPlugin>
#include <QTimer>
#include <QWidget>
#include <QWindow>

#include <array>
#include <cstdio>
#include <ctime>

/// A plugin that lets the shipped program be timed as it is. It prints a window's size once that is
/// painted. With a number as its option, it then drags the window's corner out and back so many
/// times, and prints the milliseconds of processor time that a step took in each direction.
class Probe : public QGenericPlugin {
    Q_OBJECT
    Q_PLUGIN_METADATA(IID QGenericPluginFactoryInterface_iid FILE "probe.json")

    QObject* create(const QString& /*name*/, const QString& option) override {
        steps_ = 2 * reach * option.toInt();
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
            QTimer::singleShot(frameTime, this, &Probe::endStep);
        }
        return false;
    }

    void reportFirstPaint() {
        std::printf("%d %d\n", window_->width(), window_->height());
        std::fflush(stdout);
        if (steps_ > 0) {
            QTimer::singleShot(std::chrono::seconds(1), this, [this] { resizeFor(0); });
        }
    }

    void endStep() {
        if (done_ > 0) {
            spent_.at(std::size_t((done_ - 1) / reach % 2)) += double(std::clock() - began_);
        }
        if (done_ < steps_) {
            resizeFor(++done_);
            return;
        }
        const double scale = 1000.0 / CLOCKS_PER_SEC / (steps_ / 2.0);
        std::printf("%f %f\n", spent_[0] * scale, spent_[1] * scale);
        std::fflush(stdout);
    }

    void resizeFor(int step) {
        const int out = reach - std::abs(step % (2 * reach) - reach);
        // Each pass is a pixel off the last, as a hand would be.
        const int pass = std::max(step - 1, 0) / reach;
        awaited_ = smallest + stride * out + QSize(pass, pass);
        began_ = std::clock();
        window_->windowHandle()->resize(awaited_); // So that the widget hears of it from outside.
    }

    static constexpr QSize smallest{1000, 600};
    static constexpr QSize stride{8, 5};
    static constexpr int reach = 90;
    static constexpr std::chrono::milliseconds frameTime{16};

    QWidget* window_ = nullptr;
    QSize awaited_;
    int steps_ = 0;
    int done_ = 0;
    std::clock_t began_ = 0;
    std::array<double, 2> spent_{}; ///< In growing, and in shrinking.
};

#include "probe.moc"
