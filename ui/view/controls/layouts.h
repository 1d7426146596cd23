#pragma once

#include "ui/view/draw/look.h"

#include <QBoxLayout>
#include <QGridLayout>
#include <QWidget>

#include <map>
#include <typeindex>

namespace coin {

/// Widgets side by side or stacked, whose gaps are sizes of the scale, and so follow the window.
class Box : public QBoxLayout {
public:
    /// A widget or a layout, and its share of the spare room. With neither, it is only room.
    struct Part {
        Part(QWidget* child, int share = 0) : widget(child), stretch(share) {}
        Part(QLayout* child, int share = 0) : layout(child), stretch(share) {}
        Part() = default;

        QWidget* widget = nullptr;
        QLayout* layout = nullptr;
        int stretch = 1;
    };

    Box(Direction direction, qreal gap, std::initializer_list<Part> parts);

    /// For a widget's outermost layout.
    Box* padded(qreal across, qreal down, qreal moreOnRight = 0);
    /// The same for a page, whose margins also keep it to a width that is easy to read.
    Box* asPage();

    [[nodiscard]] int spacing() const override;
    void invalidate() override;
    void setGeometry(const QRect& area) override;

private:
    void fitMargins();

    qreal gap_;
    QSizeF padding_{0, 0};
    qreal moreOnRight_ = 0;
    bool page_ = false;
};

inline const Box::Part spareRoom;
[[nodiscard]] Box* sideBySide(qreal gap, std::initializer_list<Box::Part> parts = {});
[[nodiscard]] Box* stacked(qreal gap, std::initializer_list<Box::Part> parts = {});

/// So that its neighbours do not move when it is hidden.
void keepRoomWhenHidden(QWidget* widget);

/// Rows and columns, with gaps as a Box has them.
class Grid : public QGridLayout {
public:
    Grid(qreal across, qreal down) : gaps_(across, down) { setContentsMargins({}); }

    /// Replaces what it holds by `widgets`, in rows of `columns` equally wide.
    void arrange(const QList<QWidget*>& widgets, int columns);
    void invalidate() override;

private:
    QSizeF gaps_;
    QList<QWidget*> arranged_;
    int columns_ = 0;
};

/// Shows one page at a time. When the switcher is given the focus, that page gets it.
class Switcher : public QWidget {
public:
    explicit Switcher(QWidget* parent);

    /// Shows the page of that type for `subject`. The page is made when it is first needed, from
    /// `subject`, the arguments and a parent.
    template <typename Page, typename Subject, typename... Arguments>
    void turnTo(Subject& subject, Arguments&&... arguments) {
        QWidget*& page = pages_[{typeid(Page), &subject}];
        if (page == nullptr) {
            page = new Page(subject, std::forward<Arguments>(arguments)..., this);
        }
        show(page);
    }
    [[nodiscard]] QWidget* current() const { return current_; }

private:
    void show(QWidget* page);
    void resizeEvent(QResizeEvent* event) override;

    std::map<std::pair<std::type_index, const void*>, QWidget*> pages_;
    QWidget* current_ = nullptr;
};

} // namespace coin
