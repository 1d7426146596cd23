#include "ui/model/text/sentences.h"

#include "engine/solver.h"
#include "ui/model/lacking.h"
#include "ui/model/text/fill.h"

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
    if (coins.first == 0) {
        return second;
    }
    if (coins.second == 0) {
        return first;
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
    return fill(tr("%1 and %2", "the sizes of two piles"), piles.first, piles.second);
}

QString Sentences::pilesInFull(const Rules& rules, Coins piles) {
    return fill(tr("%1 and %2"), pileSize(piles.first, rules.values().first),
                pileSize(piles.second, rules.values().second));
}

QString Sentences::wayInFull(const Rules& rules, Coins way) {
    // No-break spaces keep a way on one line.
    QStringList terms;
    for (const Pile pile : bothPiles) {
        // Where the coins are worth the same, only a term's place tells its pile.
        if (way[pile] > 0 || rules.values().first == rules.values().second) {
            terms << fill("%1\u00A0×\u00A0%2", way[pile], rules.values()[pile]);
        }
    }
    return terms.join("\u00A0+\u00A0");
}

QString Sentences::wayAsSum(const Rules& rules, Coins way) {
    QStringList terms;
    for (const Pile pile : bothPiles) {
        if (way[pile] == 1) {
            terms << asText(rules.values()[pile]);
        } else if (way[pile] > 1) {
            terms << fill("%1\u00A0×\u00A0%2", way[pile], rules.values()[pile]);
        }
    }
    return fill("%1\u00A0=\u00A0%2", terms.join("\u00A0+\u00A0"), rules.target());
}

QString Sentences::join(const QStringList& sentences) {
    QString joined;
    for (const QString& sentence : sentences) {
        if (joined.isEmpty()) {
            joined = sentence;
        } else if (!sentence.isEmpty()) {
            //: Two whole sentences, one after the other.
            joined = fill(tr("%1 %2", "sentences"), joined, sentence);
        }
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

QString Sentences::ifLastMoveLoses(const Rules& rules) {
    return rules.ending() == Ending::LastMoveLoses ? tr("The last move loses.") : QString();
}

QString Sentences::ways(const Rules& rules, Count mostListed) {
    const Ways& ways = rules.ways();
    QStringList listed;
    for (Count index = 0; index < std::min(ways.size(), mostListed); ++index) {
        listed << wayInFull(rules, ways[index]);
    }
    return fill(ways.size() > mostListed
                    ? tr("%1 way(s) to make %2, such as %3.", nullptr, plural(ways.size()))
                    : tr("%1 way(s) to make %2: %3.", nullptr, plural(ways.size())),
                ways.size(), rules.target(), listed.join(tr("; ")));
}

QString Sentences::noChoice(const Rules& rules) {
    return rules.forced() ? tr("Every move is forced.")
                          : tr("With these piles, no choice can change the winner.");
}

QString Sentences::verdict(const Game& game) {
    const Match& match = game.match;
    const QString winner = game.name(match.winner());
    if (match.over()) {
        return fill(tr("%1 wins"), winner);
    }
    // Piles that hold many rounds are not searched for a choice that matters.
    constexpr Coins largestSearched{100, 100};
    const bool perfectWins = game.seats[match.winner()].computer == Level::Perfect;
    const bool cannotChange = match.rules().forced() || worthDecides(match.rules());
    const bool sure =
        perfectWins || cannotChange ||
        (fits(match.piles(), largestSearched) && !choiceMatters(match.rules(), match.piles()));
    return fill(sure ? tr("%1 will win") : tr("%1 can win"), winner);
}

QString Sentences::soWins(const Game& game) {
    const bool lastWins = game.match.rules().ending() == Ending::LastMoveWins;
    return fill(lastWins ? tr("So %1 wins.") : tr("The last move loses, so %1 wins."),
                game.name(game.match.winner()));
}

QString Sentences::ending(const Game& game) {
    const Match& match = game.match;
    Q_ASSERT(match.over());
    const Rules& rules = match.rules();
    const QString stuck = game.name(match.mover());
    if (rules.ending() == Ending::LastMoveLoses) {
        if (match.played() == 0) {
            return fill(tr("%1 cannot move, which wins here."), stuck);
        }
        return fill(tr("%1 made the last move, which loses."), game.name(other(match.mover())));
    }
    const Coins least = lacking(nearestWay(rules, match.piles()), match.piles());
    return fill(tr("%1 lacked %2 to make %3."), stuck, coins(rules, least), rules.target());
}

QString Sentences::wordParity(const Match& match, const QString& starter, const QString& winner) {
    const Count turns = countTurns(match.rules(), match.start()).value().turns;
    const int form = plural(turns);
    const QString count = fill(turns % 2 == 1 ? tr("%1 turn(s) is odd", nullptr, form)
                                              : tr("%1 turn(s) is even", nullptr, form),
                               turns);
    const bool lastWins = match.rules().ending() == Ending::LastMoveWins;
    if (starter.isEmpty()) {
        //: %1 is "5 turns is odd", and %2 the winner.
        return fill(lastWins ? tr("%1, so %2 wins") : tr("%1 and the last move loses, so %2 wins"),
                    count, winner);
    }
    return fill(lastWins ? tr("%1 and %3 goes first, so %2 wins")
                         : tr("%1, %3 goes first and the last move loses, so %2 wins"),
                count, winner, starter);
}

QString Sentences::parity(const Game& game) {
    const Match& match = game.match;
    // Odd is a win for Alice only because she usually starts.
    return wordParity(match, match.first() == Player::Alice ? QString() : game.name(match.first()),
                      game.name(match.winner()));
}

QString Sentences::parityForEitherStarter(const Match& match) {
    return wordParity(match, {},
                      match.winner() == match.first() ? tr("whoever starts")
                                                      : tr("whoever goes second"));
}

QString Sentences::afterTheRounds(const Game& game) {
    const Match& match = game.match;
    const Count turns = countTurns(match.rules(), match.start()).value().turns;
    const QString first = game.name(match.first());
    const QString second = game.name(other(match.first()));
    if (turns == 0) {
        return ending(game);
    }
    if (match.rules().ending() == Ending::LastMoveLoses) {
        return turns % 2 == 0
                   ? fill(tr("The turns pair up, with none left over. So the last one is %1's."),
                          second)
                   : fill(tr("One turn is left over, and %1 has to take it."), first);
    }
    if (turns % 2 == 0) {
        return fill(tr("The turns pair up, with none left over. Then %1 is stuck."), first);
    }
    return fill(turns == 1 ? tr("%1 takes the only turn. Then %2 is stuck.")
                           : tr("One turn is left over, and %1 takes it. Then %2 is stuck."),
                first, second);
}

QString Sentences::asSentence(const QString& headline) {
    //: Ends a headline, such as "5 turns is odd, so Alice wins", as a sentence.
    return fill(tr("%1."), headline);
}

QString Sentences::reason(const Game& game) {
    const Match& match = game.match;
    if (match.over() && match.played() == 0) {
        return ending(game);
    }
    if (match.rules().forced()) {
        return asSentence(parity(game));
    }
    if (const std::optional<Count> turn = match.losingTurn()) {
        return fill(tr("%1 threw the win away in turn %2."), game.name(match.moverAt(*turn)),
                    *turn + 1);
    }
    if (match.over()) {
        return ending(game);
    }
    if (match.rules().ending() == Ending::LastMoveWins) {
        return fill(tr("With the right moves, %1 gets the last turn."), game.name(match.winner()));
    }
    return fill(tr("With the right moves, %1 leaves the last turn to %2."),
                game.name(match.winner()), game.name(other(match.winner())));
}

QString Sentences::toMove(const Game& game) {
    return fill(tr("%1 to move"), game.name(game.match.mover()));
}

QString Sentences::move(const Game& game, Count turn) {
    const Match& match = game.match;
    return fill(tr("%1 took %2, leaving %3."), game.name(match.moverAt(turn)),
                coins(match.rules(), match.moveAt(turn)), piles(match.pilesAt(turn + 1)));
}

QString Sentences::lastMoves(const Game& game) {
    Q_ASSERT(game.match.played() > 0);
    const Count last = game.match.played() - 1;
    const bool answered = last > 0 && !game.isHuman(game.match.moverAt(last)) && game.hasHuman();
    return join({answered ? move(game, last - 1) : QString(), move(game, last)});
}

QString Sentences::mistake(const Game& game, Count turn) {
    const Match& match = game.match;
    return fill(tr("On turn %1, %2 took %3 and let the win go."), turn + 1,
                game.name(match.moverAt(turn)), wayInFull(match.rules(), match.moveAt(turn)));
}

QString Sentences::whoShouldStart(const Match& match) {
    const QString dealt = piles(match.start());
    if (match.rules().forced()) {
        return fill(tr("With piles of %1: %2."), dealt, parityForEitherStarter(match));
    }
    return fill(match.winnerAt(0) == match.first()
                    ? tr("With best play, %1 is a win for whoever starts.")
                    : tr("With best play, %1 is a win for whoever goes second."),
                dealt);
}

QString Sentences::level(const Rules& rules, std::optional<Level> computer) {
    if (!computer) {
        return tr("Human");
    }
    if (rules.forced()) {
        return tr("Computer");
    }
    const QStringList names{tr("Easy"), tr("Medium"), tr("Perfect")};
    return names[static_cast<int>(*computer)];
}

QString Sentences::handTotal(const Rules& rules, Coins hand) {
    return fill(tr("%1 of %2"), rules.worth(hand), rules.target());
}

QString Sentences::handSum(const Rules& rules, Coins hand) {
    constexpr Count mostSpeltOut = 3;
    QStringList terms;
    for (const Pile pile : bothPiles) {
        const Count value = rules.values()[pile];
        if (hand[pile] > mostSpeltOut) {
            terms << fill("%1 × %2", hand[pile], value);
        } else {
            terms << QStringList(hand[pile], asText(value));
        }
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
