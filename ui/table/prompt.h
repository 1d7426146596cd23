#pragma once

#include "ui/paint/button.h"
#include "ui/session/session.h"

namespace coin {

/// One thing that the player can do next.
struct Offer {
    QString label;
    std::function<void()> accept;
    Button::Tone tone = Button::Tone::Quiet;
    bool enabled = true;
    QString spoken = label;
};

/// What the tray says and offers in each state of a session.
class Prompt {
    Q_DECLARE_TR_FUNCTIONS(Prompt)

public:
    static constexpr Count mostButtons = 4;

    explicit Prompt(Session& session);

    QString title;
    QString detail;
    std::vector<Offer> buttons;
    std::optional<Ways> list;  ///< Instead of buttons, where there are too many ways.
    bool numbered = false;     ///< The digit keys choose among them.
    bool enterAccepts = false; ///< Enter presses the first button.

private:
    void beforePlay(Session& session, const Challenge& challenge);
    void afterPlay(Session& session);
    void forComputer(Session& session);
    void forWays(Session& session);
};

} // namespace coin
