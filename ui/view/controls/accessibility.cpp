#include "ui/view/controls/accessibility.h"

#include "ui/model/text/fill.h"
#include "ui/model/text/sentences.h"

#include <QAbstractButton>
#include <QAccessibleWidget>
#include <QTimer>
#include <QWidget>

namespace coin {
namespace {

constexpr const char* announcerName = "announcer";

/// Gives its description as its value too or, for a notification, its name.
class DescribedWidget : public QAccessibleWidget {
public:
    using QAccessibleWidget::QAccessibleWidget;

    [[nodiscard]] QString text(QAccessible::Text kind) const override {
        const QAccessible::Text value =
            role() == QAccessible::Notification ? QAccessible::Name : QAccessible::Description;
        return QAccessibleWidget::text(kind == QAccessible::Value ? value : kind);
    }
};

/// A label, as a paragraph. Orca would read all the real labels on a page together, each time that
/// the focus enters it.
class Words : public QAccessibleWidget {
public:
    explicit Words(QWidget* label) : QAccessibleWidget(label, QAccessible::Paragraph) {}

    [[nodiscard]] QString text(QAccessible::Text kind) const override {
        return kind == QAccessible::Name ? object()->property("text").toString() : QString();
    }
};

/// Qt calls any button that can be checked a check box, and toggles it without a click.
class PressedButton : public QAccessibleWidget {
public:
    explicit PressedButton(QAbstractButton* button) : QAccessibleWidget(button), button_(button) {}

    [[nodiscard]] QString text(QAccessible::Text kind) const override {
        const QString given = QAccessibleWidget::text(kind);
        return kind == QAccessible::Name && given.isEmpty() ? button_->text().replace("&&", "&")
                                                            : given;
    }
    [[nodiscard]] QAccessible::State state() const override {
        QAccessible::State state = QAccessibleWidget::state();
        state.checkable = button_->isCheckable() ? 1 : 0;
        state.checked = button_->isChecked() ? 1 : 0;
        state.selected = role() == QAccessible::PageTab ? state.checked : 0;
        return state;
    }
    [[nodiscard]] QStringList actionNames() const override {
        return QStringList(pressAction()) + QAccessibleWidget::actionNames();
    }
    void doAction(const QString& action) override {
        if (action == pressAction() || action == toggleAction()) {
            button_->click();
        } else {
            QAccessibleWidget::doAction(action);
        }
    }

    [[nodiscard]] QAccessible::Role role() const override {
        if (button_->objectName() == tabName) {
            return QAccessible::PageTab;
        }
        return button_->group() != nullptr ? QAccessible::RadioButton : QAccessible::Button;
    }

private:
    QAbstractButton* button_;
};

QAccessibleInterface* interfaceFor(const QString& className, QObject* object) {
    auto* widget = qobject_cast<QWidget*>(object);
    if (className == "coin::Button") {
        return new PressedButton(qobject_cast<QAbstractButton*>(object));
    }
    if (className == "coin::Label") {
        return new Words(widget);
    }
    // Qt asks class by class, so it gets as far as QWidget only for a widget it has no role for.
    if (widget == nullptr || className != "QWidget") {
        return nullptr;
    }
    if (widget->objectName() == announcerName) {
        return new DescribedWidget(widget, QAccessible::Notification);
    }
    if (widget->objectName() == listName) {
        return new DescribedWidget(widget, QAccessible::List);
    }
    if (widget->parent() != nullptr && widget->parent()->objectName() == listName) {
        return new DescribedWidget(widget, QAccessible::ListItem);
    }
    if (!QByteArray(widget->metaObject()->className()).startsWith("coin::")) {
        return nullptr;
    }
    if (widget->focusPolicy() != Qt::NoFocus) {
        return new DescribedWidget(widget, QAccessible::Canvas);
    }
    const bool holdsOthers = !widget->children().isEmpty();
    return new DescribedWidget(widget, holdsOthers ? QAccessible::Pane : QAccessible::StaticText);
}

/// From Qt 6.8 there is an event for announcements. Before that the announcer is shown as a
/// notification, since Orca speaks those but is silent when a label changes.
void speak(QWidget* announcer) {
#if QT_VERSION >= QT_VERSION_CHECK(6, 8, 0)
    QAccessibleAnnouncementEvent announcement(announcer->window(), announcer->accessibleName());
    QAccessible::updateAccessibility(&announcement);
#else
    if (announcer->isHidden()) {
        announcer->show();
    } else {
        QAccessibleEvent shown(announcer, QAccessible::ObjectShow);
        QAccessible::updateAccessibility(&shown);
    }
#ifdef Q_OS_WIN
    // Qt's bridge to Windows drops that event, but passes on a change of value.
    QAccessibleValueChangeEvent changed(announcer, announcer->accessibleName());
    QAccessible::updateAccessibility(&changed);
#endif
#endif
}

/// The announcer waits until the views have reported their own changes. The end of a game can make
/// more than 50 reports, and Orca drops a notification that has so many queued behind it.
QWidget* addAnnouncer(QWidget* window) {
    auto* announcer = new QWidget(window);
    announcer->setObjectName(announcerName);
    announcer->setAttribute(Qt::WA_TransparentForMouseEvents);
    announcer->resize(1, 1);
    auto* pause = new QTimer(announcer);
    pause->setSingleShot(true);
    pause->setInterval(std::chrono::milliseconds(100));
    QObject::connect(pause, &QTimer::timeout, announcer, [announcer] { speak(announcer); });
    return announcer;
}

} // namespace

void installAccessibility() {
    QAccessible::installFactory(interfaceFor);
}

QString paragraph(const QStringList& lines) {
    QStringList sentences = lines.join(u'\n').split(u'\n', Qt::SkipEmptyParts);
    sentences.removeDuplicates();
    for (QString& sentence : sentences) {
        if (!QStringView(u".?!:。？！：").contains(sentence.back())) {
            sentence = fill(QCoreApplication::translate("coin::Sentences", "%1."), sentence);
        }
    }
    return Sentences::join(sentences);
}

void describeWidget(QWidget* widget, const QString& name, const QString& description) {
    if (name != widget->accessibleName()) {
        widget->setAccessibleName(name);
    }
    if (description != widget->accessibleDescription()) {
        widget->setAccessibleDescription(description);
    }
}

void announce(QWidget* from, const QString& sentence) {
    auto* announcer =
        from->window()->findChild<QWidget*>(announcerName, Qt::FindDirectChildrenOnly);
    if (announcer == nullptr) {
        announcer = addAnnouncer(from->window());
    }
    announcer->setAccessibleName(sentence);
    announcer->findChild<QTimer*>()->start();
}

} // namespace coin
