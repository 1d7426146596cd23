#include <QCoreApplication>
#include <QGenericPlugin>
#include <QTimer>
#include <QWidget>

#include <cstdio>

/// A plugin that prints a window's size once it is painted, so that the shipped program can be
/// timed as it is.
class FirstPaint : public QGenericPlugin {
    Q_OBJECT
    Q_PLUGIN_METADATA(IID QGenericPluginFactoryInterface_iid FILE "first_paint.json")

    QObject* create(const QString& /*name*/, const QString& /*options*/) override {
        QCoreApplication::instance()->installEventFilter(this);
        return new QObject;
    }

    bool eventFilter(QObject* object, QEvent* event) override {
        if (const auto* widget =
                event->type() == QEvent::Paint ? qobject_cast<QWidget*>(object) : nullptr) {
            QCoreApplication::instance()->removeEventFilter(this);
            QTimer::singleShot(0, this, [size = widget->window()->size()] {
                std::printf("%d %d\n", size.width(), size.height());
                std::fflush(stdout);
            });
        }
        return false;
    }
};

#include "first_paint.moc"
