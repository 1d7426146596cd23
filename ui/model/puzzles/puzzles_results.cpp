#include "ui/model/puzzles/puzzles.h"

#include "ui/model/sets/spreadsheet.h"
#include "ui/model/text/failure.h"
#include "ui/model/text/input.h"

// Who plays a teacher's set, and how they did.
namespace coin {

bool Puzzles::needsName(Id id) const {
    return id.chapter == 0 && chapter(Chapter::teachers).set.opensAsPuzzles && pupil_.isEmpty();
}

void Puzzles::on(intent::AskWhoPlays /*ask*/) {
    asksWhoPlays_ = hasOwnSet();
    publish(Change::Other);
}

void Puzzles::on(const intent::NamePupil& name) {
    try {
        const QString typed = Input::name(name.typed).simplified();
        if (typed.isEmpty() || !hasOwnSet()) {
            throw BadInput(
                tr("Type your name first, so that your teacher knows whose results these are."));
        }
        putAway();
        const bool wasGuest = std::exchange(pupil_, typed).isEmpty();
        pupils_.removeIf(
            [&](const QString& each) { return each.compare(typed, Qt::CaseInsensitive) == 0; });
        pupils_.prepend(typed);
        adoptResults(wasGuest && !chapter(Chapter::teachers).set.opensAsPuzzles);
    } catch (const BadInput& error) {
        on(Notice{error.message(), true});
        return;
    }
    id_ = id_.chapter == 0 ? id_ : Id{0, 1};
    const std::optional<Id> next = unsolved(true);
    listed_ || !next ? on(intent::GoHome{}) : takeUp(*next);
}

void Puzzles::adoptResults(bool ofGuest) {
    PositionSet bare = shelf_.teachersSet().value();
    bare.title.clear();
    const Chapter untitled = Chapter::ofTeacher(bare);
    for (int number = 1; number <= chapter(Chapter::teachers).size(); ++number) {
        const QString key = keyOf({0, number});
        const QString nameless = chapter(Chapter::teachers).keyOf(number);
        for (const QString& from : {nameless, untitled.keyOf(number),
                                    QString(untitled.keyOf(number) + u'\n' + pupil_.toCaseFolded()),
                                    ofGuest ? QString(nameless + u'\n') : key}) {
            if (const qint64 mark = marks_.take(from).toInteger(); mark > countIn(marks_, key)) {
                marks_[key] = mark;
            }
            for (QJsonObject* kept : {&firstTries_, &waiting_}) {
                if (const QJsonValue value = kept->take(from);
                    !value.isUndefined() && !kept->contains(key)) {
                    kept->insert(key, value);
                }
            }
        }
    }
}

void Puzzles::noteFirstTry(bool solvedAtOnce) {
    if (id_.chapter == 0 && !firstTries_.contains(keyOf(id_))) {
        firstTries_[keyOf(id_)] = solvedAtOnce;
    }
}

void Puzzles::learn(const Memory& stored) {
    const auto before = std::tuple(marks_, firstTries_, pupils_);
    for (const QString& key : stored.bests.keys()) {
        marks_[key] = std::max(countIn(marks_, key), countIn(stored.bests, key));
    }
    for (const QString& key : stored.firsts.keys()) {
        firstTries_[key] = stored.firsts[key];
    }
    for (const QJsonValue name : stored.recent) {
        if (name.isString() && !pupils_.contains(name.toString(), Qt::CaseInsensitive)) {
            pupils_ << name.toString();
        }
    }
    if (before != std::tuple(marks_, firstTries_, pupils_)) {
        publish(Change::Other, Notice(notice()));
    }
}

QString Puzzles::resultOf(Mark mark) {
    return QStringList{tr("not tried"), tr("missed"), tr("solved with help"),
                       tr("solved at once")}[static_cast<int>(mark)];
}

QString Puzzles::results() const {
    QStringList cells{spreadsheetCell(pupil_), spreadsheetCell(chapter(Chapter::teachers).title)};
    for (int number = 1; number <= chapter(Chapter::teachers).size(); ++number) {
        cells << resultOf(markOf({0, number}));
    }
    return cells.join(u'\t');
}

} // namespace coin
