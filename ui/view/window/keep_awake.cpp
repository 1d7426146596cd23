#include "ui/view/window/keep_awake.h"

#include <QGuiApplication>

#if defined(Q_OS_WIN)
#include <qt_windows.h>
#elif defined(QT_DBUS_LIB)
#include <QDBusConnection>
#include <QDBusMessage>
#include <QLibrary>
#endif

namespace coin {

#if defined(Q_OS_WIN)

KeepAwake::KeepAwake() {
    SetThreadExecutionState(ES_CONTINUOUS | ES_DISPLAY_REQUIRED | ES_SYSTEM_REQUIRED);
}

KeepAwake::~KeepAwake() {
    SetThreadExecutionState(ES_CONTINUOUS);
}

#elif defined(QT_DBUS_LIB)

namespace {

/// A connection of its own, since a desktop lifts the request when its connection closes.
constexpr const char* awakeConnection = "keep-awake";

} // namespace

KeepAwake::KeepAwake() {
    const QString platform = QGuiApplication::platformName();
    if (platform != "xcb" && !platform.startsWith("wayland")) {
        return;
    }
    QDBusMessage request = QDBusMessage::createMethodCall("org.freedesktop.ScreenSaver",
                                                          "/org/freedesktop/ScreenSaver",
                                                          "org.freedesktop.ScreenSaver", "Inhibit");
    request << QGuiApplication::applicationName()
            << QCoreApplication::translate("coin::KeepAwake", "Presenting");
    QDBusConnection::connectToBus(QDBusConnection::SessionBus, awakeConnection).send(request);

#if QT_CONFIG(xcb)
    // A bare X server has a saver of its own, which only activity holds off.
    using Force = unsigned (*)(xcb_connection_t*, std::uint8_t mode);
    using Flush = int (*)(xcb_connection_t*);
    const auto* x11 = qGuiApp->nativeInterface<QNativeInterface::QX11Application>();
    const auto force =
        reinterpret_cast<Force>(QLibrary::resolve("xcb", 1, "xcb_force_screen_saver"));
    const auto flush = reinterpret_cast<Flush>(QLibrary::resolve("xcb", 1, "xcb_flush"));
    if (x11 != nullptr && force != nullptr && flush != nullptr) {
        nudge_.callOnTimeout([=] {
            force(x11->connection(), 0);
            flush(x11->connection());
        });
        nudge_.start(std::chrono::seconds(20));
    }
#endif
}

KeepAwake::~KeepAwake() {
    QDBusConnection::disconnectFromBus(awakeConnection);
}

#else

KeepAwake::KeepAwake() = default;
KeepAwake::~KeepAwake() = default;

#endif

} // namespace coin
