<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN">
<context>
    <name>Cells</name>
    <message>
        <source>Line %1 has more than %2 columns, which is too many to read.</source>
        <translation>第 %1 行超过了 %2 列，无法读取。</translation>
    </message>
    <message>
        <source>That is more than %1 MiB of text, which is too much to read.</source>
        <translation>文字超过了 %1 MiB，无法读取。</translation>
    </message>
    <message>
        <source>This is not plain text. Save the rows as CSV or text, in UTF-8.</source>
        <translation>这不是纯文本。请另存为 UTF-8 编码的 CSV 或文本文件。</translation>
    </message>
</context>
<context>
    <name>Chapter</name>
    <message>
        <source>Your teacher&apos;s puzzles</source>
        <translation>老师出的题</translation>
    </message>
    <message>
        <source>Call the winner</source>
        <translation>预判胜负</translation>
    </message>
    <message>
        <source>Choose who starts</source>
        <translation>决定谁是先手</translation>
    </message>
    <message>
        <source>Tip the game</source>
        <translation>反败为胜</translation>
    </message>
    <message>
        <source>Add the fewest coins to win</source>
        <translation>添最少的硬币取胜</translation>
    </message>
    <message>
        <source>Your first choice</source>
        <translation>初次选择</translation>
    </message>
    <message>
        <source>Partners</source>
        <translation>互补取法</translation>
    </message>
    <message>
        <source>Upside down</source>
        <translation>胜负颠倒</translation>
    </message>
    <message>
        <source>The last move loses</source>
        <translation>取最后一次的人输</translation>
    </message>
    <message>
        <source>Four ways</source>
        <translation>取法有四种</translation>
    </message>
    <message>
        <source>No habit will save you</source>
        <translation>老套路不灵了</translation>
    </message>
    <message>
        <source>One decision settles it</source>
        <translation>一个决定定胜负</translation>
    </message>
    <message>
        <source>Set whole rounds aside</source>
        <translation>把整轮先放一边</translation>
    </message>
    <message>
        <source>A turn takes one 75 and four 10s. Count the turns: if there is an odd number of them, whoever starts has the last one, and wins.</source>
        <translation>每次取 1 枚 75 分和 4 枚 10 分。数一数次数：如果是奇数，最后一次归先手，先手获胜。</translation>
    </message>
    <message>
        <source>You start and would lose. One more turn changes the winner, and that turn needs enough in both piles.</source>
        <translation>你是先手，眼下会输。多 1 次就能改变胜负，而多出的这 1 次需要两堆都够。</translation>
    </message>
    <message>
        <source>These are new piles, of the same kind as your teacher&apos;s.</source>
        <translation>这是新的局面，和老师出的题同一类。</translation>
    </message>
    <message>
        <source>The last move wins again. Each way has a partner, as the cards show. Set the rounds aside, and try each way on the rest.</source>
        <translation>又是取最后一次的人赢。如卡片所示，每种取法都有互补取法。把整轮放一边，再用剩下的硬币试每种取法。</translation>
    </message>
    <message>
        <source>Now whoever moves last loses. Set rounds aside as before, and find the choice that leaves the last turn to the computer.</source>
        <translation>现在取最后一次的人输。像之前一样把整轮放一边，再找出能把最后一次留给电脑的选择。</translation>
    </message>
    <message>
        <source>Two ways make 115 now. Point at each to see what it leaves, and work out who moves last. If neither way wins, go second.</source>
        <translation>现在有两种取法能凑出 115。指向每种取法，看看取后剩多少，再算出最后一次是谁的。如果两种都赢不了，就后取。</translation>
    </message>
</context>
<context>
    <name>Check</name>
    <message>
        <source>The output looks cut off: every answer in it is right, but the first ones are missing.</source>
        <translation>输出似乎不完整：其中的答案都对，但开头的答案不见了。</translation>
    </message>
</context>
<context>
    <name>ClassFolder</name>
    <message>
        <source>This folder cannot be read: %1.</source>
        <translation>无法读取这个文件夹：%1。</translation>
    </message>
    <message>
        <source>“%1” holds more than %2 files to mark. Mark its folders one at a time.</source>
        <translation>“%1”里要批改的文件超过 %2 个。请逐个批改它里面的文件夹。</translation>
    </message>
    <message>
        <source>“%1” holds no .txt, .csv or .tsv file to mark.</source>
        <translation>“%1”里没有可批改的 .txt、.csv 或 .tsv 文件。</translation>
    </message>
</context>
<context>
    <name>CommandLine</name>
    <message>
        <source>The option “%1” is unknown. The options are: %2.</source>
        <translation>无法识别选项“%1”。可用的选项有：%2。</translation>
    </message>
    <message>
        <source>The option %1 needs a value; --help lists them.</source>
        <translation>选项 %1 需要一个值，详见 --help。</translation>
    </message>
    <message>
        <source>The option %1 does not go with this command, which takes: %2.</source>
        <translation>选项 %1 不能用于这条命令。它可用的选项有：%2。</translation>
    </message>
    <message>
        <source>The option %1 needs the two piles, X and Y.</source>
        <translation>选项 %1 需要两堆的枚数 X 和 Y。</translation>
    </message>
    <message>
        <source>Give two piles, X and Y, not “%1”; --help shows how.</source>
        <translation>请给出两堆的枚数 X 和 Y，而不是“%1”。用法见 --help。</translation>
    </message>
    <message>
        <source>Give two piles or one file, not “%1”; --help shows how.</source>
        <translation>请给出两堆的枚数或一个文件，而不是“%1”。用法见 --help。</translation>
    </message>
    <message>
        <source>--first cannot change “%1”, which has moves already.</source>
        <translation>“%1”里已经取过硬币，不能再用 --first 改变先手。</translation>
    </message>
    <message>
        <source>“%1” is not two numbers with a point between them, like 2.3.</source>
        <translation>“%1”不是用点隔开的 2 个数，应写成 2.3 这样。</translation>
    </message>
    <message>
        <source>%1 and %2 lead to different places. Give one of them.</source>
        <translation>%1 和 %2 打开的内容不同，请只用其中之一。</translation>
    </message>
    <message>
        <source>A demonstration has no choice of players. Leave out --alice and --bob.</source>
        <translation>演示不能选择玩家。请去掉 --alice 和 --bob。</translation>
    </message>
    <message>
        <source>Usage:
  coin-game [X Y [RULES] | FILE] [--alice KIND] [--bob KIND] [--first alice|bob]
            [--player NAME] [--present] [--lang LANG] open the window
  coin-game X Y [RULES] --demo [--first alice|bob]    demonstrate who wins, and why
  coin-game --puzzle C.N | --puzzles                  open puzzle N of chapter C, or their list
  coin-game --step L.S | --lesson                     open step S of lesson L, or resume lesson 1
  coin-game SET [--puzzles]                           open a set as it was saved, or as puzzles
  coin-game ROWS                                      edit rows as a set
  coin-game solve (X Y [RULES] | FILE) [--explain]    print the winner: Alice or Bob
  coin-game solve SET [--explain]                     print each position&apos;s winner, one a line
  coin-game solve ROWS [RULES] [--explain]            print each row&apos;s winner, one a line
  coin-game check [OUTPUT] [RULES]                    mark a program&apos;s winners for all piles from 1 to 100
  coin-game check FOLDER [RULES]                      mark a class: a tab-separated line for each file
  coin-game check OUTPUT OUTPUT... [RULES]            the same for these files
  coin-game check --only-given [ROWS] [RULES]         mark just these rows of x, y and winner
  coin-game table X Y [RULES]                         print every winner from 0,0 to X,Y as CSV
  coin-game --help | --version

X and Y are the sizes of the piles: 0 to 10,000, or to 10^18 for solve and check.
FILE is a .coingame file, and SET a .coinset file.
ROWS is a CSV or text file with two piles to a row. For solve and check, - is
standard input, which check also reads when no file is named.
With no arguments, the window opens where it was left.

RULES  --coins A,B              the coin values, 1 to 1,000 (75,10)
       --target T               what a turn takes, 1 to 1,000 (115)
       --last-move wins|loses   the ending (wins)
NAME   the player to play as, who is added if new
KIND   human, computer (plays perfectly), easy or medium
LANG   %1

Exit status: 0 done, 2 bad input, 1 a wrong or missing answer in check, or anything else.
</source>
        <translation>用法：
  coin-game [X Y [规则] | 文件] [--alice 类型] [--bob 类型] [--first alice|bob]
            [--player 名字] [--present] [--lang 语言] 打开窗口
  coin-game X Y [规则] --demo [--first alice|bob]     演示谁获胜，以及为什么
  coin-game --puzzle C.N | --puzzles                  打开第 C 章第 N 关，或关卡列表
  coin-game --step L.S | --lesson                     打开第 L 课的环节 S，或继续第 1 课
  coin-game 题集 [--puzzles]                          按保存时的方式打开题集，或用它解谜
  coin-game 表格                                      把表格的各行作为题集编辑
  coin-game solve (X Y [规则] | 文件) [--explain]     输出胜者：Alice 或 Bob
  coin-game solve 题集 [--explain]                    逐行输出每个局面的胜者
  coin-game solve 表格 [规则] [--explain]             逐行输出表格中每行的胜者
  coin-game check [输出] [规则]                       批改程序对 1 到 100 所有枚数给出的胜者
  coin-game check 文件夹 [规则]                       批改全班：每个文件一行，用制表符分隔
  coin-game check 输出 输出... [规则]                 同样地批改这些文件
  coin-game check --only-given [表格] [规则]          只批改给出的这些行
  coin-game table X Y [规则]                          以 CSV 输出从 0,0 到 X,Y 的所有胜者
  coin-game --help | --version

X 和 Y 是两堆的枚数：0 到 10,000；用于 solve 和 check 时可到 10^18。
“文件”指 .coingame 文件，“题集”指 .coinset 文件。
“表格”指每行有两堆枚数的 CSV 或文本文件。对 solve 和 check，- 表示标准输入；
不写文件时，check 也读取标准输入。
不带参数时，窗口从上次离开的地方继续。

规则   --coins A,B              硬币面值，1 到 1,000（默认 75,10）
       --target T               每次要取的总额，1 到 1,000（默认 115）
       --last-move wins|loses   取最后一次的人胜还是败（默认 wins）
名字   以哪位玩家的身份玩；新名字会自动添加
类型   human（真人）、computer（从不失误的电脑）、easy（简单）或 medium（中等）
语言   %1

退出状态：0 表示完成，2 表示输入有误，1 表示 check 发现错误或缺少的答案，或其他错误。
</translation>
    </message>
</context>
<context>
    <name>Demonstration</name>
    <message>
        <source>%1 starts.</source>
        <translation>%1 是先手。</translation>
    </message>
    <message>
        <source>And so on, up to turn %1</source>
        <translation>照这样一直取到第 %1 次</translation>
    </message>
    <message>
        <source>Turn %1: %2</source>
        <translation>第 %1 次：%2</translation>
    </message>
    <message>
        <source>One round stays, since without it no way would fit.</source>
        <translation>要留下 1 轮，否则就没法取了。</translation>
    </message>
    <message>
        <source>Who do you think wins?</source>
        <translation>你觉得谁会赢？</translation>
    </message>
    <message>
        <source>  or  </source>
        <translation>  或  </translation>
    </message>
    <message>
        <source>How can you make exactly %1?</source>
        <translation>怎样正好凑成 %1？</translation>
    </message>
    <message>
        <source>There are %1 ways to make %2</source>
        <translation>凑成 %2 有 %1 种取法</translation>
    </message>
    <message>
        <source>So a turn can be a choice, such as between these.</source>
        <translation>所以每次可能要作选择，比如下面这些取法。</translation>
    </message>
    <message>
        <source>With %1 it is too much, and %2 alone never make %3.</source>
        <translation>取 %1 就超了，而只用 %2 又凑不出 %3 分。</translation>
    </message>
    <message>
        <source>Every other mix of these coins is under %1 or over it.</source>
        <translation>其他任何搭配不是少于 %1，就是多于它。</translation>
    </message>
    <message>
        <source>Every turn takes %1</source>
        <translation>每次都取 %1</translation>
    </message>
    <message>
        <source>%1 cannot move, so %2 wins</source>
        <translation>%1 无法取，所以 %2 获胜</translation>
    </message>
    <message>
        <source>The right opening wins for %1</source>
        <translation>第一次取对，%1 就能赢</translation>
    </message>
    <message>
        <source>Pair the turns into rounds</source>
        <translation>每 2 次配成 1 轮</translation>
    </message>
    <message>
        <source>A round is one turn each. After every round, it is %1&apos;s turn again.</source>
        <translation>一轮就是每人各取 1 次。每轮过后，又轮到 %1。</translation>
    </message>
    <message>
        <source>Could we have known without playing?</source>
        <translation>不玩也能知道结果吗？</translation>
    </message>
    <message>
        <source>Every way has a partner</source>
        <translation>每种取法都有互补取法</translation>
    </message>
    <message>
        <source>Try each way that still fits.</source>
        <translation>把还能用的取法都试一试。</translation>
    </message>
    <message>
        <source>%1 opens</source>
        <translation>%1 先取</translation>
    </message>
    <message>
        <source>%1 takes any way</source>
        <translation>%1 随便取一种</translation>
    </message>
    <message>
        <source>%1 answers with its partner</source>
        <translation>%1 用互补取法应对</translation>
    </message>
    <message>
        <source>%1 tries a way</source>
        <translation>%1 试一种取法</translation>
    </message>
    <message>
        <source>The game is played to its end</source>
        <translation>这局一直取到结束</translation>
    </message>
    <message>
        <source>Who wins from %1?</source>
        <translation>从 %1 开始，谁会赢？</translation>
    </message>
    <message numerus="yes">
        <source>%1 round(s) is/are set aside.</source>
        <translation>
            <numerusform>已把 %1 轮放到一边。</numerusform>
        </translation>
    </message>
    <message>
        <source>These piles are too small to leave a choice.</source>
        <translation>这两堆太少，没有选择的余地。</translation>
    </message>
    <message>
        <source>Add %1</source>
        <translation>添 %1</translation>
    </message>
    <message>
        <source>Take away %1</source>
        <translation>拿掉 %1</translation>
    </message>
    <message>
        <source>Can you find these coins in the piles?</source>
        <translation>两堆里能找齐这些硬币吗？</translation>
    </message>
    <message>
        <source>Both run short together:</source>
        <translation>两堆同时不够：</translation>
    </message>
    <message>
        <source>The %1 run short first:</source>
        <translation>%1 先不够：</translation>
    </message>
    <message>
        <source>Every opening loses, so %1 wins</source>
        <translation>怎么开局都会输，所以 %1 获胜</translation>
    </message>
    <message>
        <source>%1 has the last turn. Then %2 is stuck.</source>
        <translation>最后一次归 %1，%2 就取不了了。</translation>
    </message>
    <message>
        <source>%2 has to take the last turn, which loses. So %1 wins.</source>
        <translation>%2 只好取最后一次，取它就输，所以 %1 获胜。</translation>
    </message>
    <message>
        <source>Together they make a round, so a whole round never changes who wins.</source>
        <translation>两次合起来是一轮，所以一整轮不会改变输赢。</translation>
    </message>
    <message>
        <source>Whichever way one player takes, the other can take its partner.</source>
        <translation>不管一方用哪种取法，另一方都可以用它的互补取法。</translation>
    </message>
    <message>
        <source>No way wins for %1</source>
        <translation>%1 怎么取都赢不了</translation>
    </message>
    <message>
        <source>%1 has a way that wins</source>
        <translation>%1 有一种取法能赢</translation>
    </message>
    <message>
        <source>Each line tries one way. After it, both play as well as they can.</source>
        <translation>每一行试一种取法。之后双方都按最好的方式取。</translation>
    </message>
    <message>
        <source>The turns that were played stay as they are.</source>
        <translation>已经取过的几次保持不变。</translation>
    </message>
    <message>
        <source>We add %1. Who wins now?</source>
        <translation>加上 %1。现在谁赢？</translation>
    </message>
    <message>
        <source>We take away %1. Who wins now?</source>
        <translation>拿走 %1。现在谁赢？</translation>
    </message>
    <message>
        <source>%1 wins only if a turn is left over</source>
        <translation>只有多出一次，%1 才获胜</translation>
    </message>
    <message>
        <source>%1 wins only if no turn is left over</source>
        <translation>只有没多出一次，%1 才获胜</translation>
    </message>
    <message>
        <source>%1, remainder %2</source>
        <translation>%1，余 %2</translation>
    </message>
    <message>
        <source>We began with %1. How many turns is each pile enough for?</source>
        <translation>开始时有 %1。每一堆各够取几次？</translation>
    </message>
</context>
<context>
    <name>Dialogs</name>
    <message>
        <source>About Coin Game</source>
        <translation>关于硬币游戏</translation>
    </message>
    <message>
        <source>Coin Game %1</source>
        <translation>硬币游戏 %1</translation>
    </message>
    <message>
        <source>This program uses Qt %1 under the GNU Lesser General Public License, version 3. Qt is copyright The Qt Company Ltd. and other contributors.</source>
        <translation>本程序依照 GNU 宽通用公共许可证第 3 版使用 Qt %1。Qt 的版权归 The Qt Company Ltd. 及其他贡献者所有。</translation>
    </message>
    <message>
        <source>About &amp;Qt</source>
        <translation>关于 Qt(&amp;Q)</translation>
    </message>
    <message>
        <source>“%1” is there already. Replace it?</source>
        <translation>“%1”已存在，要替换吗？</translation>
    </message>
    <message>
        <source>&amp;Replace</source>
        <translation>替换(&amp;R)</translation>
    </message>
    <message>
        <source>The licences are in the folder “licences”, and README.txt says how to get Qt&apos;s source. Both are beside the program.</source>
        <translation>许可证在“licences”文件夹里，README.txt 说明了怎样获取 Qt 的源代码。两者都在程序旁边。</translation>
    </message>
    <message>
        <source>Its licence and its source come with your system&apos;s Qt packages.</source>
        <translation>它的许可证和源代码随系统的 Qt 软件包提供。</translation>
    </message>
</context>
<context>
    <name>Drawings</name>
    <message>
        <source>Turn %1: %2</source>
        <translation>第 %1 次：%2</translation>
    </message>
    <message>
        <source>Suppose that the %1 never run out. Then only the %2 matter, and a turn takes %3 or %4 of them.</source>
        <translation>假设 %1 永远取不完，那就只需看 %2，每次取的枚数是 %3 或 %4。</translation>
    </message>
    <message>
        <source>, </source>
        <translation>，</translation>
    </message>
    <message>
        <source>Label each number, from 0 upwards: W if the player to move wins, L if they lose.</source>
        <translation>从 0 开始给每个数做标记：轮到的一方必胜就标“胜”，必败就标“败”。</translation>
    </message>
    <message>
        <source>It is W if some move leaves an L, and L if every move leaves a W.</source>
        <translation>只要有一种取法能留下“败”，就标“胜”；怎么取都留下“胜”，就标“败”。</translation>
    </message>
    <message>
        <source>With no move, it is L.</source>
        <translation>没法取时标“败”。</translation>
    </message>
    <message>
        <source>With no move, it is W.</source>
        <translation>没法取时标“胜”。</translation>
    </message>
    <message>
        <source>How often does the row repeat?</source>
        <translation>这一行每几格重复一遍？</translation>
    </message>
    <message>
        <source>W means that the player to move wins, and L that they lose.</source>
        <translation>“胜”表示轮到的人必胜，“败”表示轮到的人必败。</translation>
    </message>
    <message>
        <source>The row repeats every %1, which is what a way and its partner take together.</source>
        <translation>这一行每 %1 格重复一遍，这正是一对互补取法合起来取走的枚数。</translation>
    </message>
    <message>
        <source>Work backwards</source>
        <translation>倒推法</translation>
    </message>
    <message>
        <source>W</source>
        <extracomment>One letter each: the player to move wins, or loses.</extracomment>
        <translation>胜</translation>
    </message>
    <message>
        <source>L</source>
        <translation>败</translation>
    </message>
    <message>
        <source>Shade the piles at which the player to move loses</source>
        <translation>给先手必败的格子涂上颜色</translation>
    </message>
    <message>
        <source>The map, dark where the player to move loses</source>
        <translation>胜负图：深色格子先手必败</translation>
    </message>
    <message>
        <source>Spare</source>
        <translation>多余</translation>
    </message>
</context>
<context>
    <name>DuelReport</name>
    <message>
        <source>Huge piles</source>
        <translation>超大的两堆</translation>
    </message>
    <message>
        <source>Game %1 of %2: %3</source>
        <translation>第 %1 局（共 %2 局）：%3</translation>
    </message>
    <message>
        <source>This game goes to %1</source>
        <translation>这一局算 %1 赢</translation>
    </message>
    <message>
        <source>%1’s bluff worked!</source>
        <translation>%1 唬人成功！</translation>
    </message>
    <message>
        <source>%1 was right</source>
        <translation>%1 说对了</translation>
    </message>
    <message>
        <source>It was no bluff, so %1 did well to believe it.</source>
        <translation>这不是唬人，所以 %1 信得对。</translation>
    </message>
    <message>
        <source>%1 let the win go</source>
        <translation>%1 把胜局丢了</translation>
    </message>
    <message>
        <source>It was a bluff, but then %1 took a wrong way.</source>
        <translation>这确实是唬人，可是 %1 后来取错了。</translation>
    </message>
    <message>
        <source>%1 proved it!</source>
        <translation>%1 真的赢了！</translation>
    </message>
    <message>
        <source>%1 caught the bluff!</source>
        <translation>%1 识破了唬人！</translation>
    </message>
    <message>
        <source>%1’s decision does not win.</source>
        <translation>%1 的决定赢不了。</translation>
    </message>
    <message>
        <source>The decision was right, but then %1 took a wrong way.</source>
        <translation>决定是对的，可是 %1 后来取错了。</translation>
    </message>
    <message>
        <source>That was the last game.</source>
        <translation>这是最后一局。</translation>
    </message>
    <message>
        <source>Now %1 cannot be caught.</source>
        <translation>%1 的比分已经追不上了。</translation>
    </message>
    <message>
        <source>You are level, so there are two more games. %1 decides next.</source>
        <translation>双方打平，加赛两局。下一局由 %1 决定。</translation>
    </message>
    <message>
        <source>%1 decides next.</source>
        <translation>下一局由 %1 决定。</translation>
    </message>
    <message numerus="yes">
        <source>%1 point(s) for %2</source>
        <translation>
            <numerusform>%2 得 %1 分</numerusform>
        </translation>
    </message>
    <message>
        <source>Next game</source>
        <translation>下一局</translation>
    </message>
    <message>
        <source>Looking back</source>
        <translation>回顾本局</translation>
    </message>
    <message>
        <source>%1 never bluffed.</source>
        <translation>%1 没有唬过人。</translation>
    </message>
    <message>
        <source>Duels won: %1 %2, %3 %4.</source>
        <translation>赢得的比赛：%1 %2 场，%3 %4 场。</translation>
    </message>
    <message>
        <source>Drawn: %1.</source>
        <translation>平 %1 场。</translation>
    </message>
    <message>
        <source>%1 wins the duel</source>
        <translation>%1 赢得比赛</translation>
    </message>
    <message>
        <source>The duel is a draw</source>
        <translation>比赛打平</translation>
    </message>
    <message>
        <source>Another?</source>
        <translation>再来一次？</translation>
    </message>
    <message>
        <source>%1 decides first next time.</source>
        <translation>下一场由 %1 先做决定。</translation>
    </message>
    <message>
        <source>See the last game</source>
        <translation>看最后一局</translation>
    </message>
    <message>
        <source>Other players or coins</source>
        <translation>换人或换硬币</translation>
    </message>
    <message>
        <source>Why it was a bluff</source>
        <translation>为什么这是唬人</translation>
    </message>
    <message>
        <source>“Prove it!” could have won %1 two points.</source>
        <translation>%1 要是说“赢给我看！”，本可以得 2 分。</translation>
    </message>
    <message>
        <source>It was no bluff, so %1’s doubt gave away two points.</source>
        <translation>这不是唬人，%1 不信，送给对方 2 分。</translation>
    </message>
    <message>
        <source>%1’s bluffs: %2 worked, %3 caught.</source>
        <translation>%1 唬人：成功 %2 回，被识破 %3 回。</translation>
    </message>
    <message>
        <source>Rematch</source>
        <comment>a whole duel</comment>
        <translation>再赛一场</translation>
    </message>
</context>
<context>
    <name>Explanation</name>
    <message>
        <source>So %1 wins.</source>
        <translation>所以 %1 获胜。</translation>
    </message>
    <message>
        <source>Count turns</source>
        <translation>算次数</translation>
    </message>
    <message>
        <source>Remove rounds</source>
        <translation>去掉整轮</translation>
    </message>
    <message>
        <source>A turn takes %1.</source>
        <translation>每次取 %1。</translation>
    </message>
    <message>
        <source>The %1 are never taken.</source>
        <translation>%1 始终用不到。</translation>
    </message>
    <message numerus="yes">
        <source>The %1 last %2 turn(s).</source>
        <translation>
            <numerusform>%1 够取 %2 次。</numerusform>
        </translation>
    </message>
    <message>
        <source>%1, odd</source>
        <translation>%1，是奇数</translation>
    </message>
    <message>
        <source>%1, even</source>
        <translation>%1，是偶数</translation>
    </message>
    <message>
        <source>%1 is to move, and cannot.</source>
        <translation>轮到 %1，但已经没法取了。</translation>
    </message>
    <message>
        <source>A round is one turn each: %1.</source>
        <translation>双方各取 1 次是 1 轮，共取 %1。</translation>
    </message>
    <message>
        <source>After a whole round, the same player is to move.</source>
        <translation>每取完 1 轮，又轮到同一个人。</translation>
    </message>
    <message numerus="yes">
        <source>%1 round(s), leaving %2, so %3</source>
        <translation>
            <numerusform>取 %1 轮后剩 %2，%3 胜</numerusform>
        </translation>
    </message>
    <message>
        <source>From what is left, %1 cannot make %2.</source>
        <translation>用剩下的硬币，%1 凑不出 %2 分。</translation>
    </message>
    <message>
        <source>What is left allows just one turn, and %1 takes it.</source>
        <translation>剩下的硬币只够取 1 次，正好轮到 %1。</translation>
    </message>
    <message numerus="yes">
        <source>The %1 last %2 turn(s), with %3 left over.</source>
        <translation>
            <numerusform>%1 够取 %2 次，余 %3 枚。</numerusform>
        </translation>
    </message>
    <message>
        <source>Two ways are partners if together they take one round: %1.</source>
        <translation>如果两种取法合起来正好是 1 轮，即 %1，就说它们互补。</translation>
    </message>
    <message>
        <source>The partner of %1 is %2.</source>
        <translation>%1 与 %2 互补。</translation>
    </message>
    <message>
        <source>%1 cannot make %2.</source>
        <translation>%1 凑不出 %2 分。</translation>
    </message>
    <message>
        <source>Left for %1: %2</source>
        <translation>留给 %1：%2</translation>
    </message>
    <message>
        <source>In each round, whichever way %1 takes, %2 takes its partner.</source>
        <translation>每一轮，无论 %1 怎么取，%2 都用互补取法应对。</translation>
    </message>
    <message>
        <source>From what is left, whatever %1 takes, %2 can make the last move.</source>
        <translation>剩下的硬币，无论 %1 怎么取，%2 都能取到最后一次。</translation>
    </message>
    <message>
        <source>From what is left, whatever %1 takes, %2 can avoid the last move.</source>
        <translation>剩下的硬币，无论 %1 怎么取，%2 都能避开最后一次。</translation>
    </message>
    <message numerus="yes">
        <source>From what is left, only %1 fits, for %2 turn(s). So %3 moves last, and wins.</source>
        <translation>
            <numerusform>剩下的硬币只能按 %1 来取，够取 %2 次。所以 %3 取最后一次，获胜。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>From what is left, only %1 fits, for %2 turn(s). So %3 moves last, and loses.</source>
        <translation>
            <numerusform>剩下的硬币只能按 %1 来取，够取 %2 次。所以 %3 取最后一次，输了。</numerusform>
        </translation>
    </message>
    <message>
        <source>For the %1, %2 ÷ %3 = %4 exactly.</source>
        <translation>%1：%2 ÷ %3 = %4。</translation>
    </message>
    <message>
        <source>For the %1, %2 ÷ %3 = %4, remainder %5.</source>
        <translation>%1：%2 ÷ %3 = %4……%5。</translation>
    </message>
    <message>
        <source>After %1 takes %2, the piles are %3 and %4.</source>
        <translation>%1 取走 %2 后，两堆剩下 %3 和 %4。</translation>
    </message>
    <message numerus="yes">
        <source>After %1 round(s), the piles are %2 and %3.</source>
        <translation>
            <numerusform>取完 %1 轮后，两堆剩下 %2 和 %3。</numerusform>
        </translation>
    </message>
    <message>
        <source>The turns go %1, %2, and so on. An odd number of them ends with %1.</source>
        <translation>顺序是 %1、%2，依次轮流。次数是奇数，最后一次就归 %1。</translation>
    </message>
    <message>
        <source>The turns go %1, %2, and so on. An even number of them ends with %2.</source>
        <translation>顺序是 %1、%2，依次轮流。次数是偶数，最后一次就归 %2。</translation>
    </message>
    <message>
        <source>The plan</source>
        <translation>必胜策略</translation>
    </message>
</context>
<context>
    <name>FileCommands</name>
    <message>
        <source>Coin games (*.coingame)</source>
        <translation>硬币游戏存档 (*.coingame)</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>所有文件 (*)</translation>
    </message>
    <message>
        <source>Save the game</source>
        <translation>保存游戏</translation>
    </message>
    <message>
        <source>Save the worksheet</source>
        <translation>保存练习单</translation>
    </message>
    <message>
        <source>PDF documents (*.pdf)</source>
        <translation>PDF 文档 (*.pdf)</translation>
    </message>
    <message>
        <source>Saved “%1”.</source>
        <translation>已保存“%1”。</translation>
    </message>
    <message>
        <source>Sets of positions (*.coinset)</source>
        <translation>题集 (*.coinset)</translation>
    </message>
    <message>
        <source>Save the set</source>
        <translation>保存题集</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>打开</translation>
    </message>
    <message>
        <source>Games, sets and rows (*.coingame *.coinset *.csv *.tsv *.txt)</source>
        <translation>对局、题集和表格 (*.coingame *.coinset *.csv *.tsv *.txt)</translation>
    </message>
    <message>
        <source>“%1” is a saved game, not a set of positions.</source>
        <translation>“%1”是保存的对局，不是题集。</translation>
    </message>
    <message>
        <source>%1 for pupils</source>
        <extracomment>The name of a file: a set&apos;s title, marked as the pupils&apos; copy.</extracomment>
        <translation>%1（学生版）</translation>
    </message>
    <message>
        <source>Save for pupils</source>
        <translation>保存学生版</translation>
    </message>
    <message>
        <source>Save this page</source>
        <translation>保存本页</translation>
    </message>
    <message>
        <source>Your positions could not be stored, and will be lost. Quit anyway?</source>
        <translation>你的局面未能保存，退出后会丢失。仍要退出吗？</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>退出(&amp;Q)</translation>
    </message>
    <message>
        <source>“%1” is a set for pupils, which opens only as puzzles. Open your own file instead.</source>
        <translation>“%1”是学生版题集，只能用来解谜。请打开你自己的文件。</translation>
    </message>
</context>
<context>
    <name>FileLock</name>
    <message>
        <source>Another window keeps “%1” locked.</source>
        <translation>“%1”被另一个窗口锁定了。</translation>
    </message>
</context>
<context>
    <name>Files</name>
    <message>
        <source>Cannot read “%1”: %2.</source>
        <translation>无法读取“%1”：%2。</translation>
    </message>
    <message>
        <source>it is a folder</source>
        <translation>这是文件夹</translation>
    </message>
    <message>
        <source>Cannot write “%1”: %2.</source>
        <translation>无法写入“%1”：%2。</translation>
    </message>
    <message>
        <source>Cannot read “%1”: it holds more than %2 MiB.</source>
        <translation>无法读取“%1”：它超过了 %2 MiB。</translation>
    </message>
    <message>
        <source>its name is not UTF-8, so rename it</source>
        <translation>它的名字不是 UTF-8 编码，请给它改名</translation>
    </message>
</context>
<context>
    <name>FindTheRule</name>
    <message>
        <source>Find the rule</source>
        <translation>找规律</translation>
    </message>
    <message>
        <source>Make %1</source>
        <translation>凑出 %1 分</translation>
    </message>
    <message>
        <source>How many ways can you make %1?</source>
        <translation>凑出 %1 分，有几种取法？</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>玩一玩</translation>
    </message>
    <message>
        <source>Alice starts. Who will win?</source>
        <translation>Alice 是先手。谁会赢？</translation>
    </message>
    <message>
        <source>Test your guess</source>
        <translation>验证猜想</translation>
    </message>
    <message>
        <source>One large coin fewer. Who wins now?</source>
        <translation>大硬币少了 1 枚。现在谁会赢？</translation>
    </message>
    <message>
        <source>Just one small coin more. Can that matter?</source>
        <translation>小硬币只多了 1 枚。结果会变吗？</translation>
    </message>
    <message>
        <source>Many more small coins. Do they change the winner?</source>
        <translation>小硬币多了许多。胜者会变吗？</translation>
    </message>
    <message>
        <source>See why</source>
        <translation>探究原因</translation>
    </message>
    <message>
        <source>Pair the turns</source>
        <translation>两两配对</translation>
    </message>
    <message>
        <source>Every game on one map</source>
        <translation>画出胜负图</translation>
    </message>
    <message>
        <source>What pattern will the winners make?</source>
        <translation>把胜者都画在图上，会是什么图案？</translation>
    </message>
    <message>
        <source>Exit question: who wins with these piles, and why?</source>
        <translation>当堂检测：这个局面谁会赢？为什么？</translation>
    </message>
    <message>
        <source>With %1 it is too much, and %2 alone never make %3.</source>
        <translation>取 %1 就超了，而只用 %2 又凑不出 %3 分。</translation>
    </message>
    <message>
        <source>A turn takes %1.</source>
        <translation>每次取 %1。</translation>
    </message>
    <message>
        <source>Each cell stands for a pair of piles, with Alice to move.</source>
        <translation>每个格子表示一个局面，都是 Alice 先手。</translation>
    </message>
    <message>
        <source>One way</source>
        <translation>只有一种取法</translation>
    </message>
    <message>
        <source>Every turn takes %1, so nobody has a choice.</source>
        <translation>每次都取 %1，谁也没有选择。</translation>
    </message>
    <message>
        <source>Count the turns</source>
        <translation>算次数</translation>
    </message>
    <message>
        <source>Take the smaller of two numbers: the %1, and the %2 divided by %3, rounded down.</source>
        <translation>%2 的枚数除以 %3，把商与 %1 的枚数比较，取较小的。</translation>
    </message>
    <message>
        <source>Odd or even</source>
        <translation>看奇偶</translation>
    </message>
    <message>
        <source>Summary</source>
        <translation>总结</translation>
    </message>
    <message>
        <source>Can you say the rule in one sentence?</source>
        <translation>你能用一句话说出规律吗？</translation>
    </message>
    <message>
        <source>Both piles run short together.</source>
        <translation>两堆同时不够取。</translation>
    </message>
    <message>
        <source>The %1 run short first.</source>
        <translation>%1 先不够取。</translation>
    </message>
    <message>
        <source>Sort the coins into turns. How many turns will there be?</source>
        <translation>把硬币按次分好。一共能取几次？</translation>
    </message>
    <message>
        <source>Who takes the last turn?</source>
        <translation>最后一次归谁？</translation>
    </message>
    <message>
        <source>A round is one turn each. After a whole round, it is Alice&apos;s turn again.</source>
        <translation>一轮就是每人取 1 次。取完一整轮，又轮到 Alice。</translation>
    </message>
    <message>
        <source>Each full card is one turn, and Alice takes the first.</source>
        <translation>每张装满的卡片是 1 次，第 1 次归 Alice。</translation>
    </message>
    <message>
        <source>Play, guess and test, until you can tell who will win. 20 minutes.</source>
        <translation>边玩边猜边检验，直到能看出谁会赢。20 分钟。</translation>
    </message>
    <message>
        <source>New piles. Who will win now?</source>
        <translation>换两堆。现在谁会赢？</translation>
    </message>
    <message>
        <source>Do you have a rule yet? Test it here.</source>
        <translation>找到规律了吗？在这里试试。</translation>
    </message>
    <message>
        <source>Here are our games. What do you see?</source>
        <translation>这是我们玩过的几局。你发现了什么？</translation>
    </message>
    <message>
        <source>Pair the turns. Is a turn left over?</source>
        <translation>每 2 次配成 1 轮。会多出一次吗？</translation>
    </message>
    <message>
        <source>Pair these too. Is a turn left over?</source>
        <translation>这些也配成轮。会多出一次吗？</translation>
    </message>
    <message>
        <source>Large piles</source>
        <translation>推广到大数</translation>
    </message>
    <message>
        <source>Only one: %1</source>
        <translation>只有一种：%1</translation>
    </message>
    <message>
        <source>Look at the numbers of turns.</source>
        <translation>看看每局的次数。</translation>
    </message>
    <message>
        <source>Is that true for any piles? Let us see why.</source>
        <translation>任何两堆都是这样吗？我们来看看为什么。</translation>
    </message>
    <message>
        <source>Alice has turns 1, 3, 5 and so on, so the last is hers.</source>
        <translation>第 1、3、5……次是 Alice 取，所以最后一次是她的。</translation>
    </message>
    <message>
        <source>Bob has turns 2, 4, 6 and so on, so the last is his.</source>
        <translation>第 2、4、6……次是 Bob 取，所以最后一次是他的。</translation>
    </message>
    <message>
        <source>Can you find the turns without playing?</source>
        <translation>不用玩，能算出次数吗？</translation>
    </message>
    <message>
        <source>Each stripe shows its number of turns. One more turn needs %1.</source>
        <translation>每条色带上标的是次数。每多取一次，就要多 %1。</translation>
    </message>
    <message>
        <source>Compare x with y ÷ %1, and take the smaller</source>
        <translation>比较 x 和 y ÷ %1，取较小的一个</translation>
    </message>
    <message>
        <source>x counts the %1, and y the %2. Round y ÷ %3 down. An odd number of turns is a win for Alice.</source>
        <translation>x 是 %1的个数，y 是 %2的个数。y ÷ %3 向下取整。次数是奇数，Alice 就获胜。</translation>
    </message>
    <message>
        <source>Alice wins only if a turn is left over</source>
        <translation>只有多出一次，Alice 才获胜</translation>
    </message>
    <message>
        <source>An odd number of turns is a win for Alice, who starts. An even number is a win for Bob.</source>
        <translation>次数是奇数，先手 Alice 获胜；是偶数，Bob 获胜。</translation>
    </message>
    <message>
        <source>Why</source>
        <translation>为什么</translation>
    </message>
    <message>
        <source>After each round it is Alice&apos;s turn. An odd number leaves one turn over for her, and an even number leaves her stuck.</source>
        <translation>每一轮之后都轮到 Alice。奇数会多出一次给她，偶数则让她取不了。</translation>
    </message>
    <message>
        <source>Odd number of turns: Alice wins
Even number of turns: Bob wins</source>
        <translation>次数是奇数：Alice 赢
次数是偶数：Bob 赢</translation>
    </message>
</context>
<context>
    <name>GameFile</name>
    <message>
        <source>Move %1 is illegal: %2 makes %3, not %4.</source>
        <translation>第 %1 次取得不合规则：%2 等于 %3，而不是 %4。</translation>
    </message>
    <message>
        <source>Move %1 is illegal: it takes %2, and the piles are %3.</source>
        <translation>第 %1 次取得不合规则：要取 %2，而两堆只有 %3。</translation>
    </message>
</context>
<context>
    <name>GameReview</name>
    <message>
        <source>this wins</source>
        <translation>这样会赢</translation>
    </message>
    <message>
        <source>this loses</source>
        <translation>这样会输</translation>
    </message>
    <message>
        <source>wins</source>
        <translation>赢</translation>
    </message>
    <message>
        <source>loses</source>
        <translation>输</translation>
    </message>
    <message>
        <source>Go second</source>
        <translation>选后手</translation>
    </message>
    <message>
        <source>The wrong player started</source>
        <translation>先手选错了</translation>
    </message>
    <message>
        <source>Go first</source>
        <translation>选先手</translation>
    </message>
    <message>
        <source>What decided the game</source>
        <translation>这一局的关键</translation>
    </message>
</context>
<context>
    <name>Handout</name>
    <message>
        <source>Think it over</source>
        <translation>想一想</translation>
    </message>
    <message>
        <source>Answer key: %1</source>
        <translation>参考答案：%1</translation>
    </message>
    <message>
        <source>Answer key</source>
        <translation>参考答案</translation>
    </message>
    <message numerus="yes">
        <source>Sheet %1, with %2 problem(s)</source>
        <translation>
            <numerusform>第 %1 号练习单，共 %2 题</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Sheet %1, with %2 easier problem(s)</source>
        <translation>
            <numerusform>第 %1 号练习单（基础），共 %2 题</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Sheet %1, with %2 harder problem(s)</source>
        <translation>
            <numerusform>第 %1 号练习单（提高），共 %2 题</numerusform>
        </translation>
    </message>
    <message>
        <source>My positions</source>
        <translation>我的题集</translation>
    </message>
    <message>
        <source>This page is left empty, for printing on both sides.</source>
        <translation>本页留空，以便双面打印。</translation>
    </message>
    <message>
        <source>(%1)  %2</source>
        <translation>（%1）%2</translation>
    </message>
</context>
<context>
    <name>Hints</name>
    <message>
        <source>How many turns does each pile last? Is the smaller number odd or even?</source>
        <translation>每一堆各够取几次？较小的那个数是奇数还是偶数？</translation>
    </message>
    <message>
        <source>Take %1: it is the only way to make %2 here.</source>
        <translation>取 %1：现在只有这样才能凑出 %2 分。</translation>
    </message>
    <message>
        <source>Take any way: each one loses, and %1 cannot go wrong next turn.</source>
        <translation>任选一种吧：怎么取都必败，而且 %1 下一次不可能失误。</translation>
    </message>
    <message numerus="yes">
        <source>Every way loses to best play. Try %1: it leaves %2 with %3 way(s) to go wrong.</source>
        <translation>
            <numerusform>只要对方不失误，怎么取都必败。试试 %1：这样 %2 有 %3 种取法会出错。</numerusform>
        </translation>
    </message>
    <message>
        <source>If no way wins, let %1 start.</source>
        <translation>如果哪种都赢不了，就让 %1 先取。</translation>
    </message>
    <message>
        <source>Whoever starts from %1 loses, so let %2 start.</source>
        <translation>两堆是 %1 时先手必败，所以让 %2 先取。</translation>
    </message>
    <message>
        <source>Whoever starts from %1 wins, so start yourself.</source>
        <translation>两堆是 %1 时，先取的人赢，所以你自己先取。</translation>
    </message>
    <message>
        <source>Take %1.</source>
        <translation>取 %1。</translation>
    </message>
    <message>
        <source>Set aside as many rounds as the table lets you. Which way then leaves %1 the last move?</source>
        <translation>把能放一边的整轮都放一边。之后哪种取法能把最后一次留给 %1？</translation>
    </message>
    <message>
        <source>Try each way. What can %1 take next, and who moves last?</source>
        <translation>每种取法都试一试。%1 接着能怎么取？最后一次是谁的？</translation>
    </message>
    <message>
        <source>Set aside every whole round. Which way then gives you the last move?</source>
        <translation>把整轮都放一边。之后哪种取法能让你取到最后一次？</translation>
    </message>
</context>
<context>
    <name>Input</name>
    <message>
        <source>“%1” is ambiguous: the point may mark thousands or decimals. Use a whole number from %2 to %3.</source>
        <translation>“%1”有歧义：其中的点可能是千位分隔符，也可能是小数点。请输入 %2 到 %3 的整数。</translation>
    </message>
    <message>
        <source>“%1” is negative. Use a whole number from %2 to %3.</source>
        <translation>“%1”是负数。请输入 %2 到 %3 的整数。</translation>
    </message>
    <message>
        <source>“%1” is a fraction. Use a whole number from %2 to %3.</source>
        <translation>“%1”不是整数。请输入 %2 到 %3 的整数。</translation>
    </message>
    <message>
        <source>“%1” is not a number. Use a whole number from %2 to %3.</source>
        <translation>“%1”不是数。请输入 %2 到 %3 的整数。</translation>
    </message>
    <message>
        <source>“%1” is out of range. Use a whole number from %2 to %3.</source>
        <translation>“%1”超出范围。请输入 %2 到 %3 的整数。</translation>
    </message>
    <message>
        <source>“%1” is not two coin values. Write them like 75,10.</source>
        <translation>“%1”不是两种面值，应写成 75,10 这样。</translation>
    </message>
    <message>
        <source>“%1” is not known here. Use one of: %2.</source>
        <translation>无法识别“%1”。可用的值有：%2。</translation>
    </message>
    <message>
        <source>Coins of %1 and %2 cannot make %3: they make only multiples of %4.</source>
        <translation>%1 分和 %2 分的硬币凑不出 %3 分：凑出的总是 %4 的倍数。</translation>
    </message>
    <message>
        <source>Coins of %1 and %2 cannot make %3: every mix of them is under it or over it.</source>
        <translation>%1 分和 %2 分的硬币凑不出 %3 分：无论怎么搭配，不是多了就是少了。</translation>
    </message>
    <message>
        <source>“%1” has %2 characters. The limit is %3.</source>
        <translation>“%1”有 %2 个字符，最多只能有 %3 个。</translation>
    </message>
    <message>
        <source>“%1” holds a line break or a control character. Use one plain line.</source>
        <translation>“%1”含有换行符或控制字符。请只写一行普通文字。</translation>
    </message>
</context>
<context>
    <name>InputText</name>
    <message>
        <source>standard input</source>
        <translation>标准输入</translation>
    </message>
</context>
<context>
    <name>JsonField</name>
    <message>
        <source>The file is empty.</source>
        <translation>文件是空的。</translation>
    </message>
    <message>
        <source>Line %1 is not valid JSON: %2.</source>
        <translation>第 %1 行不是有效的 JSON：%2。</translation>
    </message>
    <message>
        <source>Line %1 repeats the key “%2”.</source>
        <translation>第 %1 行的键“%2”重复了。</translation>
    </message>
    <message>
        <source>The key “%1” is unknown. The keys are: %2.</source>
        <translation>无法识别键“%1”。可用的键有：%2。</translation>
    </message>
    <message>
        <source>Version %1 is from a newer Coin Game. This one reads version %2.</source>
        <translation>格式版本 %1 来自更新的硬币游戏，本程序只能读取版本 %2。</translation>
    </message>
    <message>
        <source>A number belongs here.</source>
        <translation>这里应是一个数。</translation>
    </message>
    <message>
        <source>Two numbers belong here, like [5, 16].</source>
        <translation>这里应是 2 个数，如 [5, 16]。</translation>
    </message>
    <message>
        <source>Either true or false belongs here.</source>
        <translation>这里应是 true 或 false。</translation>
    </message>
    <message>
        <source>A list in [ ] belongs here.</source>
        <translation>这里应是用 [ ] 括起的列表。</translation>
    </message>
    <message>
        <source>%1, item %2</source>
        <translation>%1 的第 %2 项</translation>
    </message>
    <message>
        <source>At %1: %2</source>
        <translation>%1 有误：%2</translation>
    </message>
    <message>
        <source>This key is missing.</source>
        <translation>缺少这个键。</translation>
    </message>
    <message>
        <source>Keys and values in { } belong here.</source>
        <translation>这里应是用 { } 括起的键和值。</translation>
    </message>
    <message>
        <source>Text in quotes belongs here.</source>
        <translation>这里应是用引号括起的文字。</translation>
    </message>
    <message>
        <source>%1, first number</source>
        <translation>%1 的第 1 个数</translation>
    </message>
    <message>
        <source>%1, second number</source>
        <translation>%1 的第 2 个数</translation>
    </message>
    <message>
        <source>Line %1 is not UTF-8 text. Save the file as UTF-8.</source>
        <translation>第 %1 行不是 UTF-8 文本。请把文件另存为 UTF-8。</translation>
    </message>
</context>
<context>
    <name>LoopToFormula</name>
    <message>
        <source>This program is nearly right. Which piles break it?</source>
        <translation>这个程序有一处错误。你能举出反例吗？</translation>
    </message>
    <message>
        <source>From loop to formula</source>
        <translation>从循环到公式</translation>
    </message>
    <message>
        <source>The problem</source>
        <translation>题目</translation>
    </message>
    <message>
        <source>Two numbers go in. Which name comes out?</source>
        <translation>输入两个数，应该输出谁的名字？</translation>
    </message>
    <message>
        <source>Let the computer play</source>
        <translation>让程序来模拟</translation>
    </message>
    <message>
        <source>How often will the loop run?</source>
        <translation>循环会执行几次？</translation>
    </message>
    <message>
        <source>Large piles</source>
        <translation>数据变大</translation>
    </message>
    <message>
        <source>How often does the loop run for these piles?</source>
        <translation>硬币这么多，循环要执行多少次？</translation>
    </message>
    <message>
        <source>The loop disappears</source>
        <translation>去掉循环</translation>
    </message>
    <message>
        <source>Can you find the turns without the loop?</source>
        <translation>不用循环，能求出次数吗？</translation>
    </message>
    <message>
        <source>Whole rounds</source>
        <translation>去掉整轮</translation>
    </message>
    <message>
        <source>How many whole rounds will this program remove?</source>
        <translation>这个程序会去掉几个整轮？</translation>
    </message>
    <message>
        <source>Why do the two methods always agree?</source>
        <translation>两种方法的结果为什么总是一样？</translation>
    </message>
    <message>
        <source>Find the bug</source>
        <translation>找错误</translation>
    </message>
    <message>
        <source>Can you write a program that no piles break?</source>
        <translation>你能写出一个找不到反例的程序吗？</translation>
    </message>
    <message>
        <source>In</source>
        <translation>输入</translation>
    </message>
    <message>
        <source>x coins of %1 and y coins of %2</source>
        <translation>x 枚 %1 分硬币和 y 枚 %2 分硬币</translation>
    </message>
    <message>
        <source>Out</source>
        <translation>输出</translation>
    </message>
    <message>
        <source>The winner&apos;s name, Alice or Bob. Alice starts.</source>
        <translation>胜者的名字：Alice 或 Bob。Alice 是先手。</translation>
    </message>
    <message>
        <source>Example %1</source>
        <translation>示例 %1</translation>
    </message>
    <message>
        <source>And in the second example?</source>
        <translation>示例 2 呢？</translation>
    </message>
    <message>
        <source>How would a program work it out?</source>
        <translation>怎样用程序求出胜者？</translation>
    </message>
    <message>
        <source>Each pass of the loop plays one turn.</source>
        <translation>循环每执行 1 次，就取 1 次硬币。</translation>
    </message>
    <message numerus="yes">
        <source>It ran %1 time(s). What will it return?</source>
        <translation>
            <numerusform>循环执行了 %1 次。返回值是什么？</numerusform>
        </translation>
    </message>
    <message>
        <source>It returns %1.</source>
        <translation>返回 %1。</translation>
    </message>
    <message>
        <source>The loop runs</source>
        <translation>循环次数</translation>
    </message>
    <message numerus="yes">
        <source>%1 time(s), once for each turn.</source>
        <translation>
            <numerusform>%1 次，与取硬币的次数相同。</numerusform>
        </translation>
    </message>
    <message>
        <source>That takes</source>
        <translation>运行时间</translation>
    </message>
    <message>
        <source>%1, at a billion passes a second.</source>
        <translation>按每秒循环 10 亿次计算，用时 %1。</translation>
    </message>
    <message>
        <source>Type any piles, up to a billion billion coins.</source>
        <translation>任意输入两堆的枚数，最大可到 10 的 18 次方。</translation>
    </message>
    <message>
        <source>How long would a fast computer take?</source>
        <translation>一台很快的电脑要算多久？</translation>
    </message>
    <message>
        <source>The time grows in step with the turns.</source>
        <translation>运行时间与次数成正比。</translation>
    </message>
    <message>
        <source>The loop does nothing but count until a pile runs short.</source>
        <translation>循环只是在计数，直到有一堆不够取。</translation>
    </message>
    <message>
        <source>turns = min(x, y ÷ %1), rounded down</source>
        <translation>turns = min(x, y ÷ %1)，向下取整</translation>
    </message>
    <message>
        <source>How long does this take for the largest piles?</source>
        <translation>硬币最多的时候，这个程序要算多久？</translation>
    </message>
    <message>
        <source>Constant time, and constant space</source>
        <translation>时间和空间复杂度都是 O(1)</translation>
    </message>
    <message>
        <source>One division and one comparison, for piles of any size. Odd is Alice, and even is Bob.</source>
        <translation>硬币再多，也只需一次除法和一次比较。奇数是 Alice 胜，偶数是 Bob 胜。</translation>
    </message>
    <message>
        <source>One counts the turns, and the other removes rounds.</source>
        <translation>一种是算次数，另一种是去掉整轮。</translation>
    </message>
    <message>
        <source>Rounds are pairs of turns. Here, %1 = 2 × %2 + %3.</source>
        <translation>每 2 次是 1 轮。这里 %1 = 2 × %2 + %3。</translation>
    </message>
    <message>
        <source>It says</source>
        <translation>程序输出</translation>
    </message>
    <message>
        <source>Winner</source>
        <translation>胜者</translation>
    </message>
    <message>
        <source>%1 break it. Where is the bug?</source>
        <translation>%1 是反例。程序错在哪里？</translation>
    </message>
    <message>
        <source>The two answers differ.</source>
        <translation>两个答案不一样。</translation>
    </message>
    <message>
        <source>The two answers agree here. Call out other piles.</source>
        <translation>这里两个答案一样。换两个数试试。</translation>
    </message>
    <message>
        <source>It forgets that the 75s can run short too.</source>
        <translation>它忘了 75 分硬币也可能先取完。</translation>
    </message>
    <message>
        <source>It wants more than four 10s, but four will do.</source>
        <translation>它要求 10 分硬币多于 4 枚，其实 4 枚就够了。</translation>
    </message>
    <message>
        <source>It divides the money, but nobody gives change.</source>
        <translation>它按总钱数来算次数，可是硬币不能找零。</translation>
    </message>
    <message>
        <source>With at least one coin in each pile, the smallest that break it are %1.</source>
        <translation>每堆至少 1 枚时，最小的反例是 %1。</translation>
    </message>
    <message>
        <source>It must name the winner for each x and y from 1 to 100.</source>
        <translation>x 和 y 各取 1 到 100，程序都要给出胜者。</translation>
    </message>
    <message>
        <source>Now y is %1, so the test fails. Alice takes turns 1, 3, 5 and so on, so the last line asks whether turns is odd.</source>
        <translation>现在 y 是 %1，条件不成立。第 1、3、5 等次都归 Alice，所以最后一行要看 turns 是不是奇数。</translation>
    </message>
    <message>
        <source>Write your own</source>
        <translation>自己写一个</translation>
    </message>
    <message>
        <source>For programmers: simulate the game, then lose the loop. 20 minutes.</source>
        <translation>编程课：先模拟这个游戏，再去掉循环。20 分钟。</translation>
    </message>
    <message numerus="yes">
        <source>It removes %1 round(s). Is a turn left over?</source>
        <translation>
            <numerusform>它去掉了 %1 轮。还多出一次吗？</numerusform>
        </translation>
    </message>
    <message>
        <source>A turn is left over just when the count is odd.</source>
        <translation>次数是奇数时，才会多出一次。</translation>
    </message>
</context>
<context>
    <name>Losses</name>
    <message numerus="yes">
        <source>%1 more thing(s) could not be read.</source>
        <translation>
            <numerusform>另有 %1 项内容无法读取。</numerusform>
        </translation>
    </message>
    <message>
        <source>The autosave could not be read, so its players, results and games are lost.</source>
        <translation>自动存档无法读取，其中的玩家、成绩和对局都已丢失。</translation>
    </message>
    <message>
        <source>The players could not be read, and their results are lost.</source>
        <translation>玩家名单无法读取，他们的成绩已丢失。</translation>
    </message>
    <message>
        <source>The scores could not be read, and are lost.</source>
        <translation>比分无法读取，已丢失。</translation>
    </message>
    <message>
        <source>Some results of “%1” could not be read, and are lost.</source>
        <translation>“%1”的部分成绩无法读取，已丢失。</translation>
    </message>
    <message>
        <source>The climb of “%1” could not be read, and is lost.</source>
        <translation>“%1”的登高进度无法读取，已丢失。</translation>
    </message>
    <message>
        <source>A puzzle that “%1” had begun could not be read, and is lost.</source>
        <translation>“%1”做到一半的一关无法读取，已丢失。</translation>
    </message>
    <message>
        <source>A stored game could not be read, and is lost.</source>
        <translation>有一局保存的对局无法读取，已丢失。</translation>
    </message>
    <message>
        <source>A duel could not be read, and is lost.</source>
        <translation>有一场比赛无法读取，已丢失。</translation>
    </message>
    <message>
        <source>The autosave was damaged, so some results or games may be wrong or missing.</source>
        <translation>自动存档已损坏，有些成绩或对局可能不对，或已丢失。</translation>
    </message>
    <message>
        <source>Some games, lessons or sets could not be read, and are lost.</source>
        <translation>有些游戏、课程进度或题集无法读取，已经丢失。</translation>
    </message>
</context>
<context>
    <name>MapPlot</name>
    <message>
        <source>%1 across, %2 up</source>
        <translation>横轴：%1，纵轴：%2</translation>
    </message>
</context>
<context>
    <name>Marking</name>
    <message>
        <source>The output looks cut off.</source>
        <translation>输出看起来被截断了。</translation>
    </message>
    <message>
        <source>Answers must be plain text, with nothing else on their lines.</source>
        <translation>答案必须是纯文本，所在的行里不能有别的内容。</translation>
    </message>
</context>
<context>
    <name>NextStep</name>
    <message>
        <source>Try Medium</source>
        <translation>试试中等难度</translation>
    </message>
    <message>
        <source>Next step: Medium, which makes no mistake near the end.</source>
        <translation>下一步：“中等”电脑，它在快结束时不会出错。</translation>
    </message>
    <message>
        <source>Try Perfect</source>
        <translation>试试完美难度</translation>
    </message>
    <message>
        <source>Next step: Perfect, which never makes a mistake.</source>
        <translation>下一步：“完美”电脑，它从不出错。</translation>
    </message>
    <message>
        <source>Try %1</source>
        <translation>试试“%1”</translation>
    </message>
    <message>
        <source>Next step: %1. Whoever takes the last turn loses.</source>
        <translation>下一步：%1。取最后一次的人输。</translation>
    </message>
    <message numerus="yes">
        <source>Next step: coins that make %1 in %2 way(s).</source>
        <translation>
            <numerusform>下一步：有 %2 种取法能凑成 %1 的硬币。</numerusform>
        </translation>
    </message>
    <message>
        <source>Try the climb</source>
        <translation>试试登高</translation>
    </message>
    <message>
        <source>Next step: the climb, which ends on coins that you have never met.</source>
        <translation>下一步：登高。最后几级是你没见过的硬币。</translation>
    </message>
    <message>
        <source>Open chapter %1</source>
        <translation>打开第 %1 章</translation>
    </message>
    <message>
        <source>Next step: chapter %1 of the puzzles, which teaches how to win these games.</source>
        <translation>下一步：解谜第 %1 章，它教你怎样赢这类游戏。</translation>
    </message>
</context>
<context>
    <name>Output</name>
    <message>
        <source>Cannot write to standard output: %1.</source>
        <translation>无法写入标准输出：%1。</translation>
    </message>
</context>
<context>
    <name>OwnFile</name>
    <message>
        <source>The newer file is kept as %1.</source>
        <translation>较新版本的文件保留为 %1。</translation>
    </message>
    <message>
        <source>The damaged file is kept as %1.</source>
        <translation>损坏的文件保留为 %1。</translation>
    </message>
</context>
<context>
    <name>PlayedOut</name>
    <message>
        <source>lets %1 start</source>
        <translation>让 %1 先手</translation>
    </message>
    <message>
        <source>goes second</source>
        <translation>后手</translation>
    </message>
    <message>
        <source>%1 lets %2 start.</source>
        <translation>%1 让 %2 先手。</translation>
    </message>
    <message>
        <source>%1 takes %2.</source>
        <translation>%1 取 %2。</translation>
    </message>
    <message numerus="yes">
        <source>%1 round(s)</source>
        <translation>
            <numerusform>%1 轮</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>For %1 round(s), %2 answers with partners.</source>
        <translation>
            <numerusform>接下来 %1 轮，%2 都用互补取法应对。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 turn(s) with no choice</source>
        <translation>
            <numerusform>%1 次，没得选</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>For %1 turn(s), only %2 can be taken.</source>
        <translation>
            <numerusform>接下来 %1 次，都只能取 %2。</numerusform>
        </translation>
    </message>
    <message>
        <source>stuck at %1</source>
        <translation>剩 %1，取不了</translation>
    </message>
    <message>
        <source>stuck: wins</source>
        <translation>取不了：赢</translation>
    </message>
    <message>
        <source>stuck</source>
        <translation>取不了</translation>
    </message>
    <message>
        <source>%1 is stuck at %2, and so wins.</source>
        <translation>剩下 %2，%1 取不了，所以获胜。</translation>
    </message>
    <message>
        <source>%1 is stuck at %2, and so loses.</source>
        <translation>剩下 %2，%1 取不了，所以输了。</translation>
    </message>
    <message>
        <source>You chose</source>
        <translation>你的选择</translation>
    </message>
    <message>
        <source>%1 chose</source>
        <translation>%1 的选择</translation>
    </message>
    <message>
        <source>This wins</source>
        <translation>这样能赢</translation>
    </message>
    <message>
        <source>This loses</source>
        <translation>这样会输</translation>
    </message>
    <message>
        <source>No way fits in %1</source>
        <translation>%1 凑不出任何取法</translation>
    </message>
    <message>
        <source>%1 of %2 choices from %3, played out</source>
        <translation>从 %3 开始：%2 种选择中的 %1 种，各下到底</translation>
    </message>
    <message>
        <source>The only choice from %1, played out</source>
        <translation>从 %1 开始：唯一的选择，下到底</translation>
    </message>
    <message>
        <source>Every choice from %1, played out</source>
        <translation>从 %1 开始：每种选择都下到底</translation>
    </message>
    <message>
        <source>A choice that wins:</source>
        <translation>能赢的选择：</translation>
    </message>
    <message>
        <source>A choice that loses:</source>
        <translation>会输的选择：</translation>
    </message>
    <message>
        <source>The choice that was made, which wins:</source>
        <translation>实际的选择，能赢：</translation>
    </message>
    <message>
        <source>The choice that was made, which loses:</source>
        <translation>实际的选择，会输：</translation>
    </message>
    <message>
        <source>stuck at %1, so %2 wins</source>
        <translation>剩 %1，取不了，%2 赢</translation>
    </message>
</context>
<context>
    <name>Primer</name>
    <message>
        <source>one turn</source>
        <translation>取一次</translation>
    </message>
    <message>
        <source>way %1</source>
        <translation>取法 %1</translation>
    </message>
    <message>
        <source>Every turn takes %1</source>
        <translation>每次都取 %1</translation>
    </message>
    <message>
        <source>Count the turns that these piles allow. Who would have the last one?</source>
        <translation>数一数这两堆够取几次。最后一次轮到谁？</translation>
    </message>
    <message>
        <source>No other coins make exactly %1.</source>
        <translation>别的取法都凑不出正好 %1 分。</translation>
    </message>
    <message>
        <source>Whoever takes the last turn wins.</source>
        <translation>取最后一次的人赢。</translation>
    </message>
    <message>
        <source>Whoever takes the last turn loses.</source>
        <translation>取最后一次的人输。</translation>
    </message>
    <message>
        <source>There are %1 ways to make %2</source>
        <translation>凑成 %2 有 %1 种取法</translation>
    </message>
    <message>
        <source>If every way loses, let the other player start.</source>
        <translation>如果每种取法都会输，就让对方先取。</translation>
    </message>
    <message>
        <source>one round: %1</source>
        <translation>一轮：%1</translation>
    </message>
    <message>
        <source>one round</source>
        <translation>一轮</translation>
    </message>
    <message>
        <source>Whichever way %1 takes, you can take the other.</source>
        <translation>不管 %1 用哪种取法，你都可以用另一种。</translation>
    </message>
    <message>
        <source>The two ways are partners, and together they make a round.</source>
        <translation>这两种取法互补，合起来就是一轮。</translation>
    </message>
    <message>
        <source>Whichever way %1 takes, you can take its partner.</source>
        <translation>不管 %1 用哪种取法，你都可以用它的互补取法。</translation>
    </message>
    <message>
        <source>Two partners always make the same round.</source>
        <translation>每一对互补取法合起来，都是同样的一轮。</translation>
    </message>
    <message numerus="yes">
        <source>There is/are %1 more pair(s) of partners.</source>
        <translation>
            <numerusform>另外还有 %1 对互补取法。</numerusform>
        </translation>
    </message>
    <message>
        <source>The middle way is its own partner.</source>
        <translation>中间那种取法和它自己互补。</translation>
    </message>
    <message>
        <source>So a whole round never changes who wins.</source>
        <translation>所以一整轮不会改变输赢。</translation>
    </message>
    <message>
        <source>You can answer every move</source>
        <translation>对方怎么取，你都有办法应对</translation>
    </message>
    <message>
        <source>Answer each way with its partner. Such a round never changes who wins.</source>
        <translation>用互补取法应对每种取法。这样的一轮不会改变输赢。</translation>
    </message>
    <message>
        <source>Point at a way to see what it leaves. Who would have the last turn?</source>
        <translation>指向一种取法，看看取后剩多少。最后一次会是谁的？</translation>
    </message>
    <message>
        <source>Set the rounds aside, and win the small game that is left.</source>
        <translation>把整轮放一边，再赢下剩下的小局面。</translation>
    </message>
    <message>
        <source>A round takes %1, and never changes who wins</source>
        <translation>一轮取走 %1，不改变胜负</translation>
    </message>
</context>
<context>
    <name>ProgramOutput</name>
    <message numerus="yes">
        <source>Line %1 has %2 letter(s). It needs 100, one for each y.</source>
        <translation>
            <numerusform>第 %1 行有 %2 个字母，应该有 100 个，每个 y 一个。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 more line(s) had the wrong number of letters.</source>
        <translation>
            <numerusform>另有 %1 行的字母个数也不对。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 line(s) held no answer, starting with “%2”.</source>
        <translation>
            <numerusform>有 %1 行不是答案，第一处是“%2”。</numerusform>
        </translation>
    </message>
    <message>
        <source>Nothing was printed.</source>
        <translation>没有任何输出。</translation>
    </message>
    <message>
        <source>An answer is a line of x and then 100 letters A or B, or a line such as “5 16 Bob”.</source>
        <translation>一行答案是 x 加上 100 个字母 A 或 B，或者写成“5 16 Bob”这样。</translation>
    </message>
    <message>
        <source>Line %1, “%2”, holds answers that cannot be read.</source>
        <translation>第 %1 行“%2”里有读不出来的答案。</translation>
    </message>
    <message>
        <source>This is rich text. Save it as plain text.</source>
        <translation>这是富文本。请把它存为纯文本。</translation>
    </message>
    <message>
        <source>This is a PDF. Save the output as plain text.</source>
        <translation>这是 PDF 文件。请把输出存为纯文本。</translation>
    </message>
    <message>
        <source>This is a word processor&apos;s or a spreadsheet&apos;s file. Save it as plain text.</source>
        <translation>这是文字处理软件或电子表格的文件。请把它存为纯文本。</translation>
    </message>
</context>
<context>
    <name>ProgressFile</name>
    <message>
        <source>Cannot write “%1”: it would hold more than %2 MiB.</source>
        <translation>无法写入“%1”：内容将超过 %2 MiB。</translation>
    </message>
</context>
<context>
    <name>Prompt</name>
    <message>
        <source>%1 starts</source>
        <translation>%1 先手</translation>
    </message>
    <message>
        <source>Game over</source>
        <translation>本局结束</translation>
    </message>
    <message>
        <source>The computer is paused.</source>
        <translation>电脑已暂停。</translation>
    </message>
    <message>
        <source>The computers are playing.</source>
        <translation>电脑正在对战。</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>继续</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>暂停</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>取 1 次</translation>
    </message>
    <message>
        <source>Take %1</source>
        <translation>取 %1</translation>
    </message>
    <message>
        <source>Take %1, which wins</source>
        <translation>取 %1，必胜</translation>
    </message>
    <message>
        <source>Take %1, which loses</source>
        <translation>取 %1，必败</translation>
    </message>
    <message>
        <source>Winner</source>
        <translation>胜者</translation>
    </message>
    <message>
        <source>Your turn</source>
        <translation>轮到你了</translation>
    </message>
    <message>
        <source>Choosing</source>
        <translation>正在选</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>已暂停</translation>
    </message>
    <message>
        <source>Thinking</source>
        <translation>思考中</translation>
    </message>
    <message numerus="yes">
        <source>enough for %1 turn(s)</source>
        <translation>
            <numerusform>够取 %1 次</numerusform>
        </translation>
    </message>
    <message>
        <source>No choice is left</source>
        <translation>已经没有选择了</translation>
    </message>
    <message>
        <source>The game plays itself out.</source>
        <translation>剩下的会自动取完。</translation>
    </message>
    <message>
        <source>Skip to the end</source>
        <translation>直接看结果</translation>
    </message>
    <message>
        <source>Let %1 start</source>
        <translation>让 %1 先取</translation>
    </message>
    <message>
        <source>%1, how do you win?</source>
        <translation>%1，你怎样才能赢？</translation>
    </message>
    <message>
        <source>%1, who should start so that you win?</source>
        <translation>%1，谁先手你才能赢？</translation>
    </message>
    <message>
        <source>See the result</source>
        <translation>查看结果</translation>
    </message>
    <message>
        <source>%1 is choosing coins</source>
        <translation>%1 正在选硬币</translation>
    </message>
    <message>
        <source>Take the next turn</source>
        <translation>取下一次</translation>
    </message>
    <message>
        <source>Click coins to pick them up</source>
        <translation>点击硬币，把它们拿起来</translation>
    </message>
    <message>
        <source>Click coins, or pick a way</source>
        <translation>点击硬币，或选一种取法</translation>
    </message>
    <message>
        <source>plus %1 set aside</source>
        <translation>另有 %1 枚放在一边</translation>
    </message>
    <message>
        <source>How do you win this small game?</source>
        <translation>这个小局面怎样才能赢？</translation>
    </message>
    <message>
        <source>It leaves %1.</source>
        <translation>取后剩下 %1。</translation>
    </message>
    <message>
        <source>You won</source>
        <translation>你赢了</translation>
    </message>
    <message>
        <source>You</source>
        <translation>你</translation>
    </message>
</context>
<context>
    <name>Puzzle</name>
    <message>
        <source>Count the turns that these piles last. What is missing for one more?</source>
        <translation>数一数这两堆够取几次。要多取 1 次，还差什么？</translation>
    </message>
    <message>
        <source>Add nothing: these piles win already.</source>
        <translation>不用添：这个局面本来就必胜。</translation>
    </message>
    <message>
        <source>Add %1 in all.</source>
        <translation>一共要添 %1。</translation>
    </message>
    <message>
        <source>Set aside every whole round. Which coins would give you a winning way in what is left?</source>
        <translation>把整轮都放到一边。添上哪些硬币，剩下的部分里才有能赢的取法？</translation>
    </message>
    <message numerus="yes">
        <source>That wins, but you added %1 coin(s). Adding %2 is enough.</source>
        <translation>
            <numerusform>这样能赢，不过你添了 %1 枚。其实添 %2 就够了。</numerusform>
        </translation>
    </message>
    <message>
        <source>nothing</source>
        <translation>0 枚</translation>
    </message>
    <message>
        <source>Choose who starts, and win</source>
        <translation>选对先后手，赢得这一局</translation>
    </message>
    <message>
        <source>Add the fewest coins to win</source>
        <translation>添最少的硬币取胜</translation>
    </message>
    <message>
        <source>Beat the perfect computer</source>
        <translation>战胜从不失误的电脑</translation>
    </message>
    <message>
        <source>Alice wins already, so there is nothing to add.</source>
        <translation>Alice 本来就必胜，不用添硬币。</translation>
    </message>
    <message>
        <source>The table has no room for the coins that Alice needs.</source>
        <translation>Alice 需要添的硬币太多，桌上放不下。</translation>
    </message>
    <message>
        <source>Add the fewest coins so that Alice wins</source>
        <translation>添最少的硬币，使 Alice 必胜</translation>
    </message>
    <message>
        <source>Add:</source>
        <translation>添上：</translation>
    </message>
    <message>
        <source>Who wins?</source>
        <translation>谁会赢？</translation>
    </message>
    <message>
        <source>Turns:</source>
        <translation>次数：</translation>
    </message>
    <message>
        <source>Winner:</source>
        <translation>胜者：</translation>
    </message>
    <message>
        <source>Who wins with best play? If Alice, what should she take first?</source>
        <translation>双方都不失误，谁会赢？如果是 Alice，她第 1 次该怎么取？</translation>
    </message>
    <message>
        <source>First move:</source>
        <translation>第 1 次取：</translation>
    </message>
    <message>
        <source>Add nothing: Alice wins already.</source>
        <translation>不用添：Alice 本来就必胜。</translation>
    </message>
    <message>
        <source>Add %1, which makes %2.</source>
        <translation>添 %1，两堆变成 %2。</translation>
    </message>
    <message>
        <source>Other coins, as few, may do it too.</source>
        <translation>枚数相同的其他添法也可能正确。</translation>
    </message>
    <message>
        <source>These piles still lose</source>
        <translation>这两堆还是会输</translation>
    </message>
    <message>
        <source>Fewer coins will do</source>
        <translation>再少加一些也行</translation>
    </message>
    <message>
        <source>Try each way. Which coins would turn one of them into a win?</source>
        <translation>每种取法都试一试。加上哪些硬币，就能让其中一种获胜？</translation>
    </message>
</context>
<context>
    <name>QuestionPages</name>
    <message>
        <source>Warm up</source>
        <translation>热身</translation>
    </message>
    <message>
        <source>Class:</source>
        <translation>班级：</translation>
    </message>
    <message>
        <source>Name:</source>
        <translation>姓名：</translation>
    </message>
    <message>
        <source>Coin Game</source>
        <translation>硬币游戏</translation>
    </message>
    <message>
        <source>There are two piles, of coins worth %1 and %2. Alice and Bob take turns, and Alice starts.</source>
        <translation>有两堆硬币，面值分别是 %1 分和 %2 分。Alice 和 Bob 轮流取，Alice 是先手。</translation>
    </message>
    <message>
        <source>Example: %1 wins with %2</source>
        <translation>例题：有 %2，%1 必胜</translation>
    </message>
    <message>
        <source>Think it over</source>
        <translation>想一想</translation>
    </message>
    <message>
        <source>Questions</source>
        <translation>问题</translation>
    </message>
    <message>
        <source>Here %1 means %2.</source>
        <translation>其中 %1 表示 %2。</translation>
    </message>
    <message>
        <source>Answer:</source>
        <translation>答：</translation>
    </message>
    <message>
        <source>(%1)  %2</source>
        <translation>（%1）%2</translation>
    </message>
</context>
<context>
    <name>Results</name>
    <message>
        <source>not tried</source>
        <translation>未尝试</translation>
    </message>
    <message>
        <source>missed</source>
        <translation>未通过</translation>
    </message>
    <message>
        <source>solved with help</source>
        <translation>有帮助后通过</translation>
    </message>
    <message>
        <source>solved at once</source>
        <translation>一次通过</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名字</translation>
    </message>
    <message>
        <source>Set</source>
        <translation>题集</translation>
    </message>
    <message>
        <source>Puzzle %1</source>
        <translation>第 %1 关</translation>
    </message>
    <message>
        <source>Solved at once</source>
        <translation>一次通过</translation>
    </message>
    <message numerus="yes">
        <source>Puzzles, with %1 star(s)</source>
        <translation>
            <numerusform>解谜进度，有 %1 颗星</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 result(s) in a teacher&apos;s sets</source>
        <translation>
            <numerusform>老师题集里的 %1 项成绩</numerusform>
        </translation>
    </message>
    <message>
        <source>The climb, with a best of %1</source>
        <translation>登高进度，最佳 %1 级</translation>
    </message>
    <message numerus="yes">
        <source>Duels with %1 friend(s)</source>
        <translation>
            <numerusform>与 %1 位朋友的比赛</numerusform>
        </translation>
    </message>
    <message>
        <source>Games, scores and medals in Play</source>
        <translation>对战中的游戏、比分和奖牌</translation>
    </message>
</context>
<context>
    <name>RowMaker</name>
    <message>
        <source>Line %1: %2</source>
        <translation>原文第 %1 行：%2</translation>
    </message>
    <message>
        <source>It is not clear where the first pile ends. Write each pile in plain digits.</source>
        <translation>分不清第一堆的枚数到哪里结束。每堆的枚数请只写数字。</translation>
    </message>
    <message>
        <source>The comma in a pile may mark thousands or decimals. Write it in plain digits.</source>
        <translation>枚数里的逗号可能是千位分隔符，也可能是小数点。请只用普通数字。</translation>
    </message>
    <message>
        <source>This pair does not follow the columns of the other rows. Write each pile in its own column.</source>
        <translation>这一对数没有按其他行的列来写。请把每一堆写在各自的列里。</translation>
    </message>
    <message>
        <source>This looks like a total, not a position.</source>
        <translation>这一行像是合计，不是局面。</translation>
    </message>
    <message>
        <source>A quotation mark is never closed.</source>
        <translation>缺少后引号。</translation>
    </message>
    <message>
        <source>Some of the text cannot be read. Save the file as UTF-8.</source>
        <translation>有些文字无法识别。请把文件另存为 UTF-8 编码。</translation>
    </message>
    <message>
        <source>It is not clear what is the question and what the answer. Give one cell to each, in quotation marks if it has a comma.</source>
        <translation>分不清哪是问题、哪是答案。请各占一格；含逗号时加英文引号。</translation>
    </message>
    <message>
        <source>A number stands in the place of the question, and it may be a pile. Check the piles, and correct the row.</source>
        <translation>问题的位置上是一个数，它可能是某一堆的枚数。请核对两堆，并改正这一行。</translation>
    </message>
</context>
<context>
    <name>RowReader</name>
    <message>
        <source>Skipped line %1, “%2”.</source>
        <translation>已跳过第 %1 行：“%2”。</translation>
    </message>
    <message>
        <source>No rows were found. A row is two piles, such as “5, 16”, then perhaps a question and an answer.</source>
        <translation>没有找到可用的行。每行先写两堆的枚数，如“5, 16”，后面可以加问题和答案。</translation>
    </message>
    <message>
        <source>The row does not end with its winner: Alice or Bob.</source>
        <translation>这一行末尾没有写胜者：Alice 或 Bob。</translation>
    </message>
    <message>
        <source>Line %1 is the heading. Columns taken: %2.</source>
        <translation>第 %1 行是表头。已采用的列：%2。</translation>
    </message>
    <message>
        <source>, </source>
        <translation>，</translation>
    </message>
    <message>
        <source>Columns left out: %1.</source>
        <translation>未采用的列：%1。</translation>
    </message>
    <message>
        <source>Some of that line cannot be read. Save the file as UTF-8.</source>
        <translation>这一行有些文字无法读取。请把文件另存为 UTF-8 编码。</translation>
    </message>
    <message>
        <source>Line %1, “%2”, leaves it unclear which numbers are the piles. Correct that line, or head the piles&apos; columns x and y.</source>
        <translation>从第 %1 行“%2”看不出哪两个数是两堆的枚数。请改正这一行，或者加一行表头，把两堆所在的列标为 x 和 y。</translation>
    </message>
</context>
<context>
    <name>RulesChoice</name>
    <message>
        <source>Classic</source>
        <translation>经典</translation>
    </message>
    <message>
        <source>Two ways</source>
        <translation>两种取法</translation>
    </message>
    <message>
        <source>Four ways</source>
        <translation>四种取法</translation>
    </message>
    <message>
        <source>Your own</source>
        <translation>自定义</translation>
    </message>
    <message>
        <source>Own coins</source>
        <translation>自定义</translation>
    </message>
    <message>
        <source>%1, upside down</source>
        <translation>%1，胜负颠倒</translation>
    </message>
</context>
<context>
    <name>Scripts</name>
    <message>
        <source>Pick up coins worth exactly %1.</source>
        <translation>拿起一些硬币，正好凑出 %1 分。</translation>
    </message>
    <message>
        <source>Is there another way?</source>
        <translation>还有别的取法吗？</translation>
    </message>
    <message>
        <source>%1 wins.</source>
        <translation>%1 获胜。</translation>
    </message>
    <message>
        <source>%1 wins, with best play.</source>
        <translation>只要不失误，%1 必胜。</translation>
    </message>
    <message numerus="yes">
        <source>%1 wins, after %2 turn(s).</source>
        <translation>
            <numerusform>共取 %2 次，%1 获胜。</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 cannot make %2.</source>
        <translation>%1 凑不出 %2 分。</translation>
    </message>
    <message numerus="yes">
        <source>About %1 year(s)</source>
        <translation>
            <numerusform>约 %1 年</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>About %1 day(s)</source>
        <translation>
            <numerusform>约 %1 天</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>About %1 hour(s)</source>
        <translation>
            <numerusform>约 %1 小时</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>About %1 minute(s)</source>
        <translation>
            <numerusform>约 %1 分钟</numerusform>
        </translation>
    </message>
    <message>
        <source>Less than a second</source>
        <translation>不到 1 秒</translation>
    </message>
    <message numerus="yes">
        <source>%1 second(s)</source>
        <translation>
            <numerusform>%1 秒</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 starts.</source>
        <translation>%1 是先手。</translation>
    </message>
</context>
<context>
    <name>Sentences</name>
    <message>
        <source>one</source>
        <translation>1</translation>
    </message>
    <message>
        <source>two</source>
        <translation>2</translation>
    </message>
    <message>
        <source>three</source>
        <translation>3</translation>
    </message>
    <message>
        <source>four</source>
        <translation>4</translation>
    </message>
    <message>
        <source>five</source>
        <translation>5</translation>
    </message>
    <message>
        <source>six</source>
        <translation>6</translation>
    </message>
    <message>
        <source>seven</source>
        <translation>7</translation>
    </message>
    <message>
        <source>eight</source>
        <translation>8</translation>
    </message>
    <message>
        <source>nine</source>
        <translation>9</translation>
    </message>
    <message>
        <source>ten</source>
        <translation>10</translation>
    </message>
    <message numerus="yes">
        <source>%1 %2(s)</source>
        <extracomment>A number in words, then a coin value: &quot;four 10s&quot;.</extracomment>
        <translation>
            <numerusform>%1 枚 %2 分</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 on the left</source>
        <translation>左边的 %1</translation>
    </message>
    <message>
        <source>%1 on the right</source>
        <translation>右边的 %1</translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <translation>%1 和 %2</translation>
    </message>
    <message numerus="yes">
        <source>%1 coin(s) of %2</source>
        <translation>
            <numerusform>%1 枚 %2 分</numerusform>
        </translation>
    </message>
    <message>
        <source>%1s</source>
        <translation>%1 分硬币</translation>
    </message>
    <message>
        <source>left-hand %1s</source>
        <translation>左边的 %1 分硬币</translation>
    </message>
    <message>
        <source>right-hand %1s</source>
        <translation>右边的 %1 分硬币</translation>
    </message>
    <message numerus="yes">
        <source>%1 turn(s)</source>
        <translation>
            <numerusform>%1 次</numerusform>
        </translation>
    </message>
    <message>
        <source>Take coins worth exactly %1 each turn. Whoever cannot, loses.</source>
        <translation>每次正好取 %1 分，凑不出的人输。</translation>
    </message>
    <message>
        <source>Take coins worth exactly %1 each turn. Whoever moves last, loses.</source>
        <translation>每次正好取 %1 分，取最后一次的人输。</translation>
    </message>
    <message>
        <source>Every move is forced.</source>
        <translation>取法只有一种，没有选择。</translation>
    </message>
    <message>
        <source>With these piles, no choice can change the winner.</source>
        <translation>这个局面无论怎么取，胜者都不变。</translation>
    </message>
    <message>
        <source>%1 wins</source>
        <translation>%1 获胜</translation>
    </message>
    <message>
        <source>%1 will win</source>
        <translation>%1 将获胜</translation>
    </message>
    <message>
        <source>%1 to move</source>
        <translation>轮到 %1</translation>
    </message>
    <message>
        <source>%1 took %2, leaving %3.</source>
        <translation>%1 取了 %2，两堆还剩 %3。</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 / %2</translation>
    </message>
    <message>
        <source>%1: add %2 more</source>
        <translation>%1，还差 %2 分</translation>
    </message>
    <message>
        <source>There are no more %1 on the table.</source>
        <translation>桌上没有 %1 了。</translation>
    </message>
    <message numerus="yes">
        <source>Too much: %1 make(s) %2, and a turn takes %3.</source>
        <translation>
            <numerusform>太多了：%1 共 %2 分，而每次只能取 %3 分。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A dead end: %1 make(s) %2, and the coins left cannot make the other %3.</source>
        <translation>
            <numerusform>凑不成：%1 共 %2 分，剩下的硬币凑不出还差的 %3 分。</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 %2</source>
        <comment>sentences</comment>
        <extracomment>Two whole sentences, one after the other.</extracomment>
        <translation>%1%2</translation>
    </message>
    <message numerus="yes">
        <source>%1 way(s) to make %2, such as %3.</source>
        <translation>
            <numerusform>凑出 %2 分有 %1 种取法，如 %3。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 way(s) to make %2: %3.</source>
        <translation>
            <numerusform>凑出 %2 分有 %1 种取法：%3。</numerusform>
        </translation>
    </message>
    <message>
        <source>; </source>
        <translation>；</translation>
    </message>
    <message>
        <source>On turn %1, %2 took %3 and let the win go.</source>
        <translation>第 %1 次，%2 取了 %3，错失胜机。</translation>
    </message>
    <message>
        <source>With best play, %1 is a win for whoever starts.</source>
        <translation>两堆是 %1 时，只要不失误，先手必胜。</translation>
    </message>
    <message>
        <source>With best play, %1 is a win for whoever goes second.</source>
        <translation>两堆是 %1 时，只要不失误，后手必胜。</translation>
    </message>
    <message>
        <source>Computer</source>
        <translation>电脑</translation>
    </message>
    <message>
        <source>Human</source>
        <translation>真人</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>简单</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>中等</translation>
    </message>
    <message>
        <source>Perfect</source>
        <translation>完美</translation>
    </message>
    <message>
        <source>The last move loses.</source>
        <translation>取最后一次的人输。</translation>
    </message>
    <message>
        <source>%1 made the last move, which loses.</source>
        <translation>%1 取了最后一次，所以输了。</translation>
    </message>
    <message>
        <source>%1 cannot move, which wins here.</source>
        <translation>%1 无法再取，按这里的规则算赢。</translation>
    </message>
    <message>
        <source>%1 lacked %2 to make %3.</source>
        <translation>%1 还差 %2 才能凑成 %3。</translation>
    </message>
    <message>
        <source>%1 can win</source>
        <translation>%1 能赢</translation>
    </message>
    <message>
        <source>With the right moves, %1 gets the last turn.</source>
        <translation>只要不取错，最后一次就归 %1。</translation>
    </message>
    <message>
        <source>With the right moves, %1 leaves the last turn to %2.</source>
        <translation>只要不取错，%1 就能把最后一次留给 %2。</translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <comment>the sizes of two piles</comment>
        <translation>%1 枚和 %2 枚</translation>
    </message>
    <message>
        <source>%1 threw the win away in turn %2.</source>
        <translation>%1 在第 %2 次错失了胜机。</translation>
    </message>
    <message>
        <source>So %1 wins.</source>
        <translation>所以 %1 获胜。</translation>
    </message>
    <message>
        <source>The last move loses, so %1 wins.</source>
        <translation>取最后一次的人输，所以 %1 获胜。</translation>
    </message>
    <message numerus="yes">
        <source>%1 turn(s) is odd</source>
        <translation>
            <numerusform>共 %1 次，是奇数</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 turn(s) is even</source>
        <translation>
            <numerusform>共 %1 次，是偶数</numerusform>
        </translation>
    </message>
    <message>
        <source>%1, so %2 wins</source>
        <extracomment>%1 is &quot;5 turns is odd&quot;, and %2 the winner.</extracomment>
        <translation>%1，所以 %2 获胜</translation>
    </message>
    <message>
        <source>%1 and the last move loses, so %2 wins</source>
        <translation>%1，取最后一次的人输，所以 %2 获胜</translation>
    </message>
    <message>
        <source>%1 and %3 goes first, so %2 wins</source>
        <translation>%1，%3 先取，所以 %2 获胜</translation>
    </message>
    <message>
        <source>%1, %3 goes first and the last move loses, so %2 wins</source>
        <translation>%1，%3 先取，取最后一次的人输，所以 %2 获胜</translation>
    </message>
    <message>
        <source>whoever starts</source>
        <translation>先手</translation>
    </message>
    <message>
        <source>whoever goes second</source>
        <translation>后手</translation>
    </message>
    <message>
        <source>The turns pair up, with none left over. Then %1 is stuck.</source>
        <translation>正好配成整轮，没有多出一次。然后 %1 就取不了了。</translation>
    </message>
    <message>
        <source>%1 takes the only turn. Then %2 is stuck.</source>
        <translation>%1 取了唯一的一次，%2 就取不了了。</translation>
    </message>
    <message>
        <source>One turn is left over, and %1 takes it. Then %2 is stuck.</source>
        <translation>多出一次，由 %1 取。然后 %2 就取不了了。</translation>
    </message>
    <message>
        <source>%1.</source>
        <extracomment>Ends a headline, such as &quot;5 turns is odd, so Alice wins&quot;, as a sentence.</extracomment>
        <translation>%1。</translation>
    </message>
    <message>
        <source>With piles of %1: %2.</source>
        <translation>两堆是 %1 时：%2。</translation>
    </message>
    <message>
        <source>The turns pair up, with none left over. So the last one is %1&apos;s.</source>
        <translation>正好配成整轮，没有多出一次。所以最后一次是 %1 取的。</translation>
    </message>
    <message>
        <source>One turn is left over, and %1 has to take it.</source>
        <translation>多出一次，%1 只好取它。</translation>
    </message>
</context>
<context>
    <name>SetDraft</name>
    <message>
        <source>A pile is missing. Type 0 for an empty one.</source>
        <translation>少填了一堆。没有硬币请填 0。</translation>
    </message>
    <message>
        <source>A set holds at most %1 positions.</source>
        <translation>一个题集最多有 %1 个局面。</translation>
    </message>
    <message>
        <source>First pile</source>
        <translation>第 1 堆</translation>
    </message>
    <message>
        <source>Second pile</source>
        <translation>第 2 堆</translation>
    </message>
    <message>
        <source>Type two piles in a row, or paste rows from a spreadsheet.</source>
        <translation>在一行里输入两堆的枚数，或从电子表格粘贴多行。</translation>
    </message>
    <message numerus="yes">
        <source>The set has %1 position(s). Alice starts.</source>
        <translation>
            <numerusform>题集里有 %1 个局面，Alice 是先手。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Left out until mended: %1 flagged row(s).</source>
        <translation>
            <numerusform>有 %1 行标为有问题，改正后才会用到。</numerusform>
        </translation>
    </message>
    <message>
        <source>That would make more than %1 rows, and a set holds at most %2 positions.</source>
        <translation>这样会超过 %1 行，而一个题集最多有 %2 个局面。</translation>
    </message>
    <message>
        <source>Your answer is %1, but %2 wins under these rules.</source>
        <translation>你写的答案是 %1，但按这套规则，获胜的是 %2。</translation>
    </message>
    <message numerus="yes">
        <source>Check your answer in %1 row(s).</source>
        <translation>
            <numerusform>有 %1 行的答案需要核对。</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 wins</source>
        <translation>%1 获胜</translation>
    </message>
</context>
<context>
    <name>SetFile</name>
    <message>
        <source>A set holds from 1 to %1 positions, and this one has %2.</source>
        <translation>题集应有 1 到 %1 个局面，而这个题集有 %2 个。</translation>
    </message>
</context>
<context>
    <name>SetShow</name>
    <message>
        <source>My positions</source>
        <translation>我的题集</translation>
    </message>
    <message>
        <source>Position %1 of %2</source>
        <translation>第 %1 题，共 %2 题</translation>
    </message>
    <message>
        <source>Who wins?</source>
        <translation>谁会赢？</translation>
    </message>
    <message>
        <source>With the right moves, whoever starts wins</source>
        <translation>只要取法正确，先手获胜</translation>
    </message>
    <message>
        <source>With the right moves, whoever goes second wins</source>
        <translation>只要取法正确，后手获胜</translation>
    </message>
    <message>
        <source>Here Alice starts, and %1 wins. If Bob starts, %2 wins.</source>
        <translation>这里 Alice 先手，%1 获胜。如果 Bob 先手，%2 获胜。</translation>
    </message>
    <message>
        <source>Alice starts.</source>
        <translation>Alice 先手。</translation>
    </message>
</context>
<context>
    <name>SetUpForm</name>
    <message>
        <source>These coins make no game</source>
        <translation>这些硬币没法玩</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>返回</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>开始</translation>
    </message>
</context>
<context>
    <name>SettingsFile</name>
    <message>
        <source>The settings are from a newer Coin Game, so these are the usual ones.</source>
        <translation>设置来自较新版本的游戏，所以现在使用默认设置。</translation>
    </message>
    <message>
        <source>The settings could not be read, so they are reset.</source>
        <translation>设置无法读取，已恢复默认。</translation>
    </message>
</context>
<context>
    <name>Stage</name>
    <message>
        <source>Classic</source>
        <translation>经典</translation>
    </message>
    <message>
        <source>Upside down</source>
        <translation>胜负颠倒</translation>
    </message>
    <message>
        <source>Two ways</source>
        <translation>两种取法</translation>
    </message>
    <message>
        <source>Four ways</source>
        <translation>四种取法</translation>
    </message>
    <message>
        <source>New coins</source>
        <translation>新硬币</translation>
    </message>
    <message>
        <source>Rounds</source>
        <translation>整轮</translation>
    </message>
</context>
<context>
    <name>TaskReport</name>
    <message>
        <source>There are no answers in that</source>
        <translation>这里面没有答案</translation>
    </message>
    <message>
        <source>Run your program, and paste what it prints.</source>
        <translation>请运行程序，再粘贴它的输出。</translation>
    </message>
    <message>
        <source>%1 of %2 right.</source>
        <translation>共 %2 题，答对 %1 题。</translation>
    </message>
    <message>
        <source>Your program passes!</source>
        <translation>你的程序通过了！</translation>
    </message>
    <message>
        <source>The output looks cut off</source>
        <translation>输出似乎不完整</translation>
    </message>
    <message>
        <source>Every answer here is right, but the first ones are missing. Some editors keep only the last lines. The starter prints just 100 lines: use it, and copy them all.</source>
        <translation>这里的答案都对，但开头的答案不见了。有些编辑器只保留最后一些行。程序框架只输出 100 行：请使用它，并全部复制。</translation>
    </message>
    <message>
        <source>The smallest piles that it gets wrong are %1.</source>
        <translation>答错的最小局面是 %1。</translation>
    </message>
    <message>
        <source>It gives no answer for %1.</source>
        <translation>它没有回答 %1。</translation>
    </message>
    <message>
        <source>Not passed yet</source>
        <translation>还没有通过</translation>
    </message>
    <message>
        <source>That cannot be marked</source>
        <translation>无法批改</translation>
    </message>
</context>
<context>
    <name>TurnRow</name>
    <message>
        <source>Then %1 cannot make %2.</source>
        <translation>然后 %1 就凑不成 %2 了。</translation>
    </message>
    <message>
        <source>Set aside: %1.</source>
        <translation>放到一边：%1。</translation>
    </message>
    <message>
        <source>round %1</source>
        <translation>第 %1 轮</translation>
    </message>
    <message>
        <source>Turn %1: %2 took %3.</source>
        <translation>第 %1 次：%2 取了 %3。</translation>
    </message>
    <message>
        <source>A turn: %1.</source>
        <translation>取一次：%1。</translation>
    </message>
    <message>
        <source>The first turn.</source>
        <translation>第 1 次。</translation>
    </message>
    <message>
        <source>Turn %1, now: %2.</source>
        <translation>第 %1 次，现在：%2。</translation>
    </message>
    <message>
        <source>Turn %1, to come: %2.</source>
        <translation>第 %1 次，还没到：%2。</translation>
    </message>
    <message numerus="yes">
        <source>%1 more round(s)</source>
        <translation>
            <numerusform>另有 %1 轮</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 more turn(s)</source>
        <translation>
            <numerusform>又取 %1 次</numerusform>
        </translation>
    </message>
    <message>
        <source>more turns</source>
        <translation>还有更多</translation>
    </message>
    <message>
        <source>first</source>
        <translation>先手</translation>
    </message>
    <message>
        <source>Then nobody can make %1.</source>
        <translation>之后谁也凑不出 %1 分。</translation>
    </message>
    <message>
        <source>stuck: wins</source>
        <translation>取不了：赢</translation>
    </message>
    <message>
        <source>stuck</source>
        <translation>取不了</translation>
    </message>
    <message>
        <source>wins</source>
        <translation>赢</translation>
    </message>
    <message>
        <source>That would take %1 more.</source>
        <translation>还差 %1。</translation>
    </message>
    <message>
        <source>spare</source>
        <translation>多余</translation>
    </message>
    <message>
        <source>a round, set aside</source>
        <translation>放一边的一轮</translation>
    </message>
    <message>
        <source>aside</source>
        <translation>放一边</translation>
    </message>
    <message>
        <source>the first turn</source>
        <translation>第 1 次</translation>
    </message>
    <message>
        <source>left over</source>
        <translation>多出一次</translation>
    </message>
</context>
<context>
    <name>WorkBackwards</name>
    <message numerus="yes">
        <source>%1 ten(s), and your turn. Do you win or lose?</source>
        <translation>
            <numerusform>还剩 %1 枚 10 分，轮到你。必胜还是必败？</numerusform>
        </translation>
    </message>
    <message>
        <source>Work backwards</source>
        <translation>倒推法</translation>
    </message>
    <message>
        <source>Make %1</source>
        <translation>凑出 %1 分</translation>
    </message>
    <message>
        <source>Can you find both ways to make %1?</source>
        <translation>凑出 %1 分有两种取法，你都能找到吗？</translation>
    </message>
    <message>
        <source>Play the computer</source>
        <translation>对战电脑</translation>
    </message>
    <message>
        <source>You are Alice. Can you beat the computer?</source>
        <translation>你是 Alice。你能战胜电脑吗？</translation>
    </message>
    <message>
        <source>Label the row</source>
        <translation>逐格标胜败</translation>
    </message>
    <message>
        <source>Find the pattern</source>
        <translation>发现周期</translation>
    </message>
    <message>
        <source>How will the row go on?</source>
        <translation>这一行接下去会怎样？</translation>
    </message>
    <message>
        <source>The row repeats every %1 cells. Why %1?</source>
        <translation>这一行每 %1 格重复一遍。为什么是 %1？</translation>
    </message>
    <message>
        <source>The rematch</source>
        <translation>再战电脑</translation>
    </message>
    <message>
        <source>Your game began with %1 tens. Which move wins?</source>
        <translation>刚才开局时有 %1 枚 10 分。怎么取才必胜？</translation>
    </message>
    <message>
        <source>Can you beat the computer now?</source>
        <translation>现在你能战胜电脑了吗？</translation>
    </message>
    <message>
        <source>Both piles</source>
        <translation>两堆一起看</translation>
    </message>
    <message>
        <source>Now both piles count. Which cells can you fill first?</source>
        <translation>现在两堆都要考虑。哪些格子可以先填？</translation>
    </message>
    <message>
        <source>What we found</source>
        <translation>课堂小结</translation>
    </message>
    <message>
        <source>You win! Could you do it every time?</source>
        <translation>你赢了！每局都能赢吗？</translation>
    </message>
    <message>
        <source>The computer wins. Could you have won?</source>
        <translation>电脑赢了。你本来有机会赢吗？</translation>
    </message>
    <message>
        <source>To find out, start from the end of the game.</source>
        <translation>要弄清楚，就从游戏结束时往回推。</translation>
    </message>
    <message>
        <source>There are plenty of %1, so a turn takes %2 tens or %3 tens.</source>
        <translation>%1 足够多，只看 10 分硬币：每次取 %2 枚或 %3 枚。</translation>
    </message>
    <message>
        <source>No way fits, so you cannot make %1.</source>
        <translation>怎么取都凑不出 %1 分。</translation>
    </message>
    <message>
        <source>Taking %1 leaves the other player %2, an L.</source>
        <translation>取 %1 枚，留给对方 %2 枚，是“败”。</translation>
    </message>
    <message>
        <source>Taking %1 leaves %2, a W.</source>
        <translation>取 %1 枚剩 %2 枚，是“胜”。</translation>
    </message>
    <message>
        <source>You have no other move.</source>
        <translation>没有别的取法了。</translation>
    </message>
    <message>
        <source>You win, so %1 is a W.</source>
        <translation>你必胜，所以 %1 标“胜”。</translation>
    </message>
    <message>
        <source>You lose, so %1 is an L.</source>
        <translation>你必败，所以 %1 标“败”。</translation>
    </message>
    <message>
        <source>%1 + %2 = %3. The two ways are partners.</source>
        <translation>%1 + %2 = %3，这两种取法互补。</translation>
    </message>
    <message>
        <source>Answer each way with its partner, and the round takes %1 tens. The other player is back on the same letter.</source>
        <translation>总用互补取法应对，每轮就正好取走 %1 枚 10 分，对方又回到同样的标记上。</translation>
    </message>
    <message>
        <source>Take %1. That leaves %2 tens, an L.</source>
        <translation>取 %1，剩下 %2 枚 10 分，是“败”。</translation>
    </message>
    <message>
        <source>Then partners keep the computer on an L: %1.</source>
        <translation>再用互补取法，让电脑一直停在“败”上：%1。</translation>
    </message>
    <message>
        <source>You win, against perfect play!</source>
        <translation>你战胜了从不失误的电脑！</translation>
    </message>
    <message>
        <source>The computer wins again.</source>
        <translation>电脑又赢了。</translation>
    </message>
    <message>
        <source>Whatever the computer took, you left it an L.</source>
        <translation>无论电脑怎么取，你留给它的总是“败”。</translation>
    </message>
    <message>
        <source>One of your moves left it a W. Go back and find it.</source>
        <translation>你有一次把“胜”留给了电脑。退回去找一找。</translation>
    </message>
    <message>
        <source>Each cell stands for a pair of piles, with you to move.</source>
        <translation>每个格子表示一个局面，都轮到你取。</translation>
    </message>
    <message>
        <source>You win: %1 leaves a losing cell.</source>
        <translation>必胜：取 %1，就把必败格留给对方。</translation>
    </message>
    <message>
        <source>You lose: every move leaves a winning cell.</source>
        <translation>必败：怎么取都把必胜格留给对方。</translation>
    </message>
    <message>
        <source>Start where the game ends, and label each position from those that it leads to.</source>
        <translation>从结束时往回推，由取后的局面判断胜败。</translation>
    </message>
    <message>
        <source>Two rules</source>
        <translation>两条法则</translation>
    </message>
    <message>
        <source>A position is W if some move leaves an L. Otherwise it is L.</source>
        <translation>能给对方留下“败”，就标“胜”；否则标“败”。</translation>
    </message>
    <message>
        <source>Partners</source>
        <translation>互补取法</translation>
    </message>
    <message>
        <source>A way and its partner always take %1.</source>
        <translation>一对互补取法合起来总是 %1。</translation>
    </message>
    <message>
        <source>To win</source>
        <translation>必胜策略</translation>
    </message>
    <message>
        <source>Leave the other player an L. Then answer each way with its partner, for as long as that fits.</source>
        <translation>先把“败”留给对方。此后只要还够取，就一直用互补取法应对。</translation>
    </message>
    <message>
        <source>0 to %1 tens, and your turn. Do you win or lose?</source>
        <translation>还剩 0 到 %1 枚 10 分，轮到你。必胜还是必败？</translation>
    </message>
    <message>
        <source>You lose, so each of 0 to %1 is an L.</source>
        <translation>你必败，所以 0 到 %1 都标“败”。</translation>
    </message>
    <message>
        <source>Summary</source>
        <translation>总结</translation>
    </message>
    <message>
        <source>How would you beat a friend?</source>
        <translation>你会怎样赢朋友？</translation>
    </message>
    <message>
        <source>The two rules below have filled the cells so far.</source>
        <translation>前面的格子都是用下面两条规则填出来的。</translation>
    </message>
    <message>
        <source>Face the computer, then find out how to beat it. 20 minutes.</source>
        <translation>先和电脑较量，再找出战胜它的办法。20 分钟。</translation>
    </message>
    <message>
        <source>Do you win or lose at %1?</source>
        <translation>两堆是 %1 时，必胜还是必败？</translation>
    </message>
    <message>
        <source>The cells with no move are filled: there you lose. The arrows show your moves.</source>
        <translation>没法取的格子已经填好，都是必败。箭头表示你的各种取法。</translation>
    </message>
    <message>
        <source>The same two rules fill the whole map.</source>
        <translation>同样的两条规则能填满整张图。</translation>
    </message>
    <message>
        <source>Point at any cell to see its moves.</source>
        <translation>指向任何一格，就能看到它的各种取法。</translation>
    </message>
    <message>
        <source>Try one large coin, then two, then three.</source>
        <translation>大硬币分别取 1 枚、2 枚、3 枚，试一试。</translation>
    </message>
    <message>
        <source>Does the classic game have partners?</source>
        <translation>经典玩法里有互补取法吗？</translation>
    </message>
    <message>
        <source>There is no third way. %2 ends in 5, so it needs an odd number of %1, and %3 are too much.</source>
        <translation>没有第三种。%2 的个位是 5，所以 %1要取奇数个，而 %3就太多了。</translation>
    </message>
    <message>
        <source>Start with the move that we found.</source>
        <translation>先用我们找到的那种取法。</translation>
    </message>
    <message>
        <source>Can you answer with the partner?</source>
        <translation>你能用互补取法回应吗？</translation>
    </message>
    <message>
        <source>%1 took %2.</source>
        <translation>%1 取了 %2。</translation>
    </message>
    <message>
        <source>It has only one way: %1.</source>
        <translation>它只有一种取法：%1。</translation>
    </message>
    <message>
        <source>Yes: its one way is its own partner</source>
        <translation>有：唯一的取法和它自己互补</translation>
    </message>
    <message>
        <source>So any two turns make a round, and only a turn left over matters.</source>
        <translation>所以任意两次都是一整轮，胜负只看有没有多出一次。</translation>
    </message>
</context>
<context>
    <name>Working</name>
    <message>
        <source>The game began with:</source>
        <translation>开局时有：</translation>
    </message>
    <message>
        <source>no coins</source>
        <translation>没有硬币</translation>
    </message>
    <message>
        <source>Count the turns that are left</source>
        <translation>数一数还能取几次</translation>
    </message>
    <message>
        <source>Count the turns</source>
        <translation>算次数</translation>
    </message>
    <message>
        <source>A turn takes %1.</source>
        <translation>每次取 %1。</translation>
    </message>
    <message>
        <source>%1 cannot take a turn.</source>
        <translation>%1 一次也取不了。</translation>
    </message>
    <message>
        <source>The game stops when one pile runs short.</source>
        <translation>只要有一堆不够取，这一局就结束。</translation>
    </message>
    <message>
        <source>%1 is to move, and is stuck.</source>
        <translation>轮到 %1，却取不了。</translation>
    </message>
    <message>
        <source>Or remove the rounds</source>
        <translation>或者去掉整轮</translation>
    </message>
    <message>
        <source>A round is one turn each:</source>
        <translation>一轮就是每人取一次：</translation>
    </message>
    <message numerus="yes">
        <source>After %1 round(s), this is left:</source>
        <translation>
            <numerusform>取完 %1 轮后剩下：</numerusform>
        </translation>
    </message>
    <message>
        <source>%1, remainder %2</source>
        <translation>%1，余 %2</translation>
    </message>
    <message>
        <source>A turn is left over, and %1 takes it.</source>
        <translation>多出一次，由 %1 取。</translation>
    </message>
    <message>
        <source>%1 takes the first of these turns, and the last.</source>
        <translation>其中第一次和最后一次都由 %1 取。</translation>
    </message>
    <message>
        <source>%1 takes the first of these turns, and %2 the last.</source>
        <translation>其中第一次由 %1 取，最后一次由 %2 取。</translation>
    </message>
</context>
<context>
    <name>Worksheet</name>
    <message>
        <source>Alice takes %1, which leaves %2.</source>
        <translation>Alice 取 %1，剩下 %2。</translation>
    </message>
    <message>
        <source>If Bob takes %1, Alice takes %2.</source>
        <translation>如果 Bob 取 %1，Alice 就取 %2。</translation>
    </message>
    <message>
        <source>Whatever Bob takes, Alice can leave him %1.</source>
        <translation>无论 Bob 怎么取，Alice 都能给他留下 %1。</translation>
    </message>
    <message>
        <source>If Alice starts, %1 wins.</source>
        <translation>如果 Alice 先取，%1 获胜。</translation>
    </message>
    <message>
        <source>For Alice to win: %1</source>
        <translation>要让 Alice 获胜：%1</translation>
    </message>
    <message numerus="yes">
        <source>Winning first move(s): %1.</source>
        <translation>
            <numerusform>第 1 次的必胜取法：%1。</numerusform>
        </translation>
    </message>
    <message>
        <source>; </source>
        <translation>；</translation>
    </message>
    <message>
        <source>Explain why adding %1 to the piles never changes the winner.</source>
        <translation>添上 %1，胜者一定不变。为什么？</translation>
    </message>
    <message>
        <source>Those coins make exactly two more turns, one each, so the same player moves last.</source>
        <translation>添上的硬币正好够多取 2 次，双方各 1 次，所以取最后一次的还是同一个人。</translation>
    </message>
    <message>
        <source>Find a handful of coins that can be added to any piles without changing the winner. Explain why it works.</source>
        <translation>找出一组硬币：无论原来两堆各有多少枚，添上它们后胜者都不变。说明理由。</translation>
    </message>
    <message>
        <source>Add %1.</source>
        <translation>添上 %1。</translation>
    </message>
    <message>
        <source>Those coins are one round. A winner who starts opens with the same way as before. Then the winner answers the other player&apos;s way with its partner, and the two together take exactly those coins. From there the game goes as it did before.</source>
        <translation>添上的硬币正好是 1 轮。必胜的一方如果是先手，第 1 次仍按原来的取法取。接着无论对方怎么取，都用互补取法应对，2 次合起来正好取走这些硬币。此后就和原来一样了。</translation>
    </message>
    <message>
        <source>Invent piles of your own where Bob wins, large enough for at least six turns. Show that he wins.</source>
        <translation>自己设计两堆硬币，使 Bob 必胜，而且至少能取 6 次。请说明他为什么必胜。</translation>
    </message>
    <message>
        <source>For example, %1.</source>
        <translation>答案不唯一，例如 %1。</translation>
    </message>
    <message>
        <source>The game stops when one pile runs short, so the smaller number of turns is the one that counts.</source>
        <translation>只要有一堆不够，游戏就结束，所以要看较小的那个次数。</translation>
    </message>
    <message>
        <source>The set gives the answer %2, but under these rules %1 wins.</source>
        <translation>题集里的答案是 %2，但按这些规则是 %1 获胜。</translation>
    </message>
    <message>
        <source>Alice wins whenever the number of turns is odd. Why?</source>
        <translation>只要次数是奇数，Alice 就获胜。为什么？</translation>
    </message>
    <message>
        <source>Alice wins whenever the number of turns is even. Why?</source>
        <translation>只要次数是偶数，Alice 就获胜。为什么？</translation>
    </message>
    <message>
        <source>The turns pair up into rounds, and after each round it is Alice&apos;s turn.</source>
        <translation>每 2 次配成 1 轮，每一轮之后都轮到 Alice。</translation>
    </message>
    <message>
        <source>With an odd number, one turn is left over. Alice takes it, and then Bob is stuck.</source>
        <translation>次数是奇数时会多出一次，由 Alice 取，然后 Bob 就取不了了。</translation>
    </message>
    <message>
        <source>With an even number, no turn is left over. So Bob has taken the last turn, which loses.</source>
        <translation>次数是偶数时没有多出一次，所以最后一次是 Bob 取的，他就输了。</translation>
    </message>
</context>
<context>
    <name>coin::Activities</name>
    <message>
        <source>“%1” was removed in another window.</source>
        <translation>“%1”已在另一个窗口里被删除。</translation>
    </message>
</context>
<context>
    <name>coin::Activity</name>
    <message>
        <source>Several ways fit. Press the number of one, or pick up coins.</source>
        <translation>可行的取法不止一种。请按取法的数字键，或点击硬币。</translation>
    </message>
    <message>
        <source>That would give the answer away, so it is hidden too.</source>
        <translation>那会泄露答案，所以也隐藏了。</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>课堂</translation>
    </message>
    <message>
        <source>Demonstrations, lessons, your own positions and worksheets</source>
        <translation>演示、课程、自己的题集和练习单</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>对战</translation>
    </message>
    <message>
        <source>Your own game, against the computer or a friend</source>
        <translation>自己开一局，对手可以是电脑或朋友</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>解谜</translation>
    </message>
    <message>
        <source>Learn to win, one idea at a time</source>
        <translation>一关一关，学会取胜的诀窍</translation>
    </message>
    <message>
        <source>Climb</source>
        <translation>登高</translation>
    </message>
    <message>
        <source>Climb ten stages against the computer, with three lives</source>
        <translation>带着三条命，和电脑较量十级</translation>
    </message>
    <message>
        <source>Duel</source>
        <translation>比赛</translation>
    </message>
    <message>
        <source>Undo brings your game back.</source>
        <translation>撤销可以找回刚才那局。</translation>
    </message>
    <message>
        <source>Play a friend: say how you win, or call a bluff</source>
        <translation>和朋友比赛：说出你怎么赢，或识破对方唬人</translation>
    </message>
</context>
<context>
    <name>coin::AsideControl</name>
    <message>
        <source>Set a round aside</source>
        <translation>把一轮放一边</translation>
    </message>
    <message>
        <source>Rounds</source>
        <translation>整轮</translation>
    </message>
    <message numerus="yes">
        <source>Set %1 round(s) aside</source>
        <translation>
            <numerusform>把 %1 轮放一边</numerusform>
        </translation>
    </message>
    <message>
        <source>Put it back</source>
        <translation>放回来</translation>
    </message>
    <message>
        <source>Put them back</source>
        <translation>全部放回来</translation>
    </message>
    <message>
        <source>No more can go, or the piles would be too small for a turn.</source>
        <translation>不能再放了，否则剩下的不够取一次。</translation>
    </message>
    <message>
        <source>A turn must still fit.</source>
        <translation>至少要够取一次。</translation>
    </message>
</context>
<context>
    <name>coin::Autosave</name>
    <message>
        <source>Start afresh was chosen in another window, so this one is cleared too.</source>
        <translation>另一个窗口选择了“全部清除”，所以这个窗口也已清空。</translation>
    </message>
    <message>
        <source>Your latest moves and results are not saved.</source>
        <translation>最近的走法和成绩没有保存。</translation>
    </message>
    <message>
        <source>Your latest settings are not saved.</source>
        <translation>最近的设置没有保存。</translation>
    </message>
    <message>
        <source>The last game is from a newer Coin Game, so this is a new one.</source>
        <translation>上一局来自较新版本的游戏，所以现在是新的一局。</translation>
    </message>
    <message>
        <source>The autosave was damaged, so its last good copy is open. That has everything up to %1.</source>
        <translation>自动存档已损坏，所以打开了它最近一份完好的副本，其中有截至 %1 的全部内容。</translation>
    </message>
    <message>
        <source>The autosave was missing, so its last good copy is open. That has everything up to %1.</source>
        <translation>找不到自动存档，所以打开了它最近一份完好的副本，其中有截至 %1 的全部内容。</translation>
    </message>
    <message>
        <source>A newer Coin Game has taken the autosave over, so this one keeps its own.</source>
        <translation>较新版本的游戏接管了自动存档，所以这个版本会另存一份。</translation>
    </message>
    <message>
        <source>The players and games in the autosave are not open.</source>
        <translation>自动存档里的玩家和对局没有打开。</translation>
    </message>
    <message>
        <source>The autosave is from a newer Coin Game, so its last copy that this version can read is open.</source>
        <translation>自动存档来自较新版本的游戏，所以打开的是这个版本能读的最近一份副本。</translation>
    </message>
    <message>
        <source>The autosave was missing, so the players and games have been saved again.</source>
        <translation>找不到自动存档，所以已把玩家和对局重新保存。</translation>
    </message>
    <message>
        <source>The autosave was damaged, so the players and games have been saved again.</source>
        <translation>自动存档已损坏，所以已把玩家和对局重新保存。</translation>
    </message>
</context>
<context>
    <name>coin::BlankScreen</name>
    <message>
        <source>The screen is blank. Press any key.</source>
        <translation>已黑屏，按任意键恢复。</translation>
    </message>
</context>
<context>
    <name>coin::Board</name>
    <message>
        <source>Piles</source>
        <translation>两堆硬币</translation>
    </message>
</context>
<context>
    <name>coin::CardsView</name>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>Cards</source>
        <translation>卡片</translation>
    </message>
</context>
<context>
    <name>coin::CasesView</name>
    <message>
        <source>Both cases</source>
        <translation>两种情况</translation>
    </message>
</context>
<context>
    <name>coin::ChooserPage</name>
    <message>
        <source>Name</source>
        <translation>名字</translation>
    </message>
    <message>
        <source>Type a name</source>
        <translation>输入名字</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>玩家</translation>
    </message>
    <message>
        <source>Choose a name, or type a new one. Stars and results stay with the name.</source>
        <translation>选一个名字，或输入新名字。星星和成绩都记在名字下。</translation>
    </message>
    <message>
        <source>Rename %1</source>
        <translation>给 %1 改名</translation>
    </message>
    <message>
        <source>All their stars and results go with them.</source>
        <translation>所有星星和成绩都会保留。</translation>
    </message>
    <message>
        <source>Save the name</source>
        <translation>保存名字</translation>
    </message>
    <message>
        <source>Who is the other player?</source>
        <translation>另一位玩家是谁？</translation>
    </message>
    <message>
        <source>Who is playing?</source>
        <translation>你是谁？</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>开始</translation>
    </message>
    <message>
        <source>Add and play</source>
        <translation>添加并开始</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>返回</translation>
    </message>
    <message>
        <source>Choose your name in the list, or type it.</source>
        <translation>请在列表里选你的名字，或者输入名字。</translation>
    </message>
    <message>
        <source>Remove “%1”? They have no results yet.</source>
        <translation>删除“%1”吗？这位玩家还没有成绩。</translation>
    </message>
    <message>
        <source>Remove “%1”? This cannot be undone, and all of this goes too:</source>
        <translation>删除“%1”吗？此操作无法撤销，下面这些也会一起删除：</translation>
    </message>
    <message>
        <source>&amp;Remove</source>
        <translation>删除(&amp;R)</translation>
    </message>
    <message>
        <source>New player</source>
        <translation>新玩家</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>改名</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>删除</translation>
    </message>
    <message>
        <source>Does %1 keep what %2 has won?</source>
        <translation>%2 赢得的成绩要归 %1 吗？</translation>
    </message>
    <message>
        <source>Keep it</source>
        <translation>归我</translation>
    </message>
    <message>
        <source>Start from nothing</source>
        <translation>从零开始</translation>
    </message>
    <message>
        <source>Keep it if you were the one who played as %1. Otherwise it stays with %1.</source>
        <translation>如果刚才是你在用 %1 这个名字玩，请选“归我”。否则成绩仍归 %1。</translation>
    </message>
</context>
<context>
    <name>coin::ClaimView</name>
    <message>
        <source>%1 says: %2</source>
        <translation>%1 说：%2</translation>
    </message>
    <message>
        <source>The decision</source>
        <translation>所做的决定</translation>
    </message>
</context>
<context>
    <name>coin::ClassMarks</name>
    <message>
        <source>That is more than %1 files. Mark fewer at a time.</source>
        <translation>文件超过了 %1 个。请分几次批改。</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 / %2</translation>
    </message>
    <message>
        <source>Not marked</source>
        <translation>未批改</translation>
    </message>
    <message>
        <source>Wrong for piles of %1.</source>
        <translation>两堆是 %1 时答错。</translation>
    </message>
    <message>
        <source>No answer for piles of %1.</source>
        <translation>两堆是 %1 时没有答案。</translation>
    </message>
    <message>
        <source>The output looks cut off.</source>
        <translation>输出看起来被截断了。</translation>
    </message>
    <message>
        <source>Looking for files…</source>
        <translation>正在查找文件…</translation>
    </message>
    <message>
        <source>Marking: %1 of %2 files</source>
        <translation>正在批改：%1 / %2 个文件</translation>
    </message>
    <message>
        <source>Passed: %1. Not passed: %2. Not marked: %3.</source>
        <translation>通过：%1。未通过：%2。未批改：%3。</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名字</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>答对</translation>
    </message>
    <message>
        <source>Out of</source>
        <translation>总数</translation>
    </message>
    <message>
        <source>Smallest fault</source>
        <translation>最小的错误</translation>
    </message>
</context>
<context>
    <name>coin::ClassMarksView</name>
    <message>
        <source>Marks</source>
        <translation>成绩</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名字</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>答对</translation>
    </message>
    <message>
        <source>Smallest fault</source>
        <translation>最小的错误</translation>
    </message>
    <message>
        <source>Back to the task</source>
        <translation>回到任务</translation>
    </message>
    <message>
        <source>Show why</source>
        <translation>演示原因</translation>
    </message>
    <message>
        <source>Copy the table</source>
        <translation>复制表格</translation>
    </message>
    <message>
        <source>Copied. Paste it into a spreadsheet.</source>
        <translation>已复制，可以粘贴到电子表格里。</translation>
    </message>
</context>
<context>
    <name>coin::ClassPage</name>
    <message>
        <source>Page Down starts the demonstration.</source>
        <translation>按向下翻页键开始演示。</translation>
    </message>
    <message>
        <source>Show why, in two minutes</source>
        <translation>两分钟讲清道理</translation>
    </message>
    <message>
        <source>Demonstrate</source>
        <translation>开始演示</translation>
    </message>
    <message>
        <source>Go on</source>
        <translation>继续</translation>
    </message>
    <message>
        <source>Go on at step %1</source>
        <translation>从环节 %1 继续</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>开始</translation>
    </message>
    <message>
        <source>Go on with %1 at step %2</source>
        <translation>从环节 %2 继续“%1”</translation>
    </message>
    <message>
        <source>Start %1</source>
        <translation>开始“%1”</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>重新开始</translation>
    </message>
    <message>
        <source>Restart %1</source>
        <translation>重新开始“%1”</translation>
    </message>
    <message>
        <source>Starts again for a new class, and clears the results</source>
        <translation>清除记录的结果，给另一个班从头上课</translation>
    </message>
    <message>
        <source>My positions</source>
        <translation>我的题集</translation>
    </message>
    <message>
        <source>Older</source>
        <translation>更早的</translation>
    </message>
    <message>
        <source>Newest</source>
        <translation>最近的</translation>
    </message>
    <message>
        <source>Open…</source>
        <translation>打开…</translation>
    </message>
    <message>
        <source>New set</source>
        <translation>新建题集</translation>
    </message>
    <message numerus="yes">
        <source>%1 position(s) · %2</source>
        <translation>
            <numerusform>%1 题 · %2</numerusform>
        </translation>
    </message>
    <message>
        <source>not saved</source>
        <translation>未保存</translation>
    </message>
    <message>
        <source>Other coins</source>
        <translation>其他硬币</translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation>未命名</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>展示</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>解谜</translation>
    </message>
    <message>
        <source>Print</source>
        <translation>打印</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>编辑</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>On paper</source>
        <translation>纸质材料</translation>
    </message>
    <message>
        <source>Problems with a worked key, and a plan for each lesson.</source>
        <translation>附参考答案的练习单，以及每节课的教案。</translation>
    </message>
    <message>
        <source>Worksheet…</source>
        <translation>练习单…</translation>
    </message>
    <message>
        <source>Teacher&apos;s guide</source>
        <translation>教师指南</translation>
    </message>
    <message>
        <source>%1 (for pupils)</source>
        <translation>%1（学生版）</translation>
    </message>
    <message>
        <source>Ask who wins, play the turns, and pair them.</source>
        <translation>先问谁会赢，再逐次取硬币，然后配对。</translation>
    </message>
    <message>
        <source>Other piles…</source>
        <translation>自选局面…</translation>
    </message>
    <message>
        <source>Type or paste your own piles and questions. You can then show them to the class one by one, print them with a key, or save them as puzzles for your pupils.</source>
        <translation>输入或粘贴你自己的局面和问题，然后可以逐个向全班展示、连同参考答案打印出来，或存成给学生做的关卡。</translation>
    </message>
</context>
<context>
    <name>coin::Climb</name>
    <message>
        <source>This climb has gone on in another window. Here is where it stands.</source>
        <translation>这次登高已在另一个窗口里继续。这里是最新的进度。</translation>
    </message>
    <message>
        <source>Start at stage %1</source>
        <translation>从第 %1 级开始</translation>
    </message>
    <message>
        <source>New climb</source>
        <translation>重新登高</translation>
    </message>
    <message>
        <source>Give up this climb, and start again at stage %1? Your best stays.</source>
        <translation>放弃这次登高，从第 %1 级重新开始吗？你的最好成绩会保留。</translation>
    </message>
    <message>
        <source>You began at stage %1.</source>
        <translation>这次从第 %1 级出发。</translation>
    </message>
    <message>
        <source>New best: you won stage %1.</source>
        <translation>新纪录：赢下第 %1 级。</translation>
    </message>
    <message>
        <source>Best: you won stage %1.</source>
        <translation>最好成绩：赢下第 %1 级。</translation>
    </message>
    <message>
        <source>The climb is over</source>
        <translation>登高结束</translation>
    </message>
    <message>
        <source>You reached the top!</source>
        <translation>登顶成功！</translation>
    </message>
    <message>
        <source>You got to stage %1</source>
        <translation>你来到了第 %1 级</translation>
    </message>
    <message>
        <source>You won stage %1</source>
        <translation>你赢下了第 %1 级</translation>
    </message>
    <message>
        <source>Stage %1: %2</source>
        <translation>第 %1 级：%2</translation>
    </message>
    <message>
        <source>A lost game costs a life.</source>
        <translation>输一局就少一条命。</translation>
    </message>
    <message>
        <source>Go on until your last life.</source>
        <translation>一直继续，直到命用完。</translation>
    </message>
    <message>
        <source>Best: %1</source>
        <translation>最佳：%1</translation>
    </message>
    <message>
        <source>Perfect</source>
        <translation>完美</translation>
    </message>
    <message>
        <source>This game goes to %1</source>
        <translation>这一局算 %1 赢</translation>
    </message>
    <message>
        <source>The answer was shown</source>
        <translation>答案已经揭晓</translation>
    </message>
    <message>
        <source>Next showed the answer, so the game goes to %1.</source>
        <translation>“下一页”给出了答案，所以这一局算 %1 赢。</translation>
    </message>
    <message>
        <source>Stage won</source>
        <translation>这一级赢了</translation>
    </message>
    <message>
        <source>That costs a life</source>
        <translation>少了一条命</translation>
    </message>
    <message>
        <source>It was your last.</source>
        <translation>这是最后一条命。</translation>
    </message>
    <message numerus="yes">
        <source>You have %1 life/lives left.</source>
        <translation>
            <numerusform>还剩 %1 条命。</numerusform>
        </translation>
    </message>
    <message>
        <source>You have reached a camp. From now on, a new climb can start at stage %1.</source>
        <translation>你到达了一个营地。今后登高可以从第 %1 级开始。</translation>
    </message>
    <message>
        <source>Next stage</source>
        <translation>下一级</translation>
    </message>
    <message>
        <source>Try new piles</source>
        <translation>换个局面再试</translation>
    </message>
    <message>
        <source>Looking back</source>
        <translation>回顾本局</translation>
    </message>
    <message>
        <source>See the last game</source>
        <translation>看最后一局</translation>
    </message>
    <message>
        <source>How high can you go?</source>
        <translation>你还能爬多高？</translation>
    </message>
    <message>
        <source>The climb goes on with new coins, until your last life.</source>
        <translation>后面都是新硬币，一直到命用完为止。</translation>
    </message>
    <message>
        <source>Keep climbing</source>
        <translation>继续往上</translation>
    </message>
    <message>
        <source>Climb again?</source>
        <translation>再登一次？</translation>
    </message>
    <message>
        <source>Chapter %1 of the puzzles teaches stage %2.</source>
        <translation>解谜的第 %1 章教的就是第 %2 级。</translation>
    </message>
    <message>
        <source>Open chapter %1</source>
        <translation>打开第 %1 章</translation>
    </message>
</context>
<context>
    <name>coin::CodeView</name>
    <message>
        <source>Programming language</source>
        <translation>编程语言</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>复制</translation>
    </message>
    <message>
        <source>, </source>
        <translation>，</translation>
    </message>
    <message>
        <source>Program</source>
        <translation>程序</translation>
    </message>
    <message>
        <source>A whole program with this function is copied. Paste it into your editor.</source>
        <translation>已复制包含这个函数的完整程序，请粘贴到编辑器里。</translation>
    </message>
    <message>
        <source>Programming language: %1</source>
        <translation>编程语言：%1</translation>
    </message>
</context>
<context>
    <name>coin::ColumnDialog</name>
    <message>
        <source>The first lines</source>
        <translation>开头几行</translation>
    </message>
    <message>
        <source>Column %1</source>
        <translation>第 %1 列</translation>
    </message>
    <message>
        <source>Line %1</source>
        <translation>第 %1 行</translation>
    </message>
    <message>
        <source>Column %1: %2</source>
        <translation>第 %1 列：%2</translation>
    </message>
    <message>
        <source>Some of that line cannot be read. Save the file as UTF-8, and open it again.</source>
        <translation>这一行有些文字无法读取。请把文件另存为 UTF-8 编码，再重新打开。</translation>
    </message>
    <message>
        <source>&amp;First pile, coins of %1:</source>
        <translation>第一堆，%1 分硬币(&amp;F)：</translation>
    </message>
    <message>
        <source>&amp;Second pile, coins of %1:</source>
        <translation>第二堆，%1 分硬币(&amp;S)：</translation>
    </message>
    <message>
        <source>&amp;Add the rows</source>
        <translation>添加这些行(&amp;A)</translation>
    </message>
    <message>
        <source>What does each column hold?</source>
        <translation>每一列是什么？</translation>
    </message>
    <message>
        <source>Line %1 leaves it unclear which numbers are the piles. Check the names above the columns, and change any that are wrong.</source>
        <translation>从第 %1 行看不出哪两个数是两堆的枚数。请核对各列上方的名称，有错就改。</translation>
    </message>
    <message>
        <source>Line %1 is a &amp;heading or a title: skip it</source>
        <translation>第 %1 行是表头或标题，跳过它(&amp;H)</translation>
    </message>
    <message>
        <source>Lines %1 to %2 are &amp;headings or titles: skip them</source>
        <translation>第 %1 至 %2 行是表头或标题，跳过它们(&amp;H)</translation>
    </message>
    <message>
        <source>Coins of %1</source>
        <translation>%1 分硬币</translation>
    </message>
    <message>
        <source>&amp;Question:</source>
        <translation>问题(&amp;Q)：</translation>
    </message>
    <message>
        <source>Question</source>
        <translation>问题</translation>
    </message>
    <message>
        <source>A&amp;nswer:</source>
        <translation>答案(&amp;N)：</translation>
    </message>
    <message>
        <source>Answer</source>
        <translation>答案</translation>
    </message>
    <message>
        <source>None</source>
        <translation>无</translation>
    </message>
    <message>
        <source>Left out</source>
        <translation>不采用</translation>
    </message>
    <message>
        <source>One column is chosen twice. Choose another, or None.</source>
        <translation>有一列被选了两次。请改选另一列，或选“无”。</translation>
    </message>
</context>
<context>
    <name>coin::Document</name>
    <message>
        <source>Cannot open “%1”. %2</source>
        <translation>无法打开“%1”。%2</translation>
    </message>
</context>
<context>
    <name>coin::Duel</name>
    <message>
        <source>%1 gave up, so %2 has won that duel.</source>
        <translation>%1 认输了，那场比赛算 %2 赢。</translation>
    </message>
    <message>
        <source>This duel has gone on in another window. Here is where it stands.</source>
        <translation>这场比赛已在另一个窗口里继续。这里是最新的进度。</translation>
    </message>
    <message>
        <source>Next cannot choose for %1. Click a button, or press its number.</source>
        <translation>“下一页”不能替 %1 选择。请点一个按钮，或按它的数字键。</translation>
    </message>
    <message>
        <source>Decides first</source>
        <translation>先做决定</translation>
    </message>
    <message>
        <source>Answers first</source>
        <translation>先回答</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>开始</translation>
    </message>
    <message>
        <source>Give your names</source>
        <translation>填写名字</translation>
    </message>
    <message>
        <source>%1 against %2</source>
        <translation>%1 对 %2</translation>
    </message>
    <message>
        <source>%1 decides first.</source>
        <translation>%1 先做决定。</translation>
    </message>
    <message>
        <source>New duel</source>
        <translation>新比赛</translation>
    </message>
    <message>
        <source>This duel is not over. If one of you gives up, the other wins it. Or you can drop it, with no result.</source>
        <translation>这场比赛还没结束。一方认输，就算另一方赢。也可以作废，不计胜负。</translation>
    </message>
    <message>
        <source>%1 gives up</source>
        <translation>%1 认输</translation>
    </message>
    <message>
        <source>Drop it</source>
        <translation>作废</translation>
    </message>
    <message>
        <source>No points</source>
        <translation>不得分</translation>
    </message>
    <message>
        <source>Your decision</source>
        <translation>由你决定</translation>
    </message>
    <message>
        <source>Answers next</source>
        <translation>等着回答</translation>
    </message>
    <message>
        <source>Has decided</source>
        <translation>已决定</translation>
    </message>
    <message>
        <source>Your answer</source>
        <translation>请你回答</translation>
    </message>
    <message>
        <source>Your turn</source>
        <translation>轮到你了</translation>
    </message>
    <message>
        <source>Believes it</source>
        <translation>相信</translation>
    </message>
    <message>
        <source>Doubts it</source>
        <translation>不信</translation>
    </message>
    <message>
        <source>I can win.</source>
        <translation>我能赢。</translation>
    </message>
    <message>
        <source>You start, %1.</source>
        <translation>%1，你先取。</translation>
    </message>
    <message>
        <source>I start.</source>
        <translation>我先取。</translation>
    </message>
    <message>
        <source>I start with %1</source>
        <translation>我先取 %1</translation>
    </message>
    <message>
        <source>%1, is %2 right?</source>
        <translation>%1，%2 说得对吗？</translation>
    </message>
    <message>
        <source>I believe you</source>
        <translation>我信你</translation>
    </message>
    <message>
        <source>%1 gets 1 point</source>
        <translation>%1 得 1 分</translation>
    </message>
    <message>
        <source>Prove it!</source>
        <translation>赢给我看！</translation>
    </message>
    <message>
        <source>The winner gets 2</source>
        <translation>赢家得 2 分</translation>
    </message>
    <message>
        <source>Saving the answer…</source>
        <translation>正在保存回答…</translation>
    </message>
    <message>
        <source>%1 believes %2. Was it a bluff?</source>
        <translation>%1 信了 %2。是唬人吗？</translation>
    </message>
    <message>
        <source>The game plays itself out, with the best moves.</source>
        <translation>这一局按最佳取法自动进行到结束。</translation>
    </message>
    <message>
        <source>%1 doubts %2. Who is right?</source>
        <translation>%1 不信 %2。谁对呢？</translation>
    </message>
    <message>
        <source>No choice is left, so the game plays itself out. The winner gets 2 points.</source>
        <translation>已经没有选择，这一局自动进行到结束。赢家得 2 分。</translation>
    </message>
    <message>
        <source>%1, your turn</source>
        <translation>%1，该你取了</translation>
    </message>
    <message>
        <source>Duel point</source>
        <translation>赛点</translation>
    </message>
    <message numerus="yes">
        <source>+%1 point(s)</source>
        <translation>
            <numerusform>+%1 分</numerusform>
        </translation>
    </message>
    <message>
        <source>Must prove it</source>
        <translation>要赢给对方看</translation>
    </message>
    <message>
        <source>A round takes %1.</source>
        <translation>一整轮取 %1。</translation>
    </message>
    <message>
        <source>%1 gets 1, and wins the duel</source>
        <translation>%1 得 1 分，赢得比赛</translation>
    </message>
    <message>
        <source>What are your names?</source>
        <translation>你们叫什么名字？</translation>
    </message>
    <message>
        <source>Without them, you play as %1 and %2.</source>
        <translation>不填的话，就用 %1 和 %2。</translation>
    </message>
</context>
<context>
    <name>coin::DuelStartPage</name>
    <message>
        <source>One of you decides</source>
        <translation>一人做决定</translation>
    </message>
    <message>
        <source>Say how you will win.
Not sure? Bluff.</source>
        <translation>说出你要怎么赢。
没把握？那就唬人。</translation>
    </message>
    <message>
        <source>The other answers</source>
        <translation>另一人回答</translation>
    </message>
    <message>
        <source>“I believe you” gives away 1 point.
“Prove it!” plays for 2.</source>
        <translation>“我信你”：对方得 1 分。
“赢给我看！”：赢家得 2 分。</translation>
    </message>
    <message>
        <source>Swap, for eight games</source>
        <translation>轮流来，共八局</translation>
    </message>
    <message>
        <source>Most points wins.</source>
        <translation>得分多的获胜。</translation>
    </message>
    <message>
        <source>duels won</source>
        <translation>赢得的比赛</translation>
    </message>
    <message>
        <source>duels won, %1 drawn</source>
        <translation>赢得的比赛，平 %1 场</translation>
    </message>
    <message>
        <source>Always 75s and 10s, from small piles up to huge ones</source>
        <translation>始终是 75 和 10 两种硬币，从很小的两堆到超大的两堆</translation>
    </message>
    <message>
        <source>From the classic game up to four ways to take</source>
        <translation>从经典玩法一直到四种取法</translation>
    </message>
    <message>
        <source>A choice of ways from the first game, and new coins at the end</source>
        <translation>第一局起就要选取法，最后还有没见过的硬币</translation>
    </message>
    <message>
        <source>Coins</source>
        <translation>硬币</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>经典</translation>
    </message>
    <message>
        <source>Mixed</source>
        <translation>混合</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>困难</translation>
    </message>
    <message>
        <source>A duel for two</source>
        <translation>双人比赛</translation>
    </message>
</context>
<context>
    <name>coin::KeepAwake</name>
    <message>
        <source>Presenting</source>
        <translation>正在放映</translation>
    </message>
</context>
<context>
    <name>coin::LessonBar</name>
    <message>
        <source>Next</source>
        <translation>下一页</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>上一页</translation>
    </message>
    <message>
        <source>Step %1: %2</source>
        <translation>环节 %1：%2</translation>
    </message>
    <message>
        <source>What if…</source>
        <translation>如果…</translation>
    </message>
    <message>
        <source>Back to the lesson</source>
        <translation>回到课上</translation>
    </message>
</context>
<context>
    <name>coin::LessonMap</name>
    <message numerus="yes">
        <source>%1 more is/are off the map.</source>
        <translation>
            <numerusform>另有 %1 局在图外。</numerusform>
        </translation>
    </message>
    <message>
        <source>A and B mark our own games, by their winners.</source>
        <translation>A 和 B 标出我们玩过的各局，字母是获胜者。</translation>
    </message>
</context>
<context>
    <name>coin::LessonView</name>
    <message>
        <source>Page Down goes on, and Page Up goes back.</source>
        <translation>按向下翻页键到下一页，按向上翻页键回上一页。</translation>
    </message>
</context>
<context>
    <name>coin::Lessons</name>
    <message>
        <source>Demonstration</source>
        <translation>演示</translation>
    </message>
    <message>
        <source>What if</source>
        <translation>如果</translation>
    </message>
    <message>
        <source>Right.</source>
        <translation>答对了。</translation>
    </message>
    <message>
        <source>Not W.</source>
        <translation>不是“胜”。</translation>
    </message>
    <message>
        <source>Not L.</source>
        <translation>不是“败”。</translation>
    </message>
</context>
<context>
    <name>coin::MainWindow</name>
    <message>
        <source>Coin Game</source>
        <translation>硬币游戏</translation>
    </message>
    <message>
        <source>&amp;Start afresh</source>
        <translation>全部清除(&amp;S)</translation>
    </message>
    <message>
        <source>Exit full screen</source>
        <translation>退出全屏</translation>
    </message>
    <message>
        <source>Remove every player on this computer, with all their stars, climbs, scores and results in sets, and clear the recent games? This cannot be undone.</source>
        <translation>删除这台电脑上的所有玩家，连同他们的星星、登高进度、比分和题集成绩，并清空最近的对局吗？此操作无法撤销。</translation>
    </message>
    <message>
        <source>Quit anyway?</source>
        <translation>仍要退出吗？</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>退出(&amp;Q)</translation>
    </message>
</context>
<context>
    <name>coin::Manual</name>
    <message>
        <source>Manual</source>
        <translation>使用手册</translation>
    </message>
    <message>
        <source>Save as PDF to &amp;print…</source>
        <translation>存为 PDF 以便打印(&amp;P)…</translation>
    </message>
</context>
<context>
    <name>coin::MapView</name>
    <message>
        <source>Outcome map</source>
        <translation>胜负图</translation>
    </message>
    <message>
        <source>A win at %1: no move is left, and the last move loses.</source>
        <translation>局面 %1 必胜：已经没法取，而取最后一次的人输。</translation>
    </message>
    <message>
        <source>A loss at %1: no move is left.</source>
        <translation>局面 %1 必败：已经没法取。</translation>
    </message>
    <message numerus="yes">
        <source>A win at %1: the game lasts %2 turn(s).</source>
        <translation>
            <numerusform>局面 %1 必胜：共能取 %2 次。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A loss at %1: the game lasts %2 turn(s).</source>
        <translation>
            <numerusform>局面 %1 必败：共能取 %2 次。</numerusform>
        </translation>
    </message>
    <message>
        <source>A win at %1: %2 leaves a losing cell.</source>
        <translation>局面 %1 必胜：取 %2，就把必败格留给对方。</translation>
    </message>
    <message>
        <source>A loss at %1: every move leaves a winning cell.</source>
        <translation>局面 %1 必败：怎么取都把必胜格留给对方。</translation>
    </message>
    <message>
        <source>Point at a cell to see its moves.</source>
        <translation>指向一个格子，看看它有哪些取法。</translation>
    </message>
    <message>
        <source>The player to move wins</source>
        <translation>轮到的一方必胜</translation>
    </message>
    <message>
        <source>The player to move loses</source>
        <translation>轮到的一方必败</translation>
    </message>
    <message>
        <source>Alice wins</source>
        <translation>Alice 胜</translation>
    </message>
    <message>
        <source>You win</source>
        <translation>你必胜</translation>
    </message>
    <message>
        <source>Bob wins</source>
        <translation>Bob 胜</translation>
    </message>
    <message>
        <source>You lose</source>
        <translation>你必败</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>返回</translation>
    </message>
</context>
<context>
    <name>coin::Menus</name>
    <message>
        <source>&amp;Game</source>
        <translation>游戏(&amp;G)</translation>
    </message>
    <message>
        <source>&amp;New game…</source>
        <translation>新游戏(&amp;N)…</translation>
    </message>
    <message>
        <source>New game</source>
        <translation>新游戏</translation>
    </message>
    <message>
        <source>Choose the coins, the players and the piles</source>
        <translation>选择面值、玩家和两堆的枚数</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>打开(&amp;O)…</translation>
    </message>
    <message>
        <source>R&amp;ecent games</source>
        <translation>最近的游戏(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Save…</source>
        <translation>保存(&amp;S)…</translation>
    </message>
    <message>
        <source>&amp;Reset the score</source>
        <translation>比分清零(&amp;R)</translation>
    </message>
    <message>
        <source>Start &amp;afresh…</source>
        <translation>全部清除(&amp;A)…</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>退出(&amp;Q)</translation>
    </message>
    <message>
        <source>%1 against %2: %3, after %4</source>
        <translation>%1 对 %2：%3，已取 %4</translation>
    </message>
    <message>
        <source>None yet</source>
        <translation>暂无</translation>
    </message>
    <message>
        <source>&amp;Move</source>
        <translation>操作(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Take the coins	Space</source>
        <translation>取硬币(&amp;T)	空格</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>撤销(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>重做(&amp;R)</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>撤销</translation>
    </message>
    <message>
        <source>Take back a turn, a pile edit or a new game</source>
        <translation>撤销刚才的取币、枚数修改或新游戏</translation>
    </message>
    <message>
        <source>&amp;Hint</source>
        <translation>提示(&amp;H)</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>提示</translation>
    </message>
    <message>
        <source>Ask once for a nudge, and again for the answer</source>
        <translation>按一下看思路，再按一下看答案</translation>
    </message>
    <message>
        <source>&amp;Pause the computer</source>
        <translation>暂停电脑(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Slow</source>
        <translation>慢(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Normal</source>
        <translation>正常(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Fast</source>
        <translation>快(&amp;F)</translation>
    </message>
    <message>
        <source>No &amp;animation</source>
        <translation>无动画(&amp;A)</translation>
    </message>
    <message>
        <source>Pa&amp;ce</source>
        <translation>速度(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>视图(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Prediction</source>
        <translation>预测(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Group into turns</source>
        <translation>按次分组(&amp;G)</translation>
    </message>
    <message>
        <source>&amp;White table</source>
        <translation>白色桌面(&amp;W)</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>语言(&amp;L)</translation>
    </message>
    <message>
        <source>Follow the &amp;system</source>
        <translation>跟随系统(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Class</source>
        <translation>课堂(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Present</source>
        <translation>放映(&amp;P)</translation>
    </message>
    <message>
        <source>Present</source>
        <translation>放映</translation>
    </message>
    <message>
        <source>Fill the screen, in letters large enough for the back row</source>
        <translation>全屏显示，字大到后排也能看清</translation>
    </message>
    <message>
        <source>&amp;Blank the screen</source>
        <translation>黑屏(&amp;B)</translation>
    </message>
    <message>
        <source>&amp;My positions…</source>
        <translation>我的题集(&amp;M)…</translation>
    </message>
    <message>
        <source>&amp;Worksheet…</source>
        <translation>练习单(&amp;W)…</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>帮助(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Manual</source>
        <translation>使用手册(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Teacher&apos;s guide</source>
        <translation>教师指南(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Positions and worksheets</source>
        <translation>题集和练习单(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;About Coin Game</source>
        <translation>关于硬币游戏(&amp;A)</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>上一页</translation>
    </message>
    <message>
        <source>Go back (Page Up)</source>
        <translation>后退（Page Up）</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>下一页</translation>
    </message>
    <message>
        <source>Go on (Page Down)</source>
        <translation>继续（Page Down）</translation>
    </message>
    <message>
        <source>Why</source>
        <translation>为什么</translation>
    </message>
    <message>
        <source>Wh&amp;y</source>
        <translation>为什么(&amp;Y)</translation>
    </message>
    <message>
        <source>Show the working</source>
        <translation>显示推理过程</translation>
    </message>
    <message>
        <source>&amp;Map</source>
        <translation>胜负图(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Who is playing?</source>
        <translation>谁在玩？(&amp;W)</translation>
    </message>
    <message>
        <source>&amp;Reset the score…</source>
        <translation>比分清零(&amp;R)…</translation>
    </message>
    <message>
        <source>Set the score of %1 against %2 with these coins back to 0–0? This cannot be undone.</source>
        <translation>把 %1 对 %2 在这组硬币下的比分清为 0–0 吗？此操作无法撤销。</translation>
    </message>
    <message>
        <source>S&amp;how the answer</source>
        <translation>看答案(&amp;H)</translation>
    </message>
    <message>
        <source>Show the answer</source>
        <translation>看答案</translation>
    </message>
</context>
<context>
    <name>coin::NewGamePage</name>
    <message>
        <source>Piles</source>
        <translation>两堆的枚数</translation>
    </message>
    <message>
        <source>Deal for me</source>
        <translation>随机摆</translation>
    </message>
    <message>
        <source>Choose</source>
        <translation>自己定</translation>
    </message>
    <message>
        <source>Who starts</source>
        <translation>先手</translation>
    </message>
    <message>
        <source>New game</source>
        <translation>新游戏</translation>
    </message>
    <message>
        <source>Number of %1</source>
        <translation>%1 的枚数</translation>
    </message>
    <message>
        <source>A friend</source>
        <translation>朋友</translation>
    </message>
    <message>
        <source>Which game shall we show?</source>
        <translation>要演示哪一局？</translation>
    </message>
    <message>
        <source>Against</source>
        <translation>对手</translation>
    </message>
    <message>
        <source>How many</source>
        <translation>硬币数</translation>
    </message>
</context>
<context>
    <name>coin::NoteView</name>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>Explanation</source>
        <translation>说明</translation>
    </message>
    <message>
        <source>%1, plus %2</source>
        <translation>%1，加上 %2</translation>
    </message>
</context>
<context>
    <name>coin::PileFields</name>
    <message>
        <source>Number of %1</source>
        <translation>%1 的枚数</translation>
    </message>
</context>
<context>
    <name>coin::PileView</name>
    <message>
        <source>%1 in the hand</source>
        <translation>手中有 %1 枚</translation>
    </message>
    <message>
        <source>Pile of %1</source>
        <translation>%1 堆</translation>
    </message>
    <message>
        <source>, </source>
        <translation>，</translation>
    </message>
    <message numerus="yes">
        <source>coin(s) of %1</source>
        <extracomment>Follows the field that holds the number of coins.</extracomment>
        <translation>
            <numerusform>枚 %1 分</numerusform>
        </translation>
    </message>
    <message>
        <source>Number of %1</source>
        <translation>%1 的枚数</translation>
    </message>
    <message>
        <source>Fewer %1</source>
        <translation>减少 %1</translation>
    </message>
    <message>
        <source>More %1</source>
        <translation>增加 %1</translation>
    </message>
    <message>
        <source>this way leaves %1</source>
        <translation>这样取剩 %1 枚</translation>
    </message>
    <message>
        <source>leaves %1</source>
        <translation>剩 %1</translation>
    </message>
    <message>
        <source>this way uses %1 set aside</source>
        <translation>这样取要动用放一边的 %1 枚</translation>
    </message>
    <message>
        <source>uses %1 aside</source>
        <translation>动用一边的 %1 枚</translation>
    </message>
</context>
<context>
    <name>coin::Play</name>
    <message>
        <source>New deal</source>
        <translation>换个局面</translation>
    </message>
    <message>
        <source>Rematch</source>
        <translation>再来一局</translation>
    </message>
    <message>
        <source>%1 decides</source>
        <translation>由 %1 决定</translation>
    </message>
    <message>
        <source>One choice wins this game: who starts.</source>
        <translation>这一局只看一个选择：谁先手。</translation>
    </message>
    <message>
        <source>Nobody had a choice here. In a new deal, you decide who starts.</source>
        <translation>这一局谁都没得选。换新局面后，由你决定谁先手。</translation>
    </message>
    <message>
        <source>%1 against %2</source>
        <translation>%1 对 %2</translation>
    </message>
    <message>
        <source>You will take turns to decide how a game opens.</source>
        <translation>你们轮流决定怎样开局。</translation>
    </message>
    <message>
        <source>You will decide how the game opens.</source>
        <translation>由你决定怎样开局。</translation>
    </message>
    <message>
        <source>%1 will start.</source>
        <translation>%1 是先手。</translation>
    </message>
    <message>
        <source>Take the first turn, or let the other player start.</source>
        <translation>你来取第 1 次，或者让对方先取。</translation>
    </message>
    <message>
        <source>Restart with %1 first</source>
        <translation>让 %1 当先手，重新开始</translation>
    </message>
    <message>
        <source>Play a duel</source>
        <translation>比一场</translation>
    </message>
    <message>
        <source>You have played on in another window. Here is where your game stands.</source>
        <translation>你在另一个窗口里继续玩过。这是现在的局面。</translation>
    </message>
    <message>
        <source>The game that you had begun waits under Game → Recent games.</source>
        <translation>刚才没下完的那局在“游戏 → 最近的游戏”里。</translation>
    </message>
    <message>
        <source>Practice for %1, because a choice was undone.</source>
        <translation>这局对 %1 只算练习，因为撤销过一次选择。</translation>
    </message>
    <message>
        <source>Practice for %1, because a hint gave the answer.</source>
        <translation>这局对 %1 只算练习，因为提示给出了答案。</translation>
    </message>
    <message>
        <source>Practice for %1, because Why or the map was open.</source>
        <translation>这局对 %1 只算练习，因为打开过“为什么”或胜负图。</translation>
    </message>
    <message>
        <source>Practice for %1, because Group counted the turns.</source>
        <translation>这局对 %1 只算练习，因为“分组”替你数了次数。</translation>
    </message>
    <message>
        <source>Practice for %1, because Next made a choice.</source>
        <translation>这局对 %1 只算练习，因为“下一页”替你做了选择。</translation>
    </message>
    <message>
        <source>Practice, because these piles have been tried before.</source>
        <translation>这局只算练习，因为这个局面已经试过。</translation>
    </message>
    <message>
        <source>Practice, because the piles or the players were changed.</source>
        <translation>这局只算练习，因为中途改过硬币或玩家。</translation>
    </message>
    <message>
        <source>Practice, because the file had moves in it.</source>
        <translation>这局只算练习，因为文件里已经有走法。</translation>
    </message>
    <message>
        <source>Practice, because this game has had its result.</source>
        <translation>这局已经有过结果，再下只算练习。</translation>
    </message>
    <message>
        <source>Flawless wins in a row: %1. Best: %2.</source>
        <translation>连续无失误获胜：%1 局。最佳：%2 局。</translation>
    </message>
    <message>
        <source>Three wins in a row with no mistake earn a medal.</source>
        <translation>连续三局无失误获胜，就能得到奖牌。</translation>
    </message>
    <message>
        <source>Flawless wins in a row: %1. The medal takes %2 more.</source>
        <translation>连续无失误获胜：%1 局。再赢 %2 局就有奖牌。</translation>
    </message>
    <message>
        <source>Skip to the end</source>
        <translation>直接看结果</translation>
    </message>
    <message>
        <source>You won in practice</source>
        <translation>你赢了这局练习</translation>
    </message>
    <message>
        <source>That earns no point. A new deal counts.</source>
        <translation>练习不得分。换个局面就算分。</translation>
    </message>
    <message>
        <source>You won!</source>
        <translation>你赢了！</translation>
    </message>
    <message>
        <source>A flawless win!</source>
        <translation>无失误获胜！</translation>
    </message>
    <message>
        <source>You won, after a mistake</source>
        <translation>你赢了，不过中途有失误</translation>
    </message>
    <message>
        <source>Not this time</source>
        <translation>这局没赢</translation>
    </message>
    <message>
        <source>Practise on the same piles, or play a new deal for a point.</source>
        <translation>可以用同样的局面练习，也可以换个局面去得分。</translation>
    </message>
    <message>
        <source>Try these again</source>
        <translation>原局面再试</translation>
    </message>
    <message>
        <source>Again, with %1 first</source>
        <translation>再来，%1 先手</translation>
    </message>
    <message>
        <source>A point for %1</source>
        <translation>%1 得 1 分</translation>
    </message>
    <message>
        <source>A rematch is practice: %1 decides on the same piles.</source>
        <translation>再来一局只算练习：局面不变，由 %1 决定。</translation>
    </message>
    <message>
        <source>A rematch is practice: %1 starts on the same piles.</source>
        <translation>再来一局只算练习：局面不变，由 %1 先取。</translation>
    </message>
    <message>
        <source>You won the medal!</source>
        <translation>你得到了奖牌！</translation>
    </message>
    <message>
        <source>Three flawless wins in a row</source>
        <translation>连续三局无失误获胜</translation>
    </message>
    <message>
        <source>Go on?</source>
        <translation>继续吗？</translation>
    </message>
    <message>
        <source>See the last game</source>
        <translation>看最后一局</translation>
    </message>
    <message>
        <source>That is three in a row.</source>
        <translation>这是连续的第三局。</translation>
    </message>
    <message>
        <source>You began this game before your last mistake, so it does not count for the medal.</source>
        <translation>这局是在你上次失误之前开始的，所以不计入奖牌。</translation>
    </message>
    <message>
        <source>If you show the answer, this game is practice.</source>
        <translation>看了答案，这局就只算练习。</translation>
    </message>
    <message>
        <source>Your decision</source>
        <translation>由你决定</translation>
    </message>
    <message>
        <source>You can win only if %1 goes wrong.</source>
        <translation>只有 %1 出错，你才能赢。</translation>
    </message>
</context>
<context>
    <name>coin::PlayedOutView</name>
    <message>
        <source>Show who wins from every pair of piles</source>
        <translation>看看每种局面谁会赢</translation>
    </message>
    <message>
        <source>Every choice</source>
        <translation>每种选择</translation>
    </message>
    <message>
        <source>Map</source>
        <translation>胜负图</translation>
    </message>
</context>
<context>
    <name>coin::PlayerCard</name>
    <message>
        <source>Score: %1.</source>
        <translation>得分：%1。</translation>
    </message>
    <message>
        <source>Lives: %1 of %2.</source>
        <translation>共 %2 条命，还剩 %1 条。</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>练习</translation>
    </message>
    <message>
        <source>It is for %1.</source>
        <translation>这是“%1”的比分。</translation>
    </message>
    <message>
        <source>This game is practice.</source>
        <translation>这局只算练习。</translation>
    </message>
    <message>
        <source>You · %1</source>
        <translation>你 · %1</translation>
    </message>
</context>
<context>
    <name>coin::PlayerMenu</name>
    <message>
        <source>Choose the &amp;player…</source>
        <translation>选择玩家(&amp;P)…</translation>
    </message>
</context>
<context>
    <name>coin::Players</name>
    <message>
        <source>Type a name first.</source>
        <translation>请先输入名字。</translation>
    </message>
    <message>
        <source>There is a player called “%1” already. Choose them in the list, or type another name.</source>
        <translation>已经有叫“%1”的玩家了。请在列表里选择，或换一个名字。</translation>
    </message>
    <message>
        <source>This computer has %1 players, which is the most it can keep. Remove one first.</source>
        <translation>这台电脑已有 %1 位玩家，不能再多了。请先删除一位。</translation>
    </message>
    <message>
        <source>There is a player called “%1” already. Type another name.</source>
        <translation>已经有叫“%1”的玩家了。请换一个名字。</translation>
    </message>
</context>
<context>
    <name>coin::PredictionSwitch</name>
    <message>
        <source>Prediction</source>
        <translation>预测</translation>
    </message>
    <message>
        <source>Hide the prediction (P)</source>
        <translation>隐藏预测（P）</translation>
    </message>
    <message>
        <source>Show the prediction (P)</source>
        <translation>显示预测（P）</translation>
    </message>
</context>
<context>
    <name>coin::PresetCard</name>
    <message>
        <source>Two ways to make 115.
Now your moves matter.</source>
        <translation>有两种取法。
怎么取很重要。</translation>
    </message>
    <message>
        <source>Four ways to make 115.
The hardest.</source>
        <translation>有四种取法。
最难。</translation>
    </message>
    <message>
        <source>Any two coins,
and any target.</source>
        <translation>任意两种硬币，
任意总额。</translation>
    </message>
    <message>
        <source>One way to make 115.
Choose who starts.</source>
        <translation>只有一种取法。
只需选谁先手。</translation>
    </message>
    <message>
        <source>You have won the medal for these coins.</source>
        <translation>你已经得到这套硬币的奖牌。</translation>
    </message>
    <message>
        <source>You have won their upside-down medal.</source>
        <translation>你已经得到这套硬币“胜负颠倒”的奖牌。</translation>
    </message>
</context>
<context>
    <name>coin::ProgressView</name>
    <message>
        <source>Progress</source>
        <translation>进度</translation>
    </message>
</context>
<context>
    <name>coin::PuzzleList</name>
    <message>
        <source>%1 of %2 solved</source>
        <translation>已过 %1 关，共 %2 关</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>解谜</translation>
    </message>
    <message>
        <source>Go on with %1</source>
        <translation>进入第 %1 关</translation>
    </message>
    <message>
        <source>Go on with %1.%2</source>
        <translation>进入第 %1.%2 关</translation>
    </message>
    <message>
        <source>The chapters</source>
        <translation>全部章节</translation>
    </message>
    <message>
        <source>Your teacher&apos;s set</source>
        <translation>老师的题集</translation>
    </message>
    <message>
        <source>solved</source>
        <translation>已过关</translation>
    </message>
    <message>
        <source>Puzzle %1</source>
        <translation>第 %1 关</translation>
    </message>
    <message>
        <source>Puzzle %1.%2</source>
        <translation>第 %1.%2 关</translation>
    </message>
    <message>
        <source>Solved</source>
        <translation>已过关</translation>
    </message>
    <message>
        <source>Solved with a star</source>
        <translation>已过关，获得星星</translation>
    </message>
    <message>
        <source>Copy results</source>
        <translation>复制成绩</translation>
    </message>
    <message>
        <source>Copied. Paste it into a message to your teacher, or into the class&apos;s sheet.</source>
        <translation>已复制。可以粘贴到发给老师的消息里，或班级的表格里。</translation>
    </message>
    <message>
        <source>Who is playing?</source>
        <translation>你是谁？</translation>
    </message>
    <message>
        <source>%1.  %2</source>
        <translation>（%1）%2</translation>
    </message>
    <message>
        <source>Copy everyone&apos;s results</source>
        <translation>复制所有人的成绩</translation>
    </message>
    <message>
        <source>Choose the player</source>
        <translation>选择玩家</translation>
    </message>
    <message>
        <source>Nobody has tried this set on this computer yet.</source>
        <translation>这台电脑上还没有人做过这个题集。</translation>
    </message>
    <message numerus="yes">
        <source>Copied the results of %1 player(s). Paste them into a spreadsheet.</source>
        <translation>
            <numerusform>已复制 %1 位玩家的成绩。请粘贴到电子表格里。</numerusform>
        </translation>
    </message>
    <message>
        <source>right first time, or three times in a row</source>
        <translation>一次做对，或连对 3 道</translation>
    </message>
</context>
<context>
    <name>coin::Puzzles</name>
    <message>
        <source>All puzzles</source>
        <translation>全部关卡</translation>
    </message>
    <message numerus="yes">
        <source>%1 coin(s) added</source>
        <translation>
            <numerusform>已添 %1 枚</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 will start.</source>
        <translation>%1 是先手。</translation>
    </message>
    <message>
        <source>Add %1</source>
        <translation>添 %1</translation>
    </message>
    <message>
        <source>Start again</source>
        <translation>重新添</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>检验</translation>
    </message>
    <message>
        <source>Not this time</source>
        <translation>没有过关</translation>
    </message>
    <message>
        <source>Not yet</source>
        <translation>还不对</translation>
    </message>
    <message>
        <source>Solved!</source>
        <translation>过关！</translation>
    </message>
    <message>
        <source>Next chapter</source>
        <translation>下一章</translation>
    </message>
    <message>
        <source>Next puzzle</source>
        <translation>下一关</translation>
    </message>
    <message>
        <source>%1 of %2 solved</source>
        <translation>已过 %1 关，共 %2 关</translation>
    </message>
    <message>
        <source>%1 · %2 of %3</source>
        <translation>%1 · %2/%3</translation>
    </message>
    <message>
        <source>Watch one round</source>
        <translation>看看什么是一轮</translation>
    </message>
    <message>
        <source>Watch %1 first</source>
        <translation>先看 %1 怎么取</translation>
    </message>
    <message>
        <source>Then you complete the round.</source>
        <translation>然后你来补完这一轮。</translation>
    </message>
    <message>
        <source>A round takes %1 in all.</source>
        <translation>一轮一共取 %1。</translation>
    </message>
    <message>
        <source>Which way completes the round?</source>
        <translation>哪种取法能补完这一轮？</translation>
    </message>
    <message>
        <source>Set one round aside</source>
        <translation>把一轮放到一边</translation>
    </message>
    <message>
        <source>Set it aside</source>
        <translation>放到一边</translation>
    </message>
    <message>
        <source>Try new piles</source>
        <translation>换个局面再试</translation>
    </message>
    <message>
        <source>Another like it</source>
        <translation>再来一道同类的</translation>
    </message>
    <message>
        <source>See the results</source>
        <translation>查看成绩</translation>
    </message>
    <message>
        <source>You have won this puzzle&apos;s star.</source>
        <translation>你已经得到这一关的星星。</translation>
    </message>
    <message>
        <source>Start the climb</source>
        <translation>开始登高</translation>
    </message>
    <message>
        <source>This puzzle has gone on in another window. Here is where it stands.</source>
        <translation>这一关已在另一个窗口里继续。这里是最新的进度。</translation>
    </message>
    <message>
        <source>Chapter %1 is done!</source>
        <translation>第 %1 章完成！</translation>
    </message>
    <message>
        <source>%1 of %2 stars</source>
        <translation>共 %2 颗星，得到 %1 颗</translation>
    </message>
    <message>
        <source>Go on?</source>
        <translation>继续吗？</translation>
    </message>
    <message>
        <source>To win a missing star, get that puzzle right three times in a row.</source>
        <translation>想补上缺的星，就把那一关连续做对 3 次。</translation>
    </message>
    <message>
        <source>You have every star of this chapter.</source>
        <translation>这一章的星星你全拿到了。</translation>
    </message>
    <message>
        <source>See the last game</source>
        <translation>看最后一局</translation>
    </message>
    <message>
        <source>This game can no longer be won: the computer will not go wrong.</source>
        <translation>这一局已经赢不了：电脑不会取错。</translation>
    </message>
    <message>
        <source>You completed the round</source>
        <translation>你补全了这一轮</translation>
    </message>
    <message>
        <source>Answer a way with its partner, and the last turn of the round is always yours.</source>
        <translation>用互补取法应对，这一轮的最后一次就总是你的。</translation>
    </message>
    <message>
        <source>Choose as if only the coins in the piles were left.</source>
        <translation>就当只剩下两堆里的这些硬币，再来选择。</translation>
    </message>
    <message>
        <source>Then there are fewer coins to think about.</source>
        <translation>这样要考虑的硬币就少了。</translation>
    </message>
    <message>
        <source>A question to discuss, or to answer on paper</source>
        <translation>请讨论下面的问题，或把答案写在纸上</translation>
    </message>
    <message>
        <source>For piles of %1: %2</source>
        <translation>两堆是 %1 时：%2</translation>
    </message>
    <message>
        <source>Complete the round to win the star.</source>
        <translation>补全这一轮就得星。</translation>
    </message>
    <message>
        <source>That is not the partner. The two turns would take %1, and a round takes %2.</source>
        <translation>这不是互补取法。这样两次共取 %1，而一轮是 %2。</translation>
    </message>
    <message>
        <source>Now comes the round that you set aside. Answer with the partner.</source>
        <translation>现在轮到你放在一边的那一轮了。用互补取法应对。</translation>
    </message>
    <message>
        <source>Get it right first time to win the star.</source>
        <translation>第一遍就做对，可以得星。</translation>
    </message>
    <message>
        <source>%1 of %2 right in a row, for the star.</source>
        <translation>连对 %2 道可以得星，已连对 %1 道。</translation>
    </message>
    <message>
        <source>This try is practice, for no star.</source>
        <translation>这次只算练习，不得星。</translation>
    </message>
    <message>
        <source>The same piles are practice, for no star. New piles count.</source>
        <translation>原局面再试只算练习，不得星。换个局面才算数。</translation>
    </message>
    <message>
        <source>Try the same piles again, or new piles of the same kind.</source>
        <translation>可以用原局面再试，也可以换一个同类的局面。</translation>
    </message>
    <message>
        <source>Try these again</source>
        <translation>原局面再试</translation>
    </message>
    <message>
        <source>If you show the answer, this try wins no star.</source>
        <translation>看了答案，这一遍就不得星。</translation>
    </message>
    <message>
        <source>If you show the answer, the puzzle counts as solved with help.</source>
        <translation>看了答案，这一关就算“有帮助后通过”。</translation>
    </message>
    <message>
        <source>To win its star, try another like it.</source>
        <translation>想得到这一关的星星，就再来一道同类的。</translation>
    </message>
</context>
<context>
    <name>coin::ResultsView</name>
    <message>
        <source>Turns</source>
        <translation>次数</translation>
    </message>
    <message>
        <source>Winner</source>
        <translation>胜者</translation>
    </message>
    <message>
        <source>%1: %2, %3 wins.</source>
        <translation>%1：共取 %2，%3 获胜。</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>结果</translation>
    </message>
</context>
<context>
    <name>coin::RowTable</name>
    <message>
        <source>One more</source>
        <translation>加 1</translation>
    </message>
    <message>
        <source>One fewer</source>
        <translation>减 1</translation>
    </message>
    <message>
        <source>Positions</source>
        <translation>局面</translation>
    </message>
    <message>
        <source>Question (optional)</source>
        <translation>问题（选填）</translation>
    </message>
    <message>
        <source>Remark</source>
        <translation>备注</translation>
    </message>
    <message>
        <source>Row %1, %2</source>
        <extracomment>For a screen reader: a row&apos;s number, then a column&apos;s heading.</extracomment>
        <translation>第 %1 行，%2</translation>
    </message>
    <message>
        <source>Answer (optional)</source>
        <translation>答案（选填）</translation>
    </message>
    <message>
        <source>If Alice starts</source>
        <translation>Alice 先取时</translation>
    </message>
</context>
<context>
    <name>coin::RulesPicker</name>
    <message>
        <source>Coins</source>
        <translation>硬币</translation>
    </message>
    <message>
        <source>Coin 1</source>
        <translation>面值 1</translation>
    </message>
    <message>
        <source>Coin 2</source>
        <translation>面值 2</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>总额</translation>
    </message>
    <message>
        <source>Wins</source>
        <translation>赢</translation>
    </message>
    <message>
        <source>Loses</source>
        <translation>输</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>规则</translation>
    </message>
    <message>
        <source>Your coins</source>
        <translation>自选硬币</translation>
    </message>
    <message>
        <source>The last move</source>
        <translation>取最后一次的人</translation>
    </message>
</context>
<context>
    <name>coin::Sentences</name>
    <message>
        <source>%1.</source>
        <translation>%1。</translation>
    </message>
    <message>
        <source>Enter: %1</source>
        <translation>按回车键：%1</translation>
    </message>
    <message>
        <source>%1 are left.</source>
        <translation>还剩 %1。</translation>
    </message>
    <message>
        <source>Score: %1 %2, %3 %4.</source>
        <translation>比分：%1 %2 分，%3 %4 分。</translation>
    </message>
</context>
<context>
    <name>coin::SetEditor</name>
    <message>
        <source>My positions</source>
        <translation>我的题集</translation>
    </message>
    <message>
        <source>&amp;Add the table&apos;s piles</source>
        <translation>添加桌上的局面(&amp;A)</translation>
    </message>
    <message>
        <source>Paste ro&amp;ws</source>
        <translation>粘贴多行(&amp;W)</translation>
    </message>
    <message>
        <source>Move &amp;up</source>
        <translation>上移(&amp;U)</translation>
    </message>
    <message>
        <source>Move &amp;down</source>
        <translation>下移(&amp;D)</translation>
    </message>
    <message>
        <source>Re&amp;move</source>
        <translation>删除(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;New</source>
        <translation>新建(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>打开(&amp;O)…</translation>
    </message>
    <message>
        <source>&amp;Save…</source>
        <translation>保存(&amp;S)…</translation>
    </message>
    <message>
        <source>Show the &amp;class</source>
        <translation>向全班展示(&amp;C)</translation>
    </message>
    <message>
        <source>Play as pu&amp;zzles</source>
        <translation>用来解谜(&amp;Z)</translation>
    </message>
    <message>
        <source>&amp;Print…</source>
        <translation>打印(&amp;P)…</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Some of your positions are not saved in a file. Discard them?</source>
        <translation>有些局面还没有保存到文件。要放弃它们吗？</translation>
    </message>
    <message>
        <source>Save for pupi&amp;ls…</source>
        <translation>保存学生版(&amp;L)…</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>撤销</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>重做</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>标题</translation>
    </message>
    <message>
        <source>Task as a puzzle</source>
        <translation>作为关卡时的任务</translation>
    </message>
</context>
<context>
    <name>coin::Shower</name>
    <message>
        <source>A shower of coins</source>
        <translation>硬币雨</translation>
    </message>
</context>
<context>
    <name>coin::SortedView</name>
    <message>
        <source>%1 won</source>
        <translation>%1 赢的</translation>
    </message>
    <message>
        <source>%1 won: odd</source>
        <translation>%1 赢的：奇数</translation>
    </message>
    <message>
        <source>%1 won: even</source>
        <translation>%1 赢的：偶数</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>Our games</source>
        <translation>我们玩过的几局</translation>
    </message>
    <message numerus="yes">
        <source>and %1 more game(s)</source>
        <translation>
            <numerusform>还有 %1 局</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>coin::Stepper</name>
    <message>
        <source>%1: less</source>
        <translation>减小 %1</translation>
    </message>
    <message>
        <source>%1: more</source>
        <translation>增大 %1</translation>
    </message>
</context>
<context>
    <name>coin::StripView</name>
    <message>
        <source>W</source>
        <extracomment>One character each, for a position that wins and for one that loses.</extracomment>
        <translation>胜</translation>
    </message>
    <message>
        <source>L</source>
        <translation>败</translation>
    </message>
    <message>
        <source>Call %1</source>
        <translation>标“%1”</translation>
    </message>
    <message>
        <source>You win if some move leaves the other player an L.</source>
        <translation>能给对方留下“败”，你就必胜。</translation>
    </message>
    <message>
        <source>You lose if you cannot move, or every move leaves a W.</source>
        <translation>没法取，或怎么取都留下“胜”，你就必败。</translation>
    </message>
    <message>
        <source>%1  and  %2  make  %3</source>
        <translation>%1  与  %2  合起来是  %3</translation>
    </message>
    <message>
        <source>Row of wins and losses</source>
        <translation>胜败标记行</translation>
    </message>
    <message>
        <source>The row from 0: %1.</source>
        <translation>从 0 开始依次是：%1。</translation>
    </message>
    <message>
        <source>take %1</source>
        <translation>取 %1 枚</translation>
    </message>
</context>
<context>
    <name>coin::SumView</name>
    <message>
        <source>Sum</source>
        <translation>算式</translation>
    </message>
</context>
<context>
    <name>coin::Table</name>
    <message>
        <source>Table</source>
        <translation>桌面</translation>
    </message>
    <message>
        <source>Left and Right choose a pile, Up picks up a coin, Down puts one back, and Space takes a turn.</source>
        <translation>左右方向键选择一堆，上方向键拿起 1 枚，下方向键放回 1 枚，空格键取 1 次。</translation>
    </message>
    <message>
        <source>Upside down: whoever takes the last turn loses</source>
        <translation>规则反转：取最后一次的人输</translation>
    </message>
</context>
<context>
    <name>coin::TaskReportView</name>
    <message>
        <source>Paste new output</source>
        <translation>粘贴新的输出</translation>
    </message>
    <message>
        <source>Show why</source>
        <translation>演示原因</translation>
    </message>
    <message>
        <source>Close this mark</source>
        <translation>关闭这个结果</translation>
    </message>
</context>
<context>
    <name>coin::TaskView</name>
    <message>
        <source>Copied.</source>
        <translation>已复制。</translation>
    </message>
    <message>
        <source>Programming language</source>
        <translation>编程语言</translation>
    </message>
    <message>
        <source>Paste the starter into a file called %1, and finish its function winningPlayer.</source>
        <translation>把程序框架粘贴到文件 %1 里，再写完其中的函数 winningPlayer。</translation>
    </message>
    <message>
        <source>To mark it, run this in PowerShell:</source>
        <translation>在 PowerShell 里运行这条命令来批改：</translation>
    </message>
    <message>
        <source>To mark it, run this in a terminal:</source>
        <translation>在终端里运行这条命令来批改：</translation>
    </message>
    <message>
        <source>Copy the starter</source>
        <translation>复制程序框架</translation>
    </message>
    <message>
        <source>Copy the command</source>
        <translation>复制命令</translation>
    </message>
    <message>
        <source>Paste the output</source>
        <translation>粘贴输出</translation>
    </message>
    <message>
        <source>Task</source>
        <translation>任务</translation>
    </message>
    <message>
        <source>To mark it, run this in PowerShell. If py is not found, type python instead:</source>
        <translation>在 PowerShell 里运行下面的命令来批改。如果找不到 py，请改用 python：</translation>
    </message>
    <message>
        <source>No terminal? Run it in any editor, and paste or drop the 100 lines that it prints here.</source>
        <translation>没有终端？在任何编辑器里运行，再把输出的 100 行粘贴或拖到这里。</translation>
    </message>
    <message>
        <source>Choose a &amp;folder…</source>
        <translation>选择文件夹(&amp;F)…</translation>
    </message>
    <message>
        <source>The folder with the class&apos;s files</source>
        <translation>存放全班文件的文件夹</translation>
    </message>
    <message>
        <source>Choose f&amp;iles…</source>
        <translation>选择文件(&amp;I)…</translation>
    </message>
    <message>
        <source>The class&apos;s files</source>
        <translation>全班的文件</translation>
    </message>
    <message>
        <source>Mark a class…</source>
        <translation>批改全班…</translation>
    </message>
    <message>
        <source>Choose a folder or several files, or drop them on this page</source>
        <translation>选择一个文件夹或几个文件，也可以把它们拖到这一页上</translation>
    </message>
    <message>
        <source>Marking the class…</source>
        <translation>正在批改全班…</translation>
    </message>
</context>
<context>
    <name>coin::Toolbar</name>
    <message>
        <source>%1 (%2)</source>
        <extracomment>What a button does, then its key.</extracomment>
        <translation>%1（%2）</translation>
    </message>
</context>
<context>
    <name>coin::Tray</name>
    <message>
        <source>Earlier ways</source>
        <translation>前面的取法</translation>
    </message>
    <message>
        <source>Later ways</source>
        <translation>后面的取法</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>分组</translation>
    </message>
    <message>
        <source>Sort the coins into one bundle for each turn</source>
        <translation>把每次取的硬币分为一组</translation>
    </message>
    <message>
        <source>Target: %1</source>
        <translation>每次要取：%1</translation>
    </message>
    <message>
        <source>take</source>
        <translation>要取</translation>
    </message>
</context>
<context>
    <name>coin::TurnRowView</name>
    <message>
        <source>Turns</source>
        <translation>过程</translation>
    </message>
    <message numerus="yes">
        <source>%1 turn(s) played.</source>
        <translation>
            <numerusform>已取 %1 次。</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>coin::WhyView</name>
    <message>
        <source>The working</source>
        <translation>推理过程</translation>
    </message>
    <message>
        <source>Map</source>
        <translation>胜负图</translation>
    </message>
    <message>
        <source>Show who wins from every pair of piles</source>
        <translation>看看每种局面谁会赢</translation>
    </message>
</context>
<context>
    <name>coin::Workbench</name>
    <message>
        <source>The table has other rules than this set, so the winner here may differ.</source>
        <translation>桌上的规则与本题集不同，所以这里的胜者可能不一样。</translation>
    </message>
    <message numerus="yes">
        <source>Added %1 row(s).</source>
        <translation>
            <numerusform>已添加 %1 行。</numerusform>
        </translation>
    </message>
    <message>
        <source>That is too much text for a set, so nothing has changed.</source>
        <translation>文字太多，题集放不下，所以没有做任何更改。</translation>
    </message>
    <message>
        <source>Save the set, or your changes will end with the program.</source>
        <translation>请保存题集，否则退出程序后修改会丢失。</translation>
    </message>
    <message>
        <source>Another window changed these positions at the same time. Its rows are added at the end.</source>
        <translation>另一个窗口同时修改了这个题集。它的行已添加到末尾。</translation>
    </message>
    <message numerus="yes">
        <source>Skipped %1 more line(s).</source>
        <translation>
            <numerusform>另外还跳过了 %1 行。</numerusform>
        </translation>
    </message>
    <message>
        <source>Those cells do not fit here. Paste them further to the left.</source>
        <translation>这里放不下这些单元格。请粘贴到靠左的位置。</translation>
    </message>
    <message>
        <source>Your positions are from a newer Coin Game, so this is a new set.</source>
        <translation>你的局面来自较新版本的游戏，所以这是一个新题集。</translation>
    </message>
    <message>
        <source>Your positions could not be read, so this is a new set.</source>
        <translation>你的局面无法读取，所以这是一个新题集。</translation>
    </message>
</context>
<context>
    <name>coin::WorksheetDialog</name>
    <message>
        <source>Worksheet</source>
        <translation>练习单</translation>
    </message>
    <message>
        <source>Letter</source>
        <translation>美式信纸</translation>
    </message>
    <message>
        <source>&amp;Difficulty:</source>
        <translation>难度(&amp;D)：</translation>
    </message>
    <message>
        <source>Sheet &amp;number:</source>
        <translation>练习单编号(&amp;N)：</translation>
    </message>
    <message>
        <source>P&amp;aper:</source>
        <translation>纸张(&amp;A)：</translation>
    </message>
    <message>
        <source>Put the answer &amp;key in a file of its own</source>
        <translation>参考答案另存为单独的文件(&amp;K)</translation>
    </message>
    <message>
        <source>Easier</source>
        <translation>基础</translation>
    </message>
    <message>
        <source>Usual</source>
        <translation>标准</translation>
    </message>
    <message>
        <source>Harder</source>
        <translation>提高</translation>
    </message>
    <message>
        <source>&amp;Problems:</source>
        <translation>题数(&amp;P)：</translation>
    </message>
    <message>
        <source>&amp;Versions:</source>
        <translation>套数(&amp;V)：</translation>
    </message>
    <message>
        <source>Each further version takes the next number.</source>
        <translation>每多 1 套，编号依次加 1。</translation>
    </message>
    <message>
        <source>Start with a &amp;worked example</source>
        <translation>开头放一道例题(&amp;W)</translation>
    </message>
    <message>
        <source>Add a pattern to find and two &amp;open questions</source>
        <translation>加上找规律和两道开放题(&amp;O)</translation>
    </message>
    <message>
        <source>The same choices and number give the same sheet again.</source>
        <translation>选项和编号相同，得到的练习单就相同。</translation>
    </message>
    <message numerus="yes">
        <source>The sheet has your %1 position(s). To change their rules, edit the set.</source>
        <translation>
            <numerusform>练习单包含你的 %1 个局面。要更改规则，请编辑题集。</numerusform>
        </translation>
    </message>
    <message>
        <source>These characters cannot be printed, and would leave gaps: %1.</source>
        <translation>这些字符无法打印，会留下空白：%1。</translation>
    </message>
    <message>
        <source>, </source>
        <translation>，</translation>
    </message>
</context>
<context>
    <name>main</name>
    <message>
        <source>Cannot open a window: no display was found, or Qt has no plugin for it. The commands solve, check and table need none.</source>
        <translation>无法打开窗口：没有找到显示器，或 Qt 缺少相应的插件。solve、check 和 table 命令不需要显示器。</translation>
    </message>
</context>
</TS>
