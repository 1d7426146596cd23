<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en">
<context>
    <name>Demonstration</name>
    <message numerus="yes">
        <source>%1 round(s) is/are set aside.</source>
        <translation>
            <numerusform>%1 round is set aside.</numerusform>
            <numerusform>%1 rounds are set aside.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>DuelReport</name>
    <message numerus="yes">
        <source>%1 point(s) for %2</source>
        <translation>
            <numerusform>%1 point for %2</numerusform>
            <numerusform>%1 points for %2</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Explanation</name>
    <message numerus="yes">
        <source>The %1 last %2 turn(s).</source>
        <translation>
            <numerusform>The %1 last %2 turn.</numerusform>
            <numerusform>The %1 last %2 turns.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 round(s), leaving %2, so %3</source>
        <translation>
            <numerusform>%1 round, leaving %2, so %3</numerusform>
            <numerusform>%1 rounds, leaving %2, so %3</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The %1 last %2 turn(s), with %3 left over.</source>
        <translation>
            <numerusform>The %1 last %2 turn, with %3 left over.</numerusform>
            <numerusform>The %1 last %2 turns, with %3 left over.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>From what is left, only %1 fits, for %2 turn(s). So %3 moves last, and wins.</source>
        <translation>
            <numerusform>From what is left, only %1 fits, for %2 turn. So %3 moves last, and wins.</numerusform>
            <numerusform>From what is left, only %1 fits, for %2 turns. So %3 moves last, and wins.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>From what is left, only %1 fits, for %2 turn(s). So %3 moves last, and loses.</source>
        <translation>
            <numerusform>From what is left, only %1 fits, for %2 turn. So %3 moves last, and loses.</numerusform>
            <numerusform>From what is left, only %1 fits, for %2 turns. So %3 moves last, and loses.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>After %1 round(s), the piles are %2 and %3.</source>
        <translation>
            <numerusform>After %1 round, the piles are %2 and %3.</numerusform>
            <numerusform>After %1 rounds, the piles are %2 and %3.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Handout</name>
    <message numerus="yes">
        <source>Sheet %1, with %2 problem(s)</source>
        <translation>
            <numerusform>Sheet %1, with %2 problem</numerusform>
            <numerusform>Sheet %1, with %2 problems</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Sheet %1, with %2 easier problem(s)</source>
        <translation>
            <numerusform>Sheet %1, with %2 easier problem</numerusform>
            <numerusform>Sheet %1, with %2 easier problems</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Sheet %1, with %2 harder problem(s)</source>
        <translation>
            <numerusform>Sheet %1, with %2 harder problem</numerusform>
            <numerusform>Sheet %1, with %2 harder problems</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Hints</name>
    <message numerus="yes">
        <source>Every way loses to best play. Try %1: it leaves %2 with %3 way(s) to go wrong.</source>
        <translation>
            <numerusform>Every way loses to best play. Try %1: it leaves %2 with %3 way to go wrong.</numerusform>
            <numerusform>Every way loses to best play. Try %1: it leaves %2 with %3 ways to go wrong.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>LoopToFormula</name>
    <message numerus="yes">
        <source>It ran %1 time(s). What will it return?</source>
        <translation>
            <numerusform>It ran %1 time. What will it return?</numerusform>
            <numerusform>It ran %1 times. What will it return?</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 time(s), once for each turn.</source>
        <translation>
            <numerusform>%1 time, once for each turn.</numerusform>
            <numerusform>%1 times, once for each turn.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It removes %1 round(s). Is a turn left over?</source>
        <translation>
            <numerusform>It removes %1 round. Is a turn left over?</numerusform>
            <numerusform>It removes %1 rounds. Is a turn left over?</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Losses</name>
    <message numerus="yes">
        <source>%1 more thing(s) could not be read.</source>
        <translation>
            <numerusform>%1 more thing could not be read.</numerusform>
            <numerusform>%1 more things could not be read.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>NextStep</name>
    <message numerus="yes">
        <source>Next step: coins that make %1 in %2 way(s).</source>
        <translation>
            <numerusform>Next step: coins that make %1 in just %2 way.</numerusform>
            <numerusform>Next step: coins that make %1 in %2 ways.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>PlayedOut</name>
    <message numerus="yes">
        <source>%1 round(s)</source>
        <translation>
            <numerusform>%1 round</numerusform>
            <numerusform>%1 rounds</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>For %1 round(s), %2 answers with partners.</source>
        <translation>
            <numerusform>For %1 round, %2 answers with partners.</numerusform>
            <numerusform>For %1 rounds, %2 answers with partners.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 turn(s) with no choice</source>
        <translation>
            <numerusform>%1 turn with no choice</numerusform>
            <numerusform>%1 turns with no choice</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>For %1 turn(s), only %2 can be taken.</source>
        <translation>
            <numerusform>For %1 turn, only %2 can be taken.</numerusform>
            <numerusform>For %1 turns, only %2 can be taken.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Primer</name>
    <message numerus="yes">
        <source>There is/are %1 more pair(s) of partners.</source>
        <translation>
            <numerusform>There is %1 more pair of partners.</numerusform>
            <numerusform>There are %1 more pairs of partners.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ProgramOutput</name>
    <message numerus="yes">
        <source>Line %1 has %2 letter(s). It needs 100, one for each y.</source>
        <translation>
            <numerusform>Line %1 has %2 letter. It needs 100, one for each y.</numerusform>
            <numerusform>Line %1 has %2 letters. It needs 100, one for each y.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 more line(s) had the wrong number of letters.</source>
        <translation>
            <numerusform>%1 more line had the wrong number of letters.</numerusform>
            <numerusform>%1 more lines had the wrong number of letters.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 line(s) held no answer, starting with “%2”.</source>
        <translation>
            <numerusform>%1 line held no answer, starting with “%2”.</numerusform>
            <numerusform>%1 lines held no answer, starting with “%2”.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Prompt</name>
    <message numerus="yes">
        <source>enough for %1 turn(s)</source>
        <translation>
            <numerusform>enough for %1 turn</numerusform>
            <numerusform>enough for %1 turns</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Puzzle</name>
    <message numerus="yes">
        <source>That wins, but you added %1 coin(s). Adding %2 is enough.</source>
        <translation>
            <numerusform>That wins, but you added %1 coin. Adding %2 is enough.</numerusform>
            <numerusform>That wins, but you added %1 coins. Adding %2 is enough.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Results</name>
    <message numerus="yes">
        <source>Puzzles, with %1 star(s)</source>
        <translation>
            <numerusform>Puzzles, with %1 star</numerusform>
            <numerusform>Puzzles, with %1 stars</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 result(s) in a teacher&apos;s sets</source>
        <translation>
            <numerusform>%1 result in a teacher&apos;s sets</numerusform>
            <numerusform>%1 results in a teacher&apos;s sets</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Duels with %1 friend(s)</source>
        <translation>
            <numerusform>Duels with %1 friend</numerusform>
            <numerusform>Duels with %1 friends</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Scripts</name>
    <message numerus="yes">
        <source>%1 wins, after %2 turn(s).</source>
        <translation>
            <numerusform>%1 wins, after %2 turn.</numerusform>
            <numerusform>%1 wins, after %2 turns.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>About %1 year(s)</source>
        <translation>
            <numerusform>About %1 year</numerusform>
            <numerusform>About %1 years</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>About %1 day(s)</source>
        <translation>
            <numerusform>About %1 day</numerusform>
            <numerusform>About %1 days</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>About %1 hour(s)</source>
        <translation>
            <numerusform>About %1 hour</numerusform>
            <numerusform>About %1 hours</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>About %1 minute(s)</source>
        <translation>
            <numerusform>About %1 minute</numerusform>
            <numerusform>About %1 minutes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 second(s)</source>
        <translation>
            <numerusform>%1 second</numerusform>
            <numerusform>%1 seconds</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Sentences</name>
    <message numerus="yes">
        <source>%1 %2(s)</source>
        <extracomment>A number in words, then a coin value: &quot;four 10s&quot;.</extracomment>
        <translation>
            <numerusform>%1 %2</numerusform>
            <numerusform>%1 %2s</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 coin(s) of %2</source>
        <translation>
            <numerusform>%1 coin of %2</numerusform>
            <numerusform>%1 coins of %2</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 turn(s)</source>
        <translation>
            <numerusform>%1 turn</numerusform>
            <numerusform>%1 turns</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Too much: %1 make(s) %2, and a turn takes %3.</source>
        <translation>
            <numerusform>Too much: %1 makes %2, and a turn takes %3.</numerusform>
            <numerusform>Too much: %1 make %2, and a turn takes %3.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A dead end: %1 make(s) %2, and the coins left cannot make the other %3.</source>
        <translation>
            <numerusform>A dead end: %1 makes %2, and the coins left cannot make the other %3.</numerusform>
            <numerusform>A dead end: %1 make %2, and the coins left cannot make the other %3.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 way(s) to make %2, such as %3.</source>
        <translation>
            <numerusform>%1 way to make %2, such as %3.</numerusform>
            <numerusform>%1 ways to make %2, such as %3.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 way(s) to make %2: %3.</source>
        <translation>
            <numerusform>%1 way to make %2: %3.</numerusform>
            <numerusform>%1 ways to make %2: %3.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 turn(s) is odd</source>
        <translation>
            <numerusform>%1 turn is odd</numerusform>
            <numerusform>%1 turns is odd</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 turn(s) is even</source>
        <translation>
            <numerusform>%1 turn is even</numerusform>
            <numerusform>%1 turns is even</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>SetDraft</name>
    <message numerus="yes">
        <source>The set has %1 position(s). Alice starts.</source>
        <translation>
            <numerusform>The set has %1 position. Alice starts.</numerusform>
            <numerusform>The set has %1 positions. Alice starts.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Left out until mended: %1 flagged row(s).</source>
        <translation>
            <numerusform>Left out until mended: %1 flagged row.</numerusform>
            <numerusform>Left out until mended: %1 flagged rows.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Check your answer in %1 row(s).</source>
        <translation>
            <numerusform>Check your answer in %1 row.</numerusform>
            <numerusform>Check your answer in %1 rows.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>TurnRow</name>
    <message numerus="yes">
        <source>%1 more round(s)</source>
        <translation>
            <numerusform>%1 more round</numerusform>
            <numerusform>%1 more rounds</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 more turn(s)</source>
        <translation>
            <numerusform>%1 more turn</numerusform>
            <numerusform>%1 more turns</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>WorkBackwards</name>
    <message numerus="yes">
        <source>%1 ten(s), and your turn. Do you win or lose?</source>
        <translation>
            <numerusform>%1 ten, and your turn. Do you win or lose?</numerusform>
            <numerusform>%1 tens, and your turn. Do you win or lose?</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Working</name>
    <message numerus="yes">
        <source>After %1 round(s), this is left:</source>
        <translation>
            <numerusform>After %1 round, this is left:</numerusform>
            <numerusform>After %1 rounds, this is left:</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Worksheet</name>
    <message numerus="yes">
        <source>Winning first move(s): %1.</source>
        <translation>
            <numerusform>Winning first move: %1.</numerusform>
            <numerusform>Winning first moves: %1.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>coin::AsideControl</name>
    <message numerus="yes">
        <source>Set %1 round(s) aside</source>
        <translation>
            <numerusform>Set %1 round aside</numerusform>
            <numerusform>Set %1 rounds aside</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>coin::ClassPage</name>
    <message numerus="yes">
        <source>%1 position(s) · %2</source>
        <translation>
            <numerusform>%1 position · %2</numerusform>
            <numerusform>%1 positions · %2</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>coin::Climb</name>
    <message numerus="yes">
        <source>You have %1 life/lives left.</source>
        <translation>
            <numerusform>You have %1 life left.</numerusform>
            <numerusform>You have %1 lives left.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>coin::Duel</name>
    <message numerus="yes">
        <source>+%1 point(s)</source>
        <translation>
            <numerusform>+%1 point</numerusform>
            <numerusform>+%1 points</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>coin::LessonMap</name>
    <message numerus="yes">
        <source>%1 more is/are off the map.</source>
        <translation>
            <numerusform>%1 more is off the map.</numerusform>
            <numerusform>%1 more are off the map.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>coin::MapView</name>
    <message numerus="yes">
        <source>A win at %1: the game lasts %2 turn(s).</source>
        <translation>
            <numerusform>A win at %1: the game lasts %2 turn.</numerusform>
            <numerusform>A win at %1: the game lasts %2 turns.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A loss at %1: the game lasts %2 turn(s).</source>
        <translation>
            <numerusform>A loss at %1: the game lasts %2 turn.</numerusform>
            <numerusform>A loss at %1: the game lasts %2 turns.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>coin::PileView</name>
    <message numerus="yes">
        <source>coin(s) of %1</source>
        <extracomment>Follows the field that holds the number of coins.</extracomment>
        <translation>
            <numerusform>coin of %1</numerusform>
            <numerusform>coins of %1</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>coin::PuzzleList</name>
    <message numerus="yes">
        <source>Copied the results of %1 player(s). Paste them into a spreadsheet.</source>
        <translation>
            <numerusform>Copied the results of %1 player. Paste them into a spreadsheet.</numerusform>
            <numerusform>Copied the results of %1 players. Paste them into a spreadsheet.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>coin::Puzzles</name>
    <message numerus="yes">
        <source>%1 coin(s) added</source>
        <translation>
            <numerusform>%1 coin added</numerusform>
            <numerusform>%1 coins added</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>coin::SortedView</name>
    <message numerus="yes">
        <source>and %1 more game(s)</source>
        <translation>
            <numerusform>and %1 more game</numerusform>
            <numerusform>and %1 more games</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>coin::TurnRowView</name>
    <message numerus="yes">
        <source>%1 turn(s) played.</source>
        <translation>
            <numerusform>%1 turn played.</numerusform>
            <numerusform>%1 turns played.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>coin::Workbench</name>
    <message numerus="yes">
        <source>Added %1 row(s).</source>
        <translation>
            <numerusform>Added %1 row.</numerusform>
            <numerusform>Added %1 rows.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Skipped %1 more line(s).</source>
        <translation>
            <numerusform>Skipped %1 more line.</numerusform>
            <numerusform>Skipped %1 more lines.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>coin::WorksheetDialog</name>
    <message numerus="yes">
        <source>The sheet has your %1 position(s). To change their rules, edit the set.</source>
        <translation>
            <numerusform>The sheet has your %1 position. To change their rules, edit the set.</numerusform>
            <numerusform>The sheet has your %1 positions. To change their rules, edit the set.</numerusform>
        </translation>
    </message>
</context>
</TS>
