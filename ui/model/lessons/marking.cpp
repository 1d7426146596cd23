#include "ui/model/lessons/marking.h"

#include "ui/model/game.h"
#include "ui/model/text/sentences.h"

#include <map>
#include <span>

namespace coin {
namespace {

/// By x and y.
using GivenWinners = std::map<std::pair<Count, Count>, Player>;

/// If the output gives both winners for some piles, the wrong one is kept.
GivenWinners winnersIn(const Rules& rules, std::span<const ProgramOutput::Answer> answers) {
    GivenWinners given;
    for (const ProgramOutput::Answer& answer : answers) {
        const std::pair piles(answer.piles.first, answer.piles.second);
        if (!given.contains(piles) || answer.winner != winnerFrom(rules, answer.piles)) {
            given[piles] = answer.winner;
        }
    }
    return given;
}

/// Whether the answers begin somewhere in the task and run to its end with no gap, in a program
/// whose outer loop is over that pile.
bool runsToTheEnd(const GivenWinners& given, Pile outerPile) {
    bool begun = false;
    for (Count outer = 1; outer <= largestTaskPile; ++outer) {
        for (Count inner = 1; inner <= largestTaskPile; ++inner) {
            const bool answered = given.contains(
                outerPile == Pile::First ? std::pair(outer, inner) : std::pair(inner, outer));
            if (begun && !answered) {
                return false;
            }
            begun = answered;
        }
    }
    return begun;
}

bool runsToTheEnd(const GivenWinners& given) {
    return runsToTheEnd(given, Pile::First) || runsToTheEnd(given, Pile::Second);
}

Marking markingOf(const Rules& rules, const GivenWinners& given) {
    Marking marking;
    for (const auto& [piles, winner] : given) {
        marking.add(rules, {piles.first, piles.second}, winner);
    }
    for (Count x = 1; x <= largestTaskPile; ++x) {
        for (Count y = 1; y <= largestTaskPile; ++y) {
            if (!given.contains({x, y})) {
                marking.add(rules, {x, y}, std::nullopt);
            }
        }
    }
    marking.cutOff = marking.missing && !marking.wrong && runsToTheEnd(given);
    return marking;
}

} // namespace

Marking Marking::ofOutput(const Rules& rules, const QString& text) {
    if (const QString refusal = ProgramOutput::refusalOf(text); !refusal.isEmpty()) {
        Marking none;
        none.obstacle = refusal;
        return none;
    }
    const ProgramOutput output = ProgramOutput::read(text);
    const GivenWinners given = winnersIn(rules, output.answers);
    Marking marking = markingOf(rules, given);
    // A console may cut in the middle of a line, and so turn `17 45 Bob` into `7 45 Bob`.
    if (marking.missing && !runsToTheEnd(given)) {
        const auto second = std::ranges::find_if(
            output.answers, [](const ProgramOutput::Answer& answer) { return answer.line > 1; });
        const Marking rest = markingOf(rules, winnersIn(rules, {second, output.answers.end()}));
        if (rest.cutOff) {
            marking = rest;
        }
    }
    if (marking.missing && output.unread) {
        marking.cutOff = marking.cutOff && output.unread->line == 1 && output.unread->isEndOfLine;
        marking.obstacle = Sentences::join(
            {output.unread->cause,
             marking.cutOff ? tr("The output looks cut off.")
                            : tr("Answers must be plain text, with nothing else on their lines.")});
    }
    marking.remarks = output.remarks;
    return marking;
}

void Marking::add(const Rules& rules, Coins piles, std::optional<Player> answer) {
    ++total;
    if (answer == winnerFrom(rules, piles)) {
        ++right;
        return;
    }
    std::optional<Coins>& smallest = answer ? wrong : missing;
    if (!smallest || piles.first + piles.second < smallest->first + smallest->second) {
        smallest = piles;
    }
}

} // namespace coin
