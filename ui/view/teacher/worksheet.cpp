#include "ui/view/teacher/worksheet.h"

#include "ui/model/text/fill.h"
#include "ui/view/teacher/key_pages.h"
#include "ui/view/teacher/question_pages.h"

namespace coin {

QString Worksheet::fileName() const {
    return set ? QString("worksheet.pdf") : QString("worksheet-%1.pdf").arg(number);
}

QString Worksheet::stamp(int sheetNumber) const {
    QString sentence = tr("Sheet %1, with %2 problem(s)", nullptr, problems);
    if (difficulty == Difficulty::Easier) {
        sentence = tr("Sheet %1, with %2 easier problem(s)", nullptr, problems);
    } else if (difficulty == Difficulty::Harder) {
        sentence = tr("Sheet %1, with %2 harder problem(s)", nullptr, problems);
    }
    return fill(sentence, QString::number(sheetNumber), problems);
}

std::vector<Sheet> Worksheet::sheets() const {
    if (set) {
        return {Sheet::of(set->title.isEmpty() ? tr("My positions") : set->title, *set)};
    }
    std::vector<Sheet> all;
    for (int version = 0; version < versions; ++version) {
        const int own = (number - 1 + version) % highestNumber + 1;
        all.push_back(
            Sheet::dealt(stamp(own), rules, problems, static_cast<std::uint64_t>(own), difficulty));
    }
    return all;
}

QByteArray Worksheet::pdf() const {
    const std::vector<Sheet> all = sheets();
    Paper pages(paper, all.front().stamp);
    for (const Sheet& sheet : all) {
        QuestionPages(pages, sheet).print();
    }
    for (const Sheet& sheet : separateKey ? std::vector<Sheet>() : all) {
        KeyPages(pages, sheet).print();
    }
    return pages.finish();
}

QByteArray Worksheet::keyPdf() const {
    Paper pages(paper, tr("Answer key"));
    for (const Sheet& sheet : sheets()) {
        KeyPages(pages, sheet).print();
    }
    return pages.finish();
}

} // namespace coin
