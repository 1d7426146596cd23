#include "ui/text/sentences.h"

#include "engine/solver.h"
#include "ui/text/fill.h"

namespace coin {

QString Sentences::someOf(Count count, Count value) {
    static constexpr std::array words{QT_TR_NOOP("one"),   QT_TR_NOOP("two"),   QT_TR_NOOP("three"),
                                      QT_TR_NOOP("four"),  QT_TR_NOOP("five"),  QT_TR_NOOP("six"),
                                      QT_TR_NOOP("seven"), QT_TR_NOOP("eight"), QT_TR_NOOP("nine"),
                                      QT_TR_NOOP("ten")};
    if (count < 1 || count > std::ssize(words)) {
        return pileSize(count, value);
    }
    //: A number in words, then a coin value: "four 10s".
    return fill(tr("%1 %2(s)", nullptr, plural(count)),
                tr(words.at(static_cast<std::size_t>(count - 1))), value);
}

QString Sentences::coins(const Rules& rules, Coins coins) {
    QString first = someOf(coins.first, rules.values().first);
    QString second = someOf(coins.second, rules.values().second);
    if (rules.values().first == rules.values().second) {
        first = fill(tr("%1 on the left"), first);
        second = fill(tr("%1 on the right"), second);
    }
    if (coins.first == 0 || coins.second == 0) {
        return coins.first == 0 ? second : first;
    }
    return fill(tr("%1 and %2"), first, second);
}

QString Sentences::pileSize(Count count, Count value) {
    return fill(tr("%1 coin(s) of %2", nullptr, plural(count)), count, value);
}

QString Sentences::pileName(const Rules& rules, Pile pile) {
    const Coins values = rules.values();
    if (values.first != values.second) {
        return fill(tr("%1s"), values[pile]);
    }
    return fill(pile == Pile::First ? tr("left-hand %1s") : tr("right-hand %1s"), values[pile]);
}

QString Sentences::piles(Coins piles) {
    return fill(tr("%1 and %2"), piles.first, piles.second);
}

QString Sentences::pilesInFull(const Rules& rules, Coins piles) {
    return fill(tr("%1 and %2"), pileSize(piles.first, rules.values().first),
                pileSize(piles.second, rules.values().second));
}

QString Sentences::way(Coins way) {
    // No-break spaces keep a way on one line.
    return fill("%1\u00A0+\u00A0%2", way.first, way.second);
}

QString Sentences::wayInFull(const Rules& rules, Coins way) {
    return fill("%1\u00A0×\u00A0%2\u00A0+\u00A0%3\u00A0×\u00A0%4", way.first, rules.values().first,
                way.second, rules.values().second);
}

QString Sentences::join(const QStringList& sentences) {
    QString joined;
    for (const QString& sentence : sentences) {
        //: Two whole sentences, one after the other.
        joined = joined.isEmpty() || sentence.isEmpty()
                     ? joined + sentence
                     : fill(tr("%1 %2", "sentences"), joined, sentence);
    }
    return joined;
}

QString Sentences::turns(Count turns) {
    return fill(tr("%1 turn(s)", nullptr, plural(turns)), turns);
}

QString Sentences::rule(const Rules& rules) {
    return fill(rules.ending() == Ending::LastMoveWins
                    ? tr("Take coins worth exactly %1 each turn. Whoever cannot, loses.")
                    : tr("Take coins worth exactly %1 each turn. Whoever moves last, loses."),
                rules.target());
}

QString Sentences::ways(const Rules& rules) {
    constexpr Count mostListed = 8;
    const Ways& ways = rules.ways();
    QStringList listed;
    for (Count index = 0; index < std::min(ways.size(), mostListed) - 1; ++index) {
        listed << way(ways[index]);
    }
    if (ways.size() > mostListed) {
        listed.last() = "…";
    }
    listed << way(ways.back());
    return fill(tr("%1 way(s) to make %2 from %3 + %4: %5.", nullptr, plural(ways.size())),
                ways.size(), rules.target(), pileName(rules, Pile::First),
                pileName(rules, Pile::Second), listed.join(tr(", ")));
}

QString Sentences::noChoice(const Rules& rules) {
    return rules.forced() ? tr("Every move is forced.")
                          : tr("With these piles, no choice can change the winner.");
}

QString Sentences::verdict(const Game& game) {
    return fill(game.match.over() ? tr("%1 wins") : tr("%1 will win"),
                game.name(game.match.winner()));
}

QString Sentences::ending(const Game& game) {
    const Match& match = game.match;
    const Rules& rules = match.rules();
    Coins least = rules.round();
    for (const Coins way : rules.ways()) {
        const Coins gap = way - match.piles();
        const Coins missing{std::max<Count>(gap.first, 0), std::max<Count>(gap.second, 0)};
        if (rules.worth(missing) < rules.worth(least)) {
            least = missing;
        }
    }
    const QString stuck = game.name(match.mover());
    const QString lacked = coins(rules, least);
    return rules.ending() == Ending::LastMoveWins
               ? fill(tr("%1 lacked %2 to make %3"), stuck, lacked, rules.target())
               : fill(tr("%1 lacked %2, and so wins"), stuck, lacked);
}

QString Sentences::reason(const Game& game) {
    const Match& match = game.match;
    if (match.over()) {
        return ending(game);
    }
    if (const std::optional<TurnCount> count = countTurns(match.rules(), match.piles())) {
        const int form = plural(count->turns);
        return fill(count->turns % 2 == 1 ? tr("%1 turn(s) left, an odd number", nullptr, form)
                                          : tr("%1 turn(s) left, an even number", nullptr, form),
                    count->turns);
    }
    // Looking two turns back keeps a mistake in view after the computer has answered it.
    if (const std::optional<Count> turn = match.losingTurn(); turn && *turn >= match.played() - 2) {
        return mistake(game, *turn);
    }
    return fill(match.winner() == match.mover() ? tr("%1 has a way that wins with best play")
                                                : tr("Every way loses for %1 against best play"),
                game.name(match.mover()));
}

QString Sentences::toMove(const Game& game) {
    return fill(tr("%1 to move"), game.name(game.match.mover()));
}

QString Sentences::move(const Game& game, Count turn) {
    const Match& match = game.match;
    return fill(tr("%1 took %2, leaving %3."), game.name(match.moverAt(turn)),
                coins(match.rules(), match.moveAt(turn)), piles(match.pilesAt(turn + 1)));
}

QString Sentences::mistake(const Game& game, Count turn) {
    return fill(tr("%1 let the win go with %2 on turn %3"), game.name(game.match.moverAt(turn)),
                way(game.match.moveAt(turn)), turn + 1);
}

QString Sentences::hint(const Game& game) {
    const Match& match = game.match;
    const Advice advice = advise(match.rules(), match.piles());
    const Coins left = match.piles() - advice.way;
    const QString opponent = game.name(other(match.mover()));
    if (match.legalWays().size() == 1) {
        return fill(tr("Take %1: it is the only way to make %2 here."), way(advice.way),
                    match.rules().target());
    }
    if (!advice.wins && advice.wrongAnswers == 0) {
        return fill(tr("Take %1, or any other: every way loses, and %2 cannot go wrong next turn."),
                    way(advice.way), opponent);
    }
    if (!advice.wins) {
        return fill(
            tr("Every way loses to best play. Try %1: it leaves %2 with %3 way(s) to go wrong.",
               nullptr, plural(advice.wrongAnswers)),
            way(advice.way), opponent, advice.wrongAnswers);
    }
    const Verdict after = solve(match.rules(), left);
    if (after.rounds == 0) {
        return fill(tr("Take %1: it leaves %2, where %3 has no winning way."), way(advice.way),
                    piles(left), opponent);
    }
    return fill(
        tr("Take %1, then mirror %2 for %3 round(s). That leaves %4, with no winning way for %2.",
           nullptr, plural(after.rounds)),
        way(advice.way), opponent, after.rounds, piles(after.rest));
}

QString Sentences::handTotal(const Rules& rules, Coins hand) {
    return fill(tr("%1 of %2"), rules.worth(hand), rules.target());
}

QString Sentences::handSum(const Rules& rules, Coins hand) {
    constexpr Count mostSpeltOut = 3;
    QStringList terms;
    for (const Pile pile : bothPiles) {
        const Count value = rules.values()[pile];
        terms << (hand[pile] > mostSpeltOut ? QStringList(fill("%1 × %2", hand[pile], value))
                                            : QStringList(hand[pile], asText(value)));
    }
    return fill(tr("%1: add %2 more"), terms.join(" + "), rules.target() - rules.worth(hand));
}

QString Sentences::refusal(const Match& match, Coins hand, Pile pile) {
    const Rules& rules = match.rules();
    const Coins tried = hand + oneOf(pile);
    if (!fits(tried, match.piles())) {
        return fill(tr("There are no more %1 on the table."), pileName(rules, pile));
    }
    // Blame the pile alone where it is too much by itself: "two 75s make 150".
    const Coins alone = tried[pile] * oneOf(pile);
    const Coins blamed = rules.worth(alone) > rules.target() ? alone : tried;
    const Count worth = rules.worth(blamed);
    const int form = plural(blamed.first + blamed.second);
    if (worth > rules.target()) {
        return fill(tr("Too much: %1 make(s) %2, and a turn takes %3.", nullptr, form),
                    coins(rules, blamed), worth, rules.target());
    }
    return fill(tr("A dead end: %1 make(s) %2, and the coins left cannot make the other %3.",
                   nullptr, form),
                coins(rules, blamed), worth, rules.target() - worth);
}

} // namespace coin
