#include "ui/view/teacher/worksheet.h"

#include "ui/model/text/fill.h"
#include "ui/view/teacher/key_pages.h"
#include "ui/view/teacher/question_pages.h"

#include <set>

namespace coin {

QString Worksheet::fileName() const {
    return set ? set->fileStem("worksheet") + ".pdf" : QString("worksheet-%1.pdf").arg(number);
}

QStringList Worksheet::unprintable() const {
    QString text = set ? set->title : QString();
    for (const Position& position : set ? set->positions : std::vector<Position>()) {
        text += position.question + position.answer;
    }
    const std::u32string all = text.toStdU32String();
    QStringList named;
    for (const char32_t character : std::set(all.begin(), all.end())) {
        if (!Paper::canPrint(character)) {
            named << QString::fromUcs4(&character, 1) +
                         QString::asprintf(" (U+%04X)", static_cast<uint>(character));
        }
    }
    return named;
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
    std::vector<Sheet> all;
    if (set) {
        all.push_back(Sheet::of(set->title.isEmpty() ? tr("My positions") : set->title, *set));
    }
    for (int version = 0; !set && version < versions; ++version) {
        const int own = (number - 1 + version) % highestNumber + 1;
        all.push_back(
            Sheet::dealt(stamp(own), rules, problems, static_cast<std::uint64_t>(own), difficulty));
    }
    for (Sheet& sheet : all) {
        sheet.showsExample = showsExample;
        sheet.investigates = investigates;
    }
    return all;
}

QByteArray Worksheet::pdf() const {
    const std::vector<Sheet> all = sheets();
    Paper pages(paper, all.front().stamp);
    for (const Sheet& sheet : all) {
        QuestionPages(pages, sheet).print();
        if (!separateKey || &sheet != &all.back()) {
            pages.finishLeaf(tr("This page is left empty, for printing on both sides."));
        }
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
