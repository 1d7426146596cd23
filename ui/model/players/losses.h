#pragma once

#include <QCoreApplication>
#include <QStringList>

namespace coin {

/// The parts of an autosave that could not be read.
class Losses {
    Q_DECLARE_TR_FUNCTIONS(Losses)

public:
    /// `Unknown` is damage that cannot be placed.
    enum class Part {
        Everything,
        Players,
        Games,
        Unknown,
        Scores,
        Results,
        Climb,
        Puzzle,
        Duel,
        Game
    };

    /// `name` is that of the player whose results, climb or puzzle it was.
    void add(Part part, const QString& name = {});
    [[nodiscard]] bool isEmpty() const { return parts_.isEmpty(); }
    /// Names the first few.
    [[nodiscard]] QString text() const;

private:
    [[nodiscard]] static QString sentenceFor(Part part, const QString& name);

    QList<std::pair<Part, QString>> parts_;
};

} // namespace coin
