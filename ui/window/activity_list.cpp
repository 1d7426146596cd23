#include "ui/window/activity_list.h"

#include "ui/challenge/challenge.h"
#include "ui/lessons/lessons.h"
#include "ui/lessons/lessons_page.h"
#include "ui/play/new_game_page.h"
#include "ui/play/play.h"
#include "ui/puzzles/puzzle_list.h"
#include "ui/table/table_or.h"

namespace coin {
namespace {

struct ActivityKind {
    const QMetaObject* type;
    std::unique_ptr<Activity> (*make)(Activity::Setup);
    QWidget* (*page)(ViewContext);
};

template <typename Kind, typename Page>
constexpr ActivityKind kindOf() {
    return {&Kind::staticMetaObject,
            [](Activity::Setup setup) -> std::unique_ptr<Activity> {
                return std::make_unique<Kind>(setup);
            },
            [](ViewContext context) -> QWidget* { return new Page(context, &context.surface); }};
}

constexpr std::array activityKinds{
    kindOf<Play, TableOr<NewGamePage>>(),
    kindOf<Puzzles, TableOr<PuzzleList>>(),
    kindOf<Challenge, Table>(),
    kindOf<Lessons, LessonsPage>(),
};

} // namespace

Activities::List makeActivities(Settings& settings, std::uint64_t seed) {
    Activities::List list;
    for (const ActivityKind& kind : activityKinds) {
        list.push_back(kind.make({settings, seed++}));
    }
    return list;
}

QWidget* makePage(ViewContext context) {
    return std::ranges::find(activityKinds, context.activity.metaObject(), &ActivityKind::type)
        ->page(context);
}

} // namespace coin
