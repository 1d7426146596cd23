#pragma once

#include "ui/view/table/table.h"

namespace coin {

/// The table while the activity is at it, and otherwise `Page`. Each is made when first needed.
template <typename Page>
class TableOr : public View<> {
public:
    using View::View;

private:
    void readState() override {
        QWidget* wanted = activity().atTable() ? made(table_) : made(page_);
        wanted->setGeometry(rect());
        if (QWidget* before = focusProxy(); before != wanted) {
            setFocusProxy(wanted);
            wanted->show();
            returnFocus();
            if (before != nullptr) {
                before->hide();
            }
        }
    }

    template <typename Child>
    QWidget* made(Child*& child) {
        return child = child != nullptr ? child : new Child(context(), this);
    }

    Table* table_ = nullptr;
    Page* page_ = nullptr;
};

} // namespace coin
