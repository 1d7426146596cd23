#pragma once

#include "ui/session/session.h"

#include <map>

namespace coin {

/// The lesson's script, and the place in it. It plays on a session of its own, and every step
/// forwards or back shows as a change of that session.
class Lesson : public QObject {
    Q_OBJECT

public:
    static constexpr int steps = 8;

    enum class Scene { Make, Play, Guess, Bundles, Rounds, Map, AnySize, Exit, OtherCoins };
    struct Page {
        int step;
        Scene scene;
        Coins piles;
        const char* question;
        bool editable = false;
    };

    explicit Lesson(QObject* parent);

    [[nodiscard]] Session& session() { return session_; }
    [[nodiscard]] const Page& page() const;
    /// How many of this page's reveals have happened.
    [[nodiscard]] int revealed() const { return revealed_; }
    [[nodiscard]] QString title() const;
    [[nodiscard]] QString question() const { return tr(page().question); }
    [[nodiscard]] QString answer() const;
    /// For a screen reader: what a reveal has just drawn without words.
    [[nodiscard]] QString picture() const;
    [[nodiscard]] bool answered() const;
    /// The piles whose winner the class has found so far, without those now in question.
    [[nodiscard]] std::vector<Coins> results() const;
    [[nodiscard]] bool hasNext() const;
    [[nodiscard]] bool hasPrevious() const;

    void setPace(Pace pace);
    void next();
    void previous();

private:
    struct Result {
        std::size_t page;
        Coins piles;
    };

    [[nodiscard]] int reveals() const;
    [[nodiscard]] QString outcome() const;
    [[nodiscard]] QString halfAnswer() const;
    void open(std::size_t page, bool atEnd);
    void lay(const Match& match);
    void reveal(int revealed);
    void collect();

    Session session_;
    std::size_t page_ = 0;
    int revealed_ = 0;
    Coins asked_;
    std::map<std::size_t, Coins> leftWith_;
    std::vector<Result> results_;
};

} // namespace coin
