<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en">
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
        <source>%1 way(s) to make %2 from %3 + %4: %5.</source>
        <translation>
            <numerusform>%1 way to make %2 from %3 + %4: %5.</numerusform>
            <numerusform>%1 ways to make %2 from %3 + %4: %5.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 turn(s) left, an odd number</source>
        <translation>
            <numerusform>%1 turn left, an odd number</numerusform>
            <numerusform>%1 turns left, an odd number</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 turn(s) left, an even number</source>
        <translation>
            <numerusform>%1 turn left, an even number</numerusform>
            <numerusform>%1 turns left, an even number</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Every way loses to best play. Try %1: it leaves %2 with %3 way(s) to go wrong.</source>
        <translation>
            <numerusform>Every way loses to best play. Try %1: it leaves %2 with %3 way to go wrong.</numerusform>
            <numerusform>Every way loses to best play. Try %1: it leaves %2 with %3 ways to go wrong.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Take %1, then mirror %2 for %3 round(s). That leaves %4, with no winning way for %2.</source>
        <translation>
            <numerusform>Take %1, then mirror %2 for %3 round. That leaves %4, with no winning way for %2.</numerusform>
            <numerusform>Take %1, then mirror %2 for %3 rounds. That leaves %4, with no winning way for %2.</numerusform>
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
</context>
<context>
    <name>Explanation</name>
    <message numerus="yes">
        <source>%1 round(s) of mirror moves, leaving %2, so %3 wins.</source>
        <translation>
            <numerusform>%1 round of mirror moves, leaving %2, so %3 wins.</numerusform>
            <numerusform>%1 rounds of mirror moves, leaving %2, so %3 wins.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 turn(s), an odd number, so %2 wins.</source>
        <translation>
            <numerusform>%1 turn, an odd number, so %2 wins.</numerusform>
            <numerusform>%1 turns, an odd number, so %2 wins.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 turn(s), an even number, so %2 wins.</source>
        <translation>
            <numerusform>%1 turn, an even number, so %2 wins.</numerusform>
            <numerusform>%1 turns, an even number, so %2 wins.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 whole round(s) and one turn left over, so %2 wins.</source>
        <translation>
            <numerusform>%1 whole round and one turn left over, so %2 wins.</numerusform>
            <numerusform>%1 whole rounds and one turn left over, so %2 wins.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 whole round(s) and no turn left over, so %2 wins.</source>
        <translation>
            <numerusform>%1 whole round and no turn left over, so %2 wins.</numerusform>
            <numerusform>%1 whole rounds and no turn left over, so %2 wins.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The %1 last %2 turn(s).</source>
        <translation>
            <numerusform>The %1 last %2 turn.</numerusform>
            <numerusform>The %1 last %2 turns.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The %1 last %2 turn(s), with %3 over.</source>
        <translation>
            <numerusform>The %1 last %2 turn, with %3 over.</numerusform>
            <numerusform>The %1 last %2 turns, with %3 over.</numerusform>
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
        <source>From what is left, nothing is better for %1 than %2. Then only %3 fits, for %4 turn(s).</source>
        <translation>
            <numerusform>From what is left, nothing is better for %1 than %2. Then only %3 fits, for %4 turn.</numerusform>
            <numerusform>From what is left, nothing is better for %1 than %2. Then only %3 fits, for %4 turns.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Worksheet</name>
    <message numerus="yes">
        <source>Sheet %1, with %2 problem(s)</source>
        <translation>
            <numerusform>Sheet %1, with %2 problem</numerusform>
            <numerusform>Sheet %1, with %2 problems</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>coin::AnySizeView</name>
    <message numerus="yes">
        <source>At one a second: %1 second(s)</source>
        <translation>
            <numerusform>At one a second: %1 second</numerusform>
            <numerusform>At one a second: %1 seconds</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>At one a second: about %1 year(s)</source>
        <translation>
            <numerusform>At one a second: about %1 year</numerusform>
            <numerusform>At one a second: about %1 years</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>coin::PileHeader</name>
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
    <name>coin::PileView</name>
    <message numerus="yes">
        <source>enough for %1 turn(s)</source>
        <translation>
            <numerusform>enough for %1 turn</numerusform>
            <numerusform>enough for %1 turns</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>coin::TurnStrip</name>
    <message numerus="yes">
        <source>%1 of %2 turn(s) played.</source>
        <translation>
            <numerusform>%1 of %2 turn played.</numerusform>
            <numerusform>%1 of %2 turns played.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 turn(s) played.</source>
        <translation>
            <numerusform>%1 turn played.</numerusform>
            <numerusform>%1 turns played.</numerusform>
        </translation>
    </message>
</context>
</TS>
