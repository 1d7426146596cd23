#include "ui/view/window/slide.h"

#include "ui/view/controls/layouts.h"
#include "ui/view/pages/lessons/lesson_map.h"
#include "ui/view/table/table.h"
#include "ui/view/why/map_plot.h"

namespace coin {
namespace {

/// A game that stands still, and says only what its coins show.
class Still : public Activity {
public:
    Still(const Activity& source, Subject subject)
        : Activity(source.settings(), 0), shown_(source.reveals()) {
        const Bundles bundles =
            shown_.working ? Bundles::Rounds : std::max(shown_.bundles, Bundles::Bare);
        shown_.bundles = subject == Subject::Bundles ? bundles : Bundles::None;
        // The position alone, without the moves that led to it.
        const Match& now = source.match();
        session_.lay({Match(now.rules(), now.piles(), now.mover()), source.game().seats});
    }

    [[nodiscard]] Identity identity() const override { return {}; }
    [[nodiscard]] Reveals reveals() const override { return shown_; }
    [[nodiscard]] bool atTable() const override { return false; }

private:
    [[nodiscard]] Rights rights() const override { return {}; }
    [[nodiscard]] Prompt makePrompt() override {
        const Prompt usual(*this);
        Prompt prompt;
        prompt.caption = usual.caption;
        prompt.stressesCaption = usual.stressesCaption;
        return prompt;
    }

    Reveals shown_;
};

/// Null unless the activity is on a page of a lesson.
const Page* lessonPageOf(const Activity& activity) {
    const auto* lessons = qobject_cast<const Lessons*>(&activity);
    return lessons != nullptr && !lessons->atHome() ? &lessons->page() : nullptr;
}

/// A view of `activity`, as it would be presented on a slide.
template <typename Shown, typename Kind>
QImage slideOf(Kind& activity) {
    constexpr QSize slide(1280, 720);
    constexpr int sharpness = 3;
    Background felt(Background::Kind::Felt, nullptr);
    felt.setLayout(column(0, {new Shown(activity, &felt)})->padded(largeGap, largeGap));
    felt.setAttribute(Qt::WA_DontShowOnScreen);
    felt.resize(slide);
    felt.setLook(
        activity.preferences().whiteTable ? Background::Kind::White : Background::Kind::Felt, true);
    felt.show();

    QImage picture(slide * sharpness, QImage::Format_RGB32);
    picture.setDevicePixelRatio(sharpness);
    felt.render(&picture);
    picture.setDevicePixelRatio(1);
    return picture;
}

} // namespace

bool canPicture(const Activity& activity, Subject subject) {
    const Page* page = lessonPageOf(activity);
    if (page != nullptr && !showsPiles(page->scene)) {
        return isMap(page->scene) && subject == Subject::Map;
    }
    if (page == nullptr && !activity.atTable()) {
        return false;
    }
    const Reveals reveals = activity.reveals();
    return subject != Subject::Bundles || activity.allows(Right::SwitchAnswers) ||
           reveals.working || reveals.bundles != Bundles::None;
}

QImage pictureOf(Activity& activity, Subject subject) {
    if (const Page* page = lessonPageOf(activity); page != nullptr && isMap(page->scene)) {
        return slideOf<LessonMap>(*qobject_cast<Lessons*>(&activity));
    }
    Still still(activity, subject);
    return subject == Subject::Map
               ? MapPlot::image(still.rules(), MapFrame::following(still.match()), &still.match(),
                                activity.reveals().map, {1800, 2160}, 3.9)
               : slideOf<Table>(still);
}

} // namespace coin
