<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN">
<context>
    <name>Challenge</name>
    <message>
        <source>%1 sets the piles</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 chooses who starts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The roles swap each game.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Streak: %1. Best: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 chose well.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 chose the losing side, and won anyway.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The choice was right, but %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A miss: %1 is a win for whoever goes second (%2).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A miss: %1 is a win for whoever starts (%2).</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>CommandLine</name>
    <message>
        <source>The option “%1” is unknown. The options are: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The option %1 needs a value; --help lists them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The option %1 does not go with this command, which takes: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The option %1 needs the two piles, X and Y.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give two piles, X and Y, not “%1”; --help shows how.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give two piles or one file, not “%1”; --help shows how.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--first cannot change “%1”, which has moves already.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Usage:
  coin-game [X Y [RULES] | FILE] [--alice KIND] [--bob KIND] [--first alice|bob]
            [--present] [--lesson] [--lang en|zh]     open the window
  coin-game solve (X Y [RULES] | FILE) [--explain]    print the winner: Alice or Bob
  coin-game table X Y [RULES]                         print every winner from 0,0 to X,Y as CSV
  coin-game --help | --version

X and Y are the sizes of the piles: 0 to 10,000, or to 10^18 for solve.
With neither piles nor a file, the window resumes the last game.

RULES  --coins A,B              the coin values, 1 to 1,000 (75,10)
       --target T               what a turn takes, 1 to 1,000 (115)
       --last-move wins|loses   the ending (wins)
KIND   human, computer (plays perfectly), easy or medium

Exit status: 0 done, 2 bad input, 1 anything else.
</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>FileCommands</name>
    <message>
        <source>Open a game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Coin games (*.coingame)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save the game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export the map</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>PNG pictures (*.png)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save the worksheet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>PDF documents (*.pdf)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saved “%1”.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Files</name>
    <message>
        <source>Cannot read “%1”: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it is a folder</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot read “%1”: a game file holds at most %2 MiB.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot write “%1”: %2.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>GameFile</name>
    <message>
        <source>Move %1 is illegal: %2 makes %3, not %4.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move %1 is illegal: it takes %2, and the piles are %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot open “%1”. %2</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Input</name>
    <message>
        <source>“%1” is ambiguous: the point may mark thousands or decimals. Use a whole number from %2 to %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is negative. Use a whole number from %2 to %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is a fraction. Use a whole number from %2 to %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is not a number. Use a whole number from %2 to %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is out of range. Use a whole number from %2 to %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is not two coin values. Write them like 75,10.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is not known here. Use one of: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” has %2 characters. A name may have %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” holds a line break or a control character, which a name may not.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Coins of %1 and %2 cannot make %3: they make only multiples of %4.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Coins of %1 and %2 cannot make %3: every mix of them is under it or over it.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>JsonField</name>
    <message>
        <source>Line %1 is neither UTF-8 nor UTF-16 text. Save the file as UTF-8.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file is empty.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file is cut off at line %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Line %1 is not valid JSON: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Line %1 repeats the key “%2”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The key “%1” is unknown. The keys are: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Version %1 is from a newer Coin Game. This one reads version %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A number belongs here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Two numbers belong here, like [5, 16].</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Either true or false belongs here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A list in [ ] belongs here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, item %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>At %1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This key is missing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keys and values in { } belong here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Text in quotes belongs here.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>MapPlot</name>
    <message>
        <source>%1 across, %2 up</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>wins</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>loses</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Player to move</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Offers</name>
    <message>
        <source>Set the piles</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Then %1 chooses who starts.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ready</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Who should start?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Work out who wins, and take that side.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 starts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Game over</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next challenge</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In a rematch, %1 starts.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rematch</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Back to the mistake</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The computer is paused.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The computers are playing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Resume</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pause</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Step</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is choosing coins.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Take the next turn.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click coins to pick them up.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Take %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Take %1, which wins</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Take %1, which loses</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Printing</name>
    <message>
        <source>Cannot write to standard output: %1.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Wording</name>
    <message>
        <source>one</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>two</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>three</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>four</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>five</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>six</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>seven</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>eight</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>nine</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>ten</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%1 %2(s)</source>
        <extracomment>A number in words, then a coin value: &quot;four 10s&quot;.</extracomment>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%1 coin(s) of %2</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>%1s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>left-hand %1s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>right-hand %1s</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%1 turn(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Take coins worth exactly %1 each turn. Whoever cannot, loses.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Take coins worth exactly %1 each turn. Whoever moves last, loses.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%1 way(s) to make %2: %3.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>, </source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every move is forced.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With these piles, no choice can change the winner.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 wins</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 will win</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 lacked %2 to make %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 lacked %2 to make %3, so escapes the last move</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%1 turn(s) left, an odd number</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 turn(s) left, an even number</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>%1 has a way that wins with best play</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every way loses for %1 against best play</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 to move</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 took %2, leaving %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 let the win go with %2 on turn %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Take %1: it is the only way to make %2 here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Take %1, or any other: every way loses, and %2 cannot go wrong next turn.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Every way loses to best play. Try %1: it leaves %2 with %3 way(s) to go wrong.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Take %1: it leaves %2, where %3 has no winning way.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Take %1, then mirror %2 for %3 round(s). That leaves %4, with no winning way for %2.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: add %2 more</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There are no more %1 on the table.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Too much: %1 make(s) %2, and a turn takes %3.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A dead end: %1 make(s) %2, and the coins left cannot make the other %3.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Working</name>
    <message>
        <source>So %1 wins.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The last move loses, so %1 wins.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Count turns</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove rounds</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%1 round(s) of mirror moves, leaving %2, so %3 wins.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Both piles run out together.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The %1 run out first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%1 turn(s), an odd number, so %2 wins.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 turn(s), an even number, so %2 wins.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 whole round(s) and one turn over, so %2 wins.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 whole round(s) and no turn over, so %2 wins.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>A turn takes %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The %1 are never taken.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>The %1 last %2 turn(s).</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The %1 last %2 turn(s), with %3 over.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>%1, odd</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, even</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is to move, and cannot.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is to move, and so takes the odd turns, and the last one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 moves second, and so takes the even turns, and the last one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A round is one turn each: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Any way and its mirror make a round: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>After a whole round, the same player is to move.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The winner can mirror each way, so whole rounds change nothing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%1 round(s), leaving %2, so %3</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>From what is left, %1 cannot make %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What is left allows just one turn, and %1 takes it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From what is left, %1 takes %2, and then no way fits.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>From what is left, nothing is better for %1 than %2. Then only %3 fits, %4 time(s).</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Worksheet</name>
    <message numerus="yes">
        <source>Sheet %1, with %2 problem(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Coin Game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There are two piles, of coins worth %1 and %2. Alice and Bob take turns, and Alice starts.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Who wins?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Who wins with best play? If it is Alice, how should she start?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turns</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Winner</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shade the piles at which the player to move loses</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Answer key</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Winning starts: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>, </source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>coin::Actions</name>
    <message>
        <source>Toolbar</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;New game…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Challenge the computer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Challenge</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Challenge a &amp;friend</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Save…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Reset the score</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Move</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Take the coins	Space</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Undo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Redo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Hint</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hint</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Pause the computer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pa&amp;ce</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Slow</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Normal</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Fast</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No &amp;animation</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Prediction</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Prediction</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Group into turns</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Group into turns</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Why panel and &amp;map</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;White table</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Follow the &amp;system</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Class</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Lesson</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lesson</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Next step</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pre&amp;vious step</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Present</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Present</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Worksheet…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Export the map…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Manual</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Teacher&apos;s guide</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>coin::AnySizeView</name>
    <message numerus="yes">
        <source>At one a second: %1 second(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>At one a second: about %1 year(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Number of %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Playing against dividing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>By playing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>By one division</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>coin::Autosave</name>
    <message>
        <source>The last game could not be read, so this is a new one. Its file is kept as %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The settings could not be read, so they are reset. Their file is kept as %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This game is not being saved. %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>coin::BundleView</name>
    <message>
        <source>Coins grouped into turns</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>none</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a way</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>mirror</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>never taken</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this decides</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 more</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>one turn over</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>round %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>coin::Lesson</name>
    <message>
        <source>Pick up coins worth exactly that much. How many ways can you find?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Alice starts, and whoever cannot move loses. Guess the winner, then play.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New piles. Guess again, and say what your rule is.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One large coin fewer than last time. Who wins now?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Just one small coin more. Can that matter?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Many more small coins. Do they change the winner?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Call out any piles, and guess. What do Alice&apos;s wins have in common?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sort the coins into turns. How many bundles will there be?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Which pile runs out first this time?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A round is one turn each. What is left after the whole rounds?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pair these up too. Is a turn left over?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each cell is a pair of piles. What pattern will the winners make?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Type any piles up to 10^18. How long would it take to find the winner?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Exit question: who wins with these piles, and why?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The large coin has a new value. Is there still only one way?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Make %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Who wins?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Test your guess</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>See why</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pair the turns into rounds</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every game on one map</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Any size</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change one coin</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 wins, after %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That makes %1. Is there another way?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is only one way: %1. Why no other?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With %1 it is too much, and %2 alone never make %3. So every turn is the same.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Why the corners? Can you write a formula?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turns = min(x, y ÷ %1 rounded down). The player to move wins if that is odd.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The formula is as quick for any piles.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Does the choice matter?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It does: one way can win where the other loses. Now play it out.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>coin::LessonView</name>
    <message>
        <source>Step %1 of %2: %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Back</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Leave</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>coin::MainWindow</name>
    <message>
        <source>Coin Game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Esc leaves the full screen. W switches to a white table and back.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>coin::Manual</name>
    <message>
        <source>Manual</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>coin::MapView</name>
    <message>
        <source>no way fits</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>by taking %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>with every way</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: the player to move wins (%2)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: the player to move loses (%2)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Outcome map</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>coin::PileHeader</name>
    <message numerus="yes">
        <source>coin(s) of %1</source>
        <extracomment>Follows the field that holds the number of coins.</extracomment>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Number of %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fewer %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>More %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>coin::PileView</name>
    <message numerus="yes">
        <source>enough for %1 turn(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>%1 in the hand</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pile of %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>, </source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>coin::PlayerCard</name>
    <message>
        <source>Winner</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your turn</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Paused</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Thinking</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1. Score: %2.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>coin::PlayerMenu</name>
    <message>
        <source>Computer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Human</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Easy computer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Medium computer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Perfect computer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Rename…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Restart with %1 first</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rename</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name:</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>coin::ResultsView</name>
    <message>
        <source>Turns</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Winner</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: %2, %3 wins.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Results</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>coin::Session</name>
    <message>
        <source>Several ways fit. Press the number of one, or pick up coins.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>coin::SetupDialog</name>
    <message>
        <source>New game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Classic</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Two ways</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Four ways</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Custom</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Last move wins</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Last move loses</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Chosen</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Random</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Rules:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>First &amp;coin:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Second c&amp;oin:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Target:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Ending:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Piles:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;First pile:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Second pile:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Who starts:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Coins of %1 and %2.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>coin::Table</name>
    <message>
        <source>Table</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Left and Right choose a pile, Up picks up a coin, Down puts one back, and Space takes a turn.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>coin::TurnStrip</name>
    <message>
        <source>then %1 cannot move</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%1 of %2 turn(s) played.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 turn(s) played.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Turns</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>coin::WayList</name>
    <message>
        <source>%1 ✓ wins</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 ✗ loses</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ways to make %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>coin::WhyView</name>
    <message>
        <source>Who wins?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The working is hidden until the challenge is decided.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The working is hidden. Press P to show it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Why</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>coin::WorksheetDialog</name>
    <message>
        <source>Worksheet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Letter</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Problems:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sheet &amp;number:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>P&amp;aper:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The sheet uses the rules on the table. The same number and count of problems give the same sheet again.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>main</name>
    <message>
        <source>Cannot open a window: no display was found, or Qt has no plugin for it. The commands solve and table need none.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
</TS>
