#include "ui/model/players/losses.h"

#include "ui/model/text/fill.h"
#include "ui/model/text/input.h"
#include "ui/model/text/sentences.h"

namespace coin {

void Losses::add(Part part, const QString& name) {
    if (const std::pair lost(part, name); !parts_.contains(lost)) {
        parts_ << lost;
    }
}

QString Losses::text() const {
    constexpr qsizetype mostNamed = 2;
    QList<std::pair<Part, QString>> parts = parts_;
    if (parts.size() > 1) {
        parts.removeAll(std::pair(Part::Unknown, QString())); // The others say more.
    }
    QStringList sentences;
    for (const auto& [part, name] : parts.mid(0, mostNamed)) {
        sentences << sentenceFor(part, Input::excerpt(name));
    }
    if (const Count more = parts.size() - mostNamed; more > 0) {
        sentences << fill(tr("%1 more thing(s) could not be read.", nullptr, plural(more)), more);
    }
    return Sentences::join(sentences);
}

QString Losses::sentenceFor(Part part, const QString& name) {
    switch (part) {
    case Part::Everything:
        return tr("The autosave could not be read, so its players, results and games are lost.");
    case Part::Players: return tr("The players could not be read, and their results are lost.");
    case Part::Games: return tr("Some games, lessons or sets could not be read, and are lost.");
    case Part::Unknown:
        return tr("The autosave was damaged, so some results or games may be wrong or missing.");
    case Part::Scores: return tr("The scores could not be read, and are lost.");
    case Part::Results:
        return fill(tr("Some results of “%1” could not be read, and are lost."), name);
    case Part::Climb: return fill(tr("The climb of “%1” could not be read, and is lost."), name);
    case Part::Puzzle:
        return fill(tr("A puzzle that “%1” had begun could not be read, and is lost."), name);
    case Part::Duel: return tr("A duel could not be read, and is lost.");
    case Part::Game: break;
    }
    return tr("A stored game could not be read, and is lost.");
}

} // namespace coin
