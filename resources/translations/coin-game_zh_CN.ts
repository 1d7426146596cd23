<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN">
<context>
    <name>Challenge</name>
    <message>
        <source>%1 sets the piles</source>
        <translation>由 %1 摆硬币</translation>
    </message>
    <message>
        <source>%1 chooses who starts</source>
        <translation>由 %1 决定谁先走</translation>
    </message>
    <message>
        <source>The roles swap each game.</source>
        <translation>每局互换角色。</translation>
    </message>
    <message>
        <source>Streak: %1. Best: %2.</source>
        <translation>连胜：%1。最佳：%2。</translation>
    </message>
    <message>
        <source>%1 chose well.</source>
        <translation>%1 选对了。</translation>
    </message>
    <message>
        <source>%1 chose the losing side, and won anyway.</source>
        <translation>%1 选了必败的一方，却还是赢了。</translation>
    </message>
    <message>
        <source>The choice was right, but %1.</source>
        <translation>先后选对了，但是 %1。</translation>
    </message>
    <message>
        <source>A miss: %1 is a win for whoever goes second (%2).</source>
        <translation>选错了：%1 是后手胜（%2）。</translation>
    </message>
    <message>
        <source>A miss: %1 is a win for whoever starts (%2).</source>
        <translation>选错了：%1 是先手胜（%2）。</translation>
    </message>
</context>
<context>
    <name>CommandLine</name>
    <message>
        <source>The option “%1” is unknown. The options are: %2.</source>
        <translation>没有“%1”这个选项。可用的选项有：%2。</translation>
    </message>
    <message>
        <source>The option %1 needs a value; --help lists them.</source>
        <translation>选项 %1 需要一个值；详见 --help。</translation>
    </message>
    <message>
        <source>The option %1 does not go with this command, which takes: %2.</source>
        <translation>选项 %1 不适用于此命令。此命令可用：%2。</translation>
    </message>
    <message>
        <source>The option %1 needs the two piles, X and Y.</source>
        <translation>选项 %1 需要同时给出两堆的数量 X 和 Y。</translation>
    </message>
    <message>
        <source>Give two piles, X and Y, not “%1”; --help shows how.</source>
        <translation>请给出两堆的数量 X 和 Y，而不是“%1”；详见 --help。</translation>
    </message>
    <message>
        <source>Give two piles or one file, not “%1”; --help shows how.</source>
        <translation>请给出两堆的数量或一个文件，而不是“%1”；详见 --help。</translation>
    </message>
    <message>
        <source>--first cannot change “%1”, which has moves already.</source>
        <translation>“%1”已有走法记录，不能用 --first 更改先手。</translation>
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
        <translation>用法：
  coin-game [X Y [RULES] | FILE] [--alice KIND] [--bob KIND] [--first alice|bob]
            [--present] [--lesson] [--lang en|zh]     打开窗口
  coin-game solve (X Y [RULES] | FILE) [--explain]    输出胜者：Alice 或 Bob
  coin-game table X Y [RULES]                         以 CSV 输出从 0,0 到 X,Y 的所有胜者
  coin-game --help | --version

X 和 Y 是两堆硬币的数量：0 到 10,000；solve 最大可到 10^18。
不给数量也不给文件时，窗口接着上一局继续。

RULES  --coins A,B              硬币面值，1 到 1,000（默认 75,10）
       --target T               每步要取的总额，1 到 1,000（默认 115）
       --last-move wins|loses   走最后一步者胜或负（默认 wins）
KIND   human（真人）、computer（完美电脑）、easy（简单）或 medium（中等）

退出状态：0 完成，2 输入有误，1 其他错误。
</translation>
    </message>
</context>
<context>
    <name>FileCommands</name>
    <message>
        <source>Open a game</source>
        <translation>打开对局</translation>
    </message>
    <message>
        <source>Coin games (*.coingame)</source>
        <translation>硬币游戏对局 (*.coingame)</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>所有文件 (*)</translation>
    </message>
    <message>
        <source>Save the game</source>
        <translation>保存对局</translation>
    </message>
    <message>
        <source>Export the map</source>
        <translation>导出胜负图</translation>
    </message>
    <message>
        <source>PNG pictures (*.png)</source>
        <translation>PNG 图片 (*.png)</translation>
    </message>
    <message>
        <source>Save the worksheet</source>
        <translation>保存练习卷</translation>
    </message>
    <message>
        <source>PDF documents (*.pdf)</source>
        <translation>PDF 文档 (*.pdf)</translation>
    </message>
    <message>
        <source>Saved “%1”.</source>
        <translation>已保存“%1”。</translation>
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
        <translation>这是一个文件夹</translation>
    </message>
    <message>
        <source>Cannot read “%1”: a game file holds at most %2 MiB.</source>
        <translation>无法读取“%1”：对局文件最大为 %2 MiB。</translation>
    </message>
    <message>
        <source>Cannot write “%1”: %2.</source>
        <translation>无法写入“%1”：%2。</translation>
    </message>
</context>
<context>
    <name>GameFile</name>
    <message>
        <source>Move %1 is illegal: %2 makes %3, not %4.</source>
        <translation>第 %1 步不合规则：%2 的总额是 %3，不是 %4。</translation>
    </message>
    <message>
        <source>Move %1 is illegal: it takes %2, and the piles are %3.</source>
        <translation>第 %1 步不合规则：要取 %2，而两堆只有 %3。</translation>
    </message>
    <message>
        <source>Cannot open “%1”. %2</source>
        <translation>无法打开“%1”。%2</translation>
    </message>
</context>
<context>
    <name>Input</name>
    <message>
        <source>“%1” is ambiguous: the point may mark thousands or decimals. Use a whole number from %2 to %3.</source>
        <translation>“%1”有歧义：圆点可能是千位分隔符，也可能是小数点。请用 %2 到 %3 的整数。</translation>
    </message>
    <message>
        <source>“%1” is negative. Use a whole number from %2 to %3.</source>
        <translation>“%1”是负数。请用 %2 到 %3 的整数。</translation>
    </message>
    <message>
        <source>“%1” is a fraction. Use a whole number from %2 to %3.</source>
        <translation>“%1”不是整数。请用 %2 到 %3 的整数。</translation>
    </message>
    <message>
        <source>“%1” is not a number. Use a whole number from %2 to %3.</source>
        <translation>“%1”不是数字。请用 %2 到 %3 的整数。</translation>
    </message>
    <message>
        <source>“%1” is out of range. Use a whole number from %2 to %3.</source>
        <translation>“%1”超出范围。请用 %2 到 %3 的整数。</translation>
    </message>
    <message>
        <source>“%1” is not two coin values. Write them like 75,10.</source>
        <translation>“%1”不是两个面值。请写成 75,10 的形式。</translation>
    </message>
    <message>
        <source>“%1” is not known here. Use one of: %2.</source>
        <translation>无法识别“%1”。请用以下之一：%2。</translation>
    </message>
    <message>
        <source>“%1” has %2 characters. A name may have %3.</source>
        <translation>“%1”有 %2 个字符，而名字最多 %3 个。</translation>
    </message>
    <message>
        <source>“%1” holds a line break or a control character, which a name may not.</source>
        <translation>“%1”含有换行或控制字符，不能用作名字。</translation>
    </message>
    <message>
        <source>Coins of %1 and %2 cannot make %3: they make only multiples of %4.</source>
        <translation>面值 %1 和 %2 凑不出 %3：它们只能凑出 %4 的倍数。</translation>
    </message>
    <message>
        <source>Coins of %1 and %2 cannot make %3: every mix of them is under it or over it.</source>
        <translation>面值 %1 和 %2 凑不出 %3：怎样搭配都不是少了就是多了。</translation>
    </message>
</context>
<context>
    <name>JsonField</name>
    <message>
        <source>Line %1 is neither UTF-8 nor UTF-16 text. Save the file as UTF-8.</source>
        <translation>第 %1 行不是 UTF-8 或 UTF-16 文本。请将文件另存为 UTF-8。</translation>
    </message>
    <message>
        <source>The file is empty.</source>
        <translation>文件是空的。</translation>
    </message>
    <message>
        <source>The file is cut off at line %1.</source>
        <translation>文件在第 %1 行被截断。</translation>
    </message>
    <message>
        <source>Line %1 is not valid JSON: %2.</source>
        <translation>第 %1 行不是有效的 JSON：%2。</translation>
    </message>
    <message>
        <source>Line %1 repeats the key “%2”.</source>
        <translation>第 %1 行重复了键“%2”。</translation>
    </message>
    <message>
        <source>The key “%1” is unknown. The keys are: %2.</source>
        <translation>无法识别键“%1”。可用的键有：%2。</translation>
    </message>
    <message>
        <source>Version %1 is from a newer Coin Game. This one reads version %2.</source>
        <translation>版本 %1 来自更新的硬币游戏。本程序能读取版本 %2。</translation>
    </message>
    <message>
        <source>A number belongs here.</source>
        <translation>这里应是一个数字。</translation>
    </message>
    <message>
        <source>Two numbers belong here, like [5, 16].</source>
        <translation>这里应是两个数字，例如 [5, 16]。</translation>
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
        <translation>位置 %1：%2</translation>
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
        <translation>这里应是带引号的文字。</translation>
    </message>
</context>
<context>
    <name>MapPlot</name>
    <message>
        <source>%1 across, %2 up</source>
        <translation>横轴：%1，纵轴：%2</translation>
    </message>
    <message>
        <source>wins</source>
        <translation>胜</translation>
    </message>
    <message>
        <source>loses</source>
        <translation>负</translation>
    </message>
    <message>
        <source>Player to move</source>
        <translation>轮到的一方</translation>
    </message>
</context>
<context>
    <name>Prompt</name>
    <message>
        <source>Set the piles</source>
        <translation>摆好硬币</translation>
    </message>
    <message>
        <source>Then %1 chooses who starts.</source>
        <translation>然后由 %1 决定谁先走。</translation>
    </message>
    <message>
        <source>Ready</source>
        <translation>摆好了</translation>
    </message>
    <message>
        <source>Who should start?</source>
        <translation>该让谁先走？</translation>
    </message>
    <message>
        <source>Choose so that %1 wins.</source>
        <translation>怎样选才能让 %1 获胜？</translation>
    </message>
    <message>
        <source>%1 starts</source>
        <translation>%1 先走</translation>
    </message>
    <message>
        <source>Game over</source>
        <translation>对局结束</translation>
    </message>
    <message>
        <source>Next challenge</source>
        <translation>下一关</translation>
    </message>
    <message>
        <source>In a rematch, %1 starts.</source>
        <translation>再来一局时由 %1 先走。</translation>
    </message>
    <message>
        <source>Rematch</source>
        <translation>再来一局</translation>
    </message>
    <message>
        <source>Back to the mistake</source>
        <translation>回到失误处</translation>
    </message>
    <message>
        <source>The computer is paused.</source>
        <translation>电脑已暂停。</translation>
    </message>
    <message>
        <source>The computers are playing.</source>
        <translation>两台电脑正在对弈。</translation>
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
        <translation>走一步</translation>
    </message>
    <message>
        <source>%1 is choosing coins.</source>
        <translation>%1 正在选硬币。</translation>
    </message>
    <message>
        <source>Take the next turn.</source>
        <translation>请走下一步。</translation>
    </message>
    <message>
        <source>Click coins to pick them up.</source>
        <translation>点击硬币把它拿起。</translation>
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
</context>
<context>
    <name>Printing</name>
    <message>
        <source>Cannot write to standard output: %1.</source>
        <translation>无法写入标准输出：%1。</translation>
    </message>
</context>
<context>
    <name>Sentences</name>
    <message>
        <source>one</source>
        <translation>一</translation>
    </message>
    <message>
        <source>two</source>
        <translation>两</translation>
    </message>
    <message>
        <source>three</source>
        <translation>三</translation>
    </message>
    <message>
        <source>four</source>
        <translation>四</translation>
    </message>
    <message>
        <source>five</source>
        <translation>五</translation>
    </message>
    <message>
        <source>six</source>
        <translation>六</translation>
    </message>
    <message>
        <source>seven</source>
        <translation>七</translation>
    </message>
    <message>
        <source>eight</source>
        <translation>八</translation>
    </message>
    <message>
        <source>nine</source>
        <translation>九</translation>
    </message>
    <message>
        <source>ten</source>
        <translation>十</translation>
    </message>
    <message numerus="yes">
        <source>%1 %2(s)</source>
        <extracomment>A number in words, then a coin value: &quot;four 10s&quot;.</extracomment>
        <translation>
            <numerusform>%1枚 %2 分</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 on the left</source>
        <translation>左堆的 %1</translation>
    </message>
    <message>
        <source>%1 on the right</source>
        <translation>右堆的 %1</translation>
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
        <translation>%1 分币</translation>
    </message>
    <message>
        <source>left-hand %1s</source>
        <translation>左堆 %1 分币</translation>
    </message>
    <message>
        <source>right-hand %1s</source>
        <translation>右堆 %1 分币</translation>
    </message>
    <message numerus="yes">
        <source>%1 turn(s)</source>
        <translation>
            <numerusform>%1 步</numerusform>
        </translation>
    </message>
    <message>
        <source>Take coins worth exactly %1 each turn. Whoever cannot, loses.</source>
        <translation>每步恰好取走总额 %1 的硬币，取不出的一方输。</translation>
    </message>
    <message>
        <source>Take coins worth exactly %1 each turn. Whoever moves last, loses.</source>
        <translation>每步恰好取走总额 %1 的硬币，走最后一步的一方输。</translation>
    </message>
    <message numerus="yes">
        <source>%1 way(s) to make %2 from %3 + %4: %5.</source>
        <translation>
            <numerusform>用 %3 + %4凑出 %2，有 %1 种取法：%5。</numerusform>
        </translation>
    </message>
    <message>
        <source>, </source>
        <translation>，</translation>
    </message>
    <message>
        <source>Every move is forced.</source>
        <translation>每一步都别无选择。</translation>
    </message>
    <message>
        <source>With these piles, no choice can change the winner.</source>
        <translation>在这个局面下，怎样选择都改变不了胜负。</translation>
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
        <source>%1 lacked %2 to make %3</source>
        <translation>%1 还缺 %2，凑不出 %3</translation>
    </message>
    <message>
        <source>%1 lacked %2, and so wins</source>
        <translation>%1 还缺 %2，因而获胜</translation>
    </message>
    <message numerus="yes">
        <source>%1 turn(s) left, an odd number</source>
        <translation>
            <numerusform>还剩 %1 步，是奇数</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 turn(s) left, an even number</source>
        <translation>
            <numerusform>还剩 %1 步，是偶数</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 has a way that wins with best play</source>
        <translation>只要不失误，%1 就有必胜的取法</translation>
    </message>
    <message>
        <source>Every way loses for %1 against best play</source>
        <translation>只要对手不失误，%1 怎么取都会输</translation>
    </message>
    <message>
        <source>%1 to move</source>
        <translation>轮到 %1</translation>
    </message>
    <message>
        <source>%1 took %2, leaving %3.</source>
        <translation>%1 取走 %2，剩下 %3。</translation>
    </message>
    <message>
        <source>%1 let the win go with %2 on turn %3</source>
        <translation>%1 在第 %3 步取了 %2，错失胜局</translation>
    </message>
    <message>
        <source>Take %1: it is the only way to make %2 here.</source>
        <translation>取 %1：这是眼下凑出 %2 的唯一取法。</translation>
    </message>
    <message>
        <source>Take %1, or any other: every way loses, and %2 cannot go wrong next turn.</source>
        <translation>取 %1 或别的都一样：怎么取都会输，%2 下一步也不可能走错。</translation>
    </message>
    <message numerus="yes">
        <source>Every way loses to best play. Try %1: it leaves %2 with %3 way(s) to go wrong.</source>
        <translation>
            <numerusform>对手不失误就怎么取都会输。试试 %1：这样 %2 有 %3 种走错的可能。</numerusform>
        </translation>
    </message>
    <message>
        <source>Take %1: it leaves %2, where %3 has no winning way.</source>
        <translation>取 %1：剩下 %2，%3 没有能赢的取法。</translation>
    </message>
    <message numerus="yes">
        <source>Take %1, then mirror %2 for %3 round(s). That leaves %4, with no winning way for %2.</source>
        <translation>
            <numerusform>取 %1，再用镜像取法应对 %2 共 %3 轮。最后剩下 %4，%2 没有能赢的取法。</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>已拿 %1，目标 %2</translation>
    </message>
    <message>
        <source>%1: add %2 more</source>
        <translation>%1：还差 %2</translation>
    </message>
    <message>
        <source>There are no more %1 on the table.</source>
        <translation>桌上没有更多的 %1了。</translation>
    </message>
    <message numerus="yes">
        <source>Too much: %1 make(s) %2, and a turn takes %3.</source>
        <translation>
            <numerusform>太多了：%1是 %2，而一步只取 %3。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A dead end: %1 make(s) %2, and the coins left cannot make the other %3.</source>
        <translation>
            <numerusform>行不通：%1是 %2，剩下的硬币凑不出还差的 %3。</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Explanation</name>
    <message>
        <source>So %1 wins.</source>
        <translation>所以 %1 获胜。</translation>
    </message>
    <message>
        <source>The last move loses, so %1 wins.</source>
        <translation>走最后一步者输，所以 %1 获胜。</translation>
    </message>
    <message>
        <source>Count turns</source>
        <translation>数步数</translation>
    </message>
    <message>
        <source>Remove rounds</source>
        <translation>去整轮</translation>
    </message>
    <message numerus="yes">
        <source>%1 round(s) of mirror moves, leaving %2, so %3 wins.</source>
        <translation>
            <numerusform>镜像应对 %1 轮后剩下 %2，所以 %3 获胜。</numerusform>
        </translation>
    </message>
    <message>
        <source>Both piles run out together.</source>
        <translation>两堆同时用完。</translation>
    </message>
    <message>
        <source>The %1 run out first.</source>
        <translation>%1先用完。</translation>
    </message>
    <message numerus="yes">
        <source>%1 turn(s), an odd number, so %2 wins.</source>
        <translation>
            <numerusform>共 %1 步，是奇数，所以 %2 获胜。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 turn(s), an even number, so %2 wins.</source>
        <translation>
            <numerusform>共 %1 步，是偶数，所以 %2 获胜。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 whole round(s) and one turn left over, so %2 wins.</source>
        <translation>
            <numerusform>%1 整轮之后多出一步，所以 %2 获胜。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 whole round(s) and no turn left over, so %2 wins.</source>
        <translation>
            <numerusform>正好 %1 整轮，所以 %2 获胜。</numerusform>
        </translation>
    </message>
    <message>
        <source>A turn takes %1.</source>
        <translation>每步取走：%1。</translation>
    </message>
    <message>
        <source>The %1 are never taken.</source>
        <translation>%1始终用不到。</translation>
    </message>
    <message numerus="yes">
        <source>The %1 last %2 turn(s).</source>
        <translation>
            <numerusform>%1够走 %2 步。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The %1 last %2 turn(s), with %3 over.</source>
        <translation>
            <numerusform>%1够走 %2 步，余 %3 枚。</numerusform>
        </translation>
    </message>
    <message>
        <source>%1, odd</source>
        <translation>%1，奇数</translation>
    </message>
    <message>
        <source>%1, even</source>
        <translation>%1，偶数</translation>
    </message>
    <message>
        <source>%1 is to move, and cannot.</source>
        <translation>轮到 %1，却无法再取。</translation>
    </message>
    <message>
        <source>%1 is to move, and so takes the odd turns, and the last one.</source>
        <translation>轮到 %1，因此奇数步连同最后一步都归这一方。</translation>
    </message>
    <message>
        <source>%1 moves second, and so takes the even turns, and the last one.</source>
        <translation>%1 后走，因此偶数步连同最后一步都归这一方。</translation>
    </message>
    <message>
        <source>A round is one turn each: %1.</source>
        <translation>一轮就是每人各走一步：%1。</translation>
    </message>
    <message>
        <source>Mirror ways, like %1 and %2, make a round: %3.</source>
        <translation>互为镜像的取法（如 %1 与 %2）合成一轮：%3。</translation>
    </message>
    <message>
        <source>After a whole round, the same player is to move.</source>
        <translation>一整轮之后，仍然轮到同一个人。</translation>
    </message>
    <message>
        <source>The winner can mirror each way, so whole rounds change nothing.</source>
        <translation>胜方总能用镜像取法应对，所以整轮不影响胜负。</translation>
    </message>
    <message numerus="yes">
        <source>%1 round(s), leaving %2, so %3</source>
        <translation>
            <numerusform>%1 轮后剩 %2，所以 %3 胜</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 starts with %2 and then mirrors, until just one turn is left for %3.</source>
        <translation>%1 先取 %2，再用镜像取法应对，直到只给 %3 留下最后一步。</translation>
    </message>
    <message>
        <source>From what is left, %1 cannot make %2.</source>
        <translation>用剩下的硬币，%1 凑不出 %2。</translation>
    </message>
    <message>
        <source>What is left allows just one turn, and %1 takes it.</source>
        <translation>剩下的只够走一步，由 %1 来走。</translation>
    </message>
    <message>
        <source>From what is left, %1 takes %2, and then no way fits.</source>
        <translation>在剩下的硬币里，%1 取 %2，之后就无法再取。</translation>
    </message>
    <message numerus="yes">
        <source>From what is left, nothing is better for %1 than %2. Then only %3 fits, for %4 turn(s).</source>
        <translation>
            <numerusform>在剩下的硬币里，%1 最好取 %2。之后只能取 %3，共 %4 步。</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Worksheet</name>
    <message numerus="yes">
        <source>Sheet %1, with %2 problem(s)</source>
        <translation>
            <numerusform>第 %1 号练习卷，共 %2 题</numerusform>
        </translation>
    </message>
    <message>
        <source>Coin Game</source>
        <translation>硬币游戏</translation>
    </message>
    <message>
        <source>Name:</source>
        <translation>姓名：</translation>
    </message>
    <message>
        <source>There are two piles, of coins worth %1 and %2. Alice and Bob take turns, and Alice starts.</source>
        <translation>有两堆硬币，面值分别是 %1 和 %2。Alice 和 Bob 轮流取，Alice 先走。</translation>
    </message>
    <message>
        <source>Who wins?</source>
        <translation>谁会赢？</translation>
    </message>
    <message>
        <source>Who wins with best play? If Alice, which coins should she take first?</source>
        <translation>双方都不失误时谁会赢？如果是 Alice，她第一步该取哪些硬币？</translation>
    </message>
    <message>
        <source>Turns</source>
        <translation>步数</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>第一步</translation>
    </message>
    <message>
        <source>Winner</source>
        <translation>胜者</translation>
    </message>
    <message>
        <source>Shade the piles at which the player to move loses</source>
        <translation>把轮到的一方会输的格子涂上颜色</translation>
    </message>
    <message>
        <source>Answer key</source>
        <translation>参考答案</translation>
    </message>
    <message>
        <source>Winning starts: %1.</source>
        <translation>必胜的第一步：%1。</translation>
    </message>
    <message>
        <source>, </source>
        <translation>，</translation>
    </message>
</context>
<context>
    <name>coin::Actions</name>
    <message>
        <source>Toolbar</source>
        <translation>工具栏</translation>
    </message>
    <message>
        <source>&amp;Game</source>
        <translation>游戏(&amp;G)</translation>
    </message>
    <message>
        <source>&amp;New game…</source>
        <translation>新对局(&amp;N)…</translation>
    </message>
    <message>
        <source>New game</source>
        <translation>新对局</translation>
    </message>
    <message>
        <source>Challenge</source>
        <translation>挑战</translation>
    </message>
    <message>
        <source>&amp;Challenge the computer</source>
        <translation>挑战电脑(&amp;C)</translation>
    </message>
    <message>
        <source>Challenge a &amp;friend</source>
        <translation>挑战朋友(&amp;F)</translation>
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
        <source>&amp;Reset the score</source>
        <translation>比分清零(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>退出(&amp;Q)</translation>
    </message>
    <message>
        <source>&amp;Move</source>
        <translation>走法(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Take the coins	Space</source>
        <translation>取走硬币(&amp;T)	空格</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>撤销(&amp;U)</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>撤销</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>重做(&amp;R)</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>重做</translation>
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
        <source>&amp;Pause the computer</source>
        <translation>暂停电脑(&amp;P)</translation>
    </message>
    <message>
        <source>Pa&amp;ce</source>
        <translation>速度(&amp;C)</translation>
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
        <source>&amp;View</source>
        <translation>视图(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Prediction</source>
        <translation>预测(&amp;P)</translation>
    </message>
    <message>
        <source>Prediction</source>
        <translation>预测</translation>
    </message>
    <message>
        <source>&amp;Group into turns</source>
        <translation>按步分组(&amp;G)</translation>
    </message>
    <message>
        <source>Group into turns</source>
        <translation>按步分组</translation>
    </message>
    <message>
        <source>Why panel and &amp;map</source>
        <translation>讲解面板和胜负图(&amp;M)</translation>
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
        <source>&amp;Lesson</source>
        <translation>课程(&amp;L)</translation>
    </message>
    <message>
        <source>Lesson</source>
        <translation>课程</translation>
    </message>
    <message>
        <source>&amp;Next step</source>
        <translation>下一步(&amp;N)</translation>
    </message>
    <message>
        <source>Pre&amp;vious step</source>
        <translation>上一步(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Present</source>
        <translation>演示(&amp;P)</translation>
    </message>
    <message>
        <source>Present</source>
        <translation>演示</translation>
    </message>
    <message>
        <source>&amp;Worksheet…</source>
        <translation>练习卷(&amp;W)…</translation>
    </message>
    <message>
        <source>&amp;Export the map…</source>
        <translation>导出胜负图(&amp;E)…</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>帮助(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Manual</source>
        <translation>手册(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Teacher&apos;s guide</source>
        <translation>教师指南(&amp;T)</translation>
    </message>
</context>
<context>
    <name>coin::AnySizeView</name>
    <message numerus="yes">
        <source>At one a second: %1 second(s)</source>
        <translation>
            <numerusform>每秒一步：需要 %1 秒</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>At one a second: about %1 year(s)</source>
        <translation>
            <numerusform>每秒一步：大约需要 %1 年</numerusform>
        </translation>
    </message>
    <message>
        <source>The smaller of %1 and %2 ÷ %3</source>
        <translation>取 %1 与 %2 ÷ %3 中较小的一个</translation>
    </message>
    <message>
        <source>Number of %1</source>
        <translation>%1的数量</translation>
    </message>
    <message>
        <source>Playing against dividing</source>
        <translation>逐步下完与一次除法的比较</translation>
    </message>
    <message>
        <source>By playing</source>
        <translation>逐步下完</translation>
    </message>
    <message>
        <source>By one division</source>
        <translation>做一次除法</translation>
    </message>
</context>
<context>
    <name>coin::Autosave</name>
    <message>
        <source>The last game could not be read, so this is a new one. Its file is kept as %1.</source>
        <translation>上一局无法读取，已开始新的一局。原文件保留为 %1。</translation>
    </message>
    <message>
        <source>The settings could not be read, so they are reset. Their file is kept as %1.</source>
        <translation>设置无法读取，已恢复默认。原文件保留为 %1。</translation>
    </message>
    <message>
        <source>This game is not being saved. %1</source>
        <translation>本局未能自动保存。%1</translation>
    </message>
</context>
<context>
    <name>coin::BundleView</name>
    <message>
        <source>Coins grouped into turns</source>
        <translation>按步分组的硬币</translation>
    </message>
    <message>
        <source>none</source>
        <translation>没有</translation>
    </message>
    <message>
        <source>a way</source>
        <translation>取法</translation>
    </message>
    <message>
        <source>mirror</source>
        <translation>镜像</translation>
    </message>
    <message>
        <source>never taken</source>
        <translation>取不走的</translation>
    </message>
    <message>
        <source>this decides</source>
        <translation>决定胜负</translation>
    </message>
    <message>
        <source>%1 more</source>
        <translation>另有 %1 步</translation>
    </message>
    <message>
        <source>one turn over</source>
        <translation>多出一步</translation>
    </message>
    <message>
        <source>round %1</source>
        <translation>第 %1 轮</translation>
    </message>
</context>
<context>
    <name>coin::Lesson</name>
    <message>
        <source>Pick up coins worth exactly that much. How many ways can you find?</source>
        <translation>拿起总额恰好这么多的硬币。你能找到几种取法？</translation>
    </message>
    <message>
        <source>Alice starts, and whoever cannot move loses. Guess the winner, then play.</source>
        <translation>Alice 先走，取不出的一方输。先猜谁赢，再来下。</translation>
    </message>
    <message>
        <source>New piles. Guess again, and say what your rule is.</source>
        <translation>换两堆。再猜一次，并说说你的规律。</translation>
    </message>
    <message>
        <source>One large coin fewer than last time. Who wins now?</source>
        <translation>比上次少一枚大硬币。现在谁会赢？</translation>
    </message>
    <message>
        <source>Just one small coin more. Can that matter?</source>
        <translation>只多了一枚小硬币。会有影响吗？</translation>
    </message>
    <message>
        <source>Many more small coins. Do they change the winner?</source>
        <translation>多了很多小硬币。胜者会变吗？</translation>
    </message>
    <message>
        <source>Call out any piles, and guess. What do Alice&apos;s wins have in common?</source>
        <translation>随便报两个数再猜。Alice 赢的对局有什么共同点？</translation>
    </message>
    <message>
        <source>Sort the coins into turns. How many bundles will there be?</source>
        <translation>把硬币按步分组。能分成几组？</translation>
    </message>
    <message>
        <source>Which pile runs out first this time?</source>
        <translation>这次哪一堆先用完？</translation>
    </message>
    <message>
        <source>A round is one turn each. What is left after the whole rounds?</source>
        <translation>每人各走一步算一轮。去掉整轮后还剩什么？</translation>
    </message>
    <message>
        <source>Pair these up too. Is a turn left over?</source>
        <translation>把这些也两两配对。会多出一步吗？</translation>
    </message>
    <message>
        <source>Each cell is a pair of piles. What pattern will the winners make?</source>
        <translation>每个格子代表一种局面。胜负会排成什么图案？</translation>
    </message>
    <message>
        <source>Type any piles up to 10^18. How long would it take to find the winner?</source>
        <translation>输入不超过 10^18 的任意数量。找出胜者要多久？</translation>
    </message>
    <message>
        <source>Exit question: who wins with these piles, and why?</source>
        <translation>课末一问：这两堆谁会赢？为什么？</translation>
    </message>
    <message>
        <source>The large coin has a new value. Is there still only one way?</source>
        <translation>大硬币换了面值。取法还是只有一种吗？</translation>
    </message>
    <message>
        <source>Make %1</source>
        <translation>凑出 %1</translation>
    </message>
    <message>
        <source>Who wins?</source>
        <translation>谁会赢？</translation>
    </message>
    <message>
        <source>Test your guess</source>
        <translation>检验猜想</translation>
    </message>
    <message>
        <source>See why</source>
        <translation>看看为什么</translation>
    </message>
    <message>
        <source>Pair the turns into rounds</source>
        <translation>两步配成一轮</translation>
    </message>
    <message>
        <source>Every game on one map</source>
        <translation>一张图看遍所有对局</translation>
    </message>
    <message>
        <source>Any size</source>
        <translation>再大也行</translation>
    </message>
    <message>
        <source>Change one coin</source>
        <translation>换一种硬币</translation>
    </message>
    <message>
        <source>%1 wins, after %2.</source>
        <translation>%1 获胜，共 %2。</translation>
    </message>
    <message>
        <source>That makes %1. Is there another way?</source>
        <translation>正好是 %1。还有别的取法吗？</translation>
    </message>
    <message>
        <source>There is only one way: %1. Why no other?</source>
        <translation>只有一种取法：%1。为什么没有别的？</translation>
    </message>
    <message>
        <source>With %1 it is too much, and %2 alone never make %3. So every turn is the same.</source>
        <translation>%1就太多了，只用 %2又凑不出 %3。所以每一步都一样。</translation>
    </message>
    <message>
        <source>Why the corners? Can you write a formula?</source>
        <translation>为什么会有拐角？你能写出公式吗？</translation>
    </message>
    <message>
        <source>Piles x and y last min(x, y ÷ %1) turns, rounded down. The player to move wins if that is odd.</source>
        <translation>两堆为 x 和 y 时，能走 min(x, y ÷ %1) 步（向下取整）。若是奇数，轮到的一方获胜。</translation>
    </message>
    <message>
        <source>The formula is as quick for any piles.</source>
        <translation>不论数量多大，公式都一样快。</translation>
    </message>
    <message>
        <source>Does the choice matter?</source>
        <translation>选哪一种有关系吗？</translation>
    </message>
    <message>
        <source>It does: one way can win where the other loses. Now play it out.</source>
        <translation>有关系：一种取法能赢，另一种却可能输。现在把它下完吧。</translation>
    </message>
    <message>
        <source>The coins are now in bundles of %1. That leaves %2.</source>
        <translation>硬币已分好组，每组是%1。还剩 %2。</translation>
    </message>
    <message>
        <source>The bundles are now paired into rounds.</source>
        <translation>各组已两两配成一轮。</translation>
    </message>
    <message>
        <source>The map shows stripes shaped like an L, losing and winning by turns.</source>
        <translation>图上是一条条 L 形的条纹，负与胜交替出现。</translation>
    </message>
</context>
<context>
    <name>coin::LessonView</name>
    <message>
        <source>Step %1 of %2: %3</source>
        <translation>第 %1 节，共 %2 节：%3</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>上一步</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>下一步</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>退出</translation>
    </message>
</context>
<context>
    <name>coin::MainWindow</name>
    <message>
        <source>Coin Game</source>
        <translation>硬币游戏</translation>
    </message>
    <message>
        <source>Esc leaves the full screen. W switches to a white table and back.</source>
        <translation>按 Esc 退出全屏，按 W 切换白色桌面。</translation>
    </message>
</context>
<context>
    <name>coin::Manual</name>
    <message>
        <source>Manual</source>
        <translation>手册</translation>
    </message>
</context>
<context>
    <name>coin::MapView</name>
    <message>
        <source>no way fits</source>
        <translation>无法再取</translation>
    </message>
    <message>
        <source>by taking %1</source>
        <translation>取 %1</translation>
    </message>
    <message>
        <source>with every way</source>
        <translation>不论怎么取</translation>
    </message>
    <message>
        <source>%1: the player to move wins (%2)</source>
        <translation>%1：轮到的一方胜（%2）</translation>
    </message>
    <message>
        <source>%1: the player to move loses (%2)</source>
        <translation>%1：轮到的一方负（%2）</translation>
    </message>
    <message>
        <source>Outcome map</source>
        <translation>胜负图</translation>
    </message>
</context>
<context>
    <name>coin::PileHeader</name>
    <message numerus="yes">
        <source>coin(s) of %1</source>
        <extracomment>Follows the field that holds the number of coins.</extracomment>
        <translation>
            <numerusform>枚 %1 分硬币</numerusform>
        </translation>
    </message>
    <message>
        <source>Number of %1</source>
        <translation>%1的数量</translation>
    </message>
    <message>
        <source>Fewer %1</source>
        <translation>减少 %1</translation>
    </message>
    <message>
        <source>More %1</source>
        <translation>增加 %1</translation>
    </message>
</context>
<context>
    <name>coin::PileView</name>
    <message numerus="yes">
        <source>enough for %1 turn(s)</source>
        <translation>
            <numerusform>够走 %1 步</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 in the hand</source>
        <translation>手中有 %1 枚</translation>
    </message>
    <message>
        <source>Pile of %1</source>
        <translation>%1堆</translation>
    </message>
    <message>
        <source>, </source>
        <translation>，</translation>
    </message>
</context>
<context>
    <name>coin::PlayerCard</name>
    <message>
        <source>Winner</source>
        <translation>胜者</translation>
    </message>
    <message>
        <source>Your turn</source>
        <translation>轮到你了</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>已暂停</translation>
    </message>
    <message>
        <source>Thinking</source>
        <translation>思考中</translation>
    </message>
    <message>
        <source>%1. Score: %2.</source>
        <translation>%1。得分：%2。</translation>
    </message>
</context>
<context>
    <name>coin::PlayerMenu</name>
    <message>
        <source>Computer</source>
        <translation>电脑</translation>
    </message>
    <message>
        <source>Human</source>
        <translation>真人</translation>
    </message>
    <message>
        <source>Easy computer</source>
        <translation>电脑（简单）</translation>
    </message>
    <message>
        <source>Medium computer</source>
        <translation>电脑（中等）</translation>
    </message>
    <message>
        <source>Perfect computer</source>
        <translation>电脑（完美）</translation>
    </message>
    <message>
        <source>&amp;Rename…</source>
        <translation>改名(&amp;R)…</translation>
    </message>
    <message>
        <source>Restart with %1 first</source>
        <translation>重新开始，由 %1 先走</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>改名</translation>
    </message>
    <message>
        <source>Name:</source>
        <translation>名字：</translation>
    </message>
</context>
<context>
    <name>coin::ResultsView</name>
    <message>
        <source>Turns</source>
        <translation>步数</translation>
    </message>
    <message>
        <source>Winner</source>
        <translation>胜者</translation>
    </message>
    <message>
        <source>%1: %2, %3 wins.</source>
        <translation>%1：%2，%3 获胜。</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>结果</translation>
    </message>
</context>
<context>
    <name>coin::Session</name>
    <message>
        <source>Several ways fit. Press the number of one, or pick up coins.</source>
        <translation>有几种取法可选。请按对应的数字键，或者拿起硬币。</translation>
    </message>
</context>
<context>
    <name>coin::SetupDialog</name>
    <message>
        <source>New game</source>
        <translation>新对局</translation>
    </message>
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
        <source>Custom</source>
        <translation>自定义</translation>
    </message>
    <message>
        <source>Last move wins</source>
        <translation>走最后一步者胜</translation>
    </message>
    <message>
        <source>Last move loses</source>
        <translation>走最后一步者负</translation>
    </message>
    <message>
        <source>Chosen</source>
        <translation>自选</translation>
    </message>
    <message>
        <source>Random</source>
        <translation>随机</translation>
    </message>
    <message>
        <source>&amp;Rules:</source>
        <translation>规则(&amp;R)：</translation>
    </message>
    <message>
        <source>First &amp;coin:</source>
        <translation>第一种面值(&amp;C)：</translation>
    </message>
    <message>
        <source>Second c&amp;oin:</source>
        <translation>第二种面值(&amp;O)：</translation>
    </message>
    <message>
        <source>&amp;Target:</source>
        <translation>目标总额(&amp;T)：</translation>
    </message>
    <message>
        <source>&amp;Ending:</source>
        <translation>胜负判定(&amp;E)：</translation>
    </message>
    <message>
        <source>&amp;Piles:</source>
        <translation>硬币数量(&amp;P)：</translation>
    </message>
    <message>
        <source>&amp;First pile:</source>
        <translation>第一堆(&amp;F)：</translation>
    </message>
    <message>
        <source>&amp;Second pile:</source>
        <translation>第二堆(&amp;S)：</translation>
    </message>
    <message>
        <source>%1:</source>
        <translation>%1：</translation>
    </message>
    <message>
        <source>&amp;Who starts:</source>
        <translation>谁先走(&amp;W)：</translation>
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
        <translation>左右键选择一堆，上键拿起一枚，下键放回一枚，空格键走一步。</translation>
    </message>
</context>
<context>
    <name>coin::TurnStrip</name>
    <message>
        <source>then %1 cannot move</source>
        <translation>之后 %1 无法再取</translation>
    </message>
    <message numerus="yes">
        <source>%1 of %2 turn(s) played.</source>
        <translation>
            <numerusform>共 %2 步，已走 %1 步。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 turn(s) played.</source>
        <translation>
            <numerusform>已走 %1 步。</numerusform>
        </translation>
    </message>
    <message>
        <source>Turns</source>
        <translation>步数</translation>
    </message>
</context>
<context>
    <name>coin::WayList</name>
    <message>
        <source>%1 ✓ wins</source>
        <translation>%1 ✓ 胜</translation>
    </message>
    <message>
        <source>%1 ✗ loses</source>
        <translation>%1 ✗ 负</translation>
    </message>
    <message>
        <source>Ways to make %1</source>
        <translation>凑出 %1 的取法</translation>
    </message>
</context>
<context>
    <name>coin::WhyView</name>
    <message>
        <source>Who wins?</source>
        <translation>谁会赢？</translation>
    </message>
    <message>
        <source>The working is hidden until the challenge is decided.</source>
        <translation>挑战分出胜负之前，讲解保持隐藏。</translation>
    </message>
    <message>
        <source>The working is hidden. Press P to show it.</source>
        <translation>讲解已隐藏。按 P 显示。</translation>
    </message>
    <message>
        <source>Why</source>
        <translation>为什么</translation>
    </message>
</context>
<context>
    <name>coin::WorksheetDialog</name>
    <message>
        <source>Worksheet</source>
        <translation>练习卷</translation>
    </message>
    <message>
        <source>Letter</source>
        <translation>Letter（美式信纸）</translation>
    </message>
    <message>
        <source>&amp;Problems:</source>
        <translation>题数(&amp;P)：</translation>
    </message>
    <message>
        <source>Sheet &amp;number:</source>
        <translation>卷号(&amp;N)：</translation>
    </message>
    <message>
        <source>P&amp;aper:</source>
        <translation>纸张(&amp;A)：</translation>
    </message>
    <message>
        <source>The sheet uses your game&apos;s coins, %1. The same number and count of problems give the same sheet again.</source>
        <translation>练习卷采用你这一局的面值：%1。卷号和题数相同，得到的练习卷就相同。</translation>
    </message>
</context>
<context>
    <name>main</name>
    <message>
        <source>Cannot open a window: no display was found, or Qt has no plugin for it. The commands solve and table need none.</source>
        <translation>无法打开窗口：没有找到显示环境，或 Qt 缺少相应的插件。solve 和 table 命令不需要显示环境。</translation>
    </message>
</context>
</TS>
