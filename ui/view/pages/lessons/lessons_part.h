#pragma once

#include "ui/model/lessons/lessons.h"
#include "ui/view/controls/view.h"

namespace coin {

/// A view whose activity is Lessons.
template <typename Base = View<>>
class LessonsPart : public Base {
public:
    using Base::Base;

protected:
    [[nodiscard]] Lessons& lessons() const { return dynamic_cast<Lessons&>(this->activity()); }
    [[nodiscard]] const Moment& moment() const { return lessons().moment(); }
};

} // namespace coin
